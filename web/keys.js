// Shares the keyboard and the mouse between the game and the browser.

import { post } from "./inbox.js";
import { canvas } from "./page.js";

/** @param {KeyboardEvent} event */
function share(event) {
  const isCommand = event.ctrlKey || event.metaKey;
  const isPaste = isCommand && (event.key === "v" || (event.code === "KeyV" && event.key > "~"));
  if (isPaste || event.key === "F11") {
    // The browser's own paste needs no permission, and the game hears of it in `files.js`.
    event.stopPropagation();
  } else if (!isCommand && !event.altKey && !/^F\d/.test(event.key)) {
    // Shift+Tab leads out of the page. Other plain keys would scroll it, or start a search.
    if (event.key === "Tab" && event.shiftKey) event.stopPropagation();
    else event.preventDefault();
  }
}

async function reportLayout() {
  // @ts-expect-error Only Chromium has it, so it is not among the standard types.
  const layout = /** @type {Map<string, string> | undefined} */ (await navigator.keyboard?.getLayoutMap());
  const keys = [...(layout ?? [])].filter(([code, typed]) => code.startsWith("Key") && /^[!-~]$/.test(typed));
  post({ keys });
}

export function shareKeys() {
  canvas.parentElement?.addEventListener("keydown", share, true);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // The side buttons undo and redo, and would otherwise leave the page.
  canvas.addEventListener("mouseup", (event) => event.button > 2 && event.preventDefault());
  // Keys go to the canvas only while it has the focus.
  addEventListener("focus", () => canvas.focus());
  addEventListener("pointerup", () => canvas.focus());
  reportLayout().catch(() => {});
}
