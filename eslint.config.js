import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["web/**"], languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } } },
  { files: ["tests/web/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
