// Shares the keyboard and the mouse between the game and the browser.

import { post } from "./inbox.js";
import { canvas, field, focusGame } from "./page.js";

/**
 * On a layout without Latin letters, it goes by the key's position.
 * @param {KeyboardEvent} event
 * @param {string} letter
 */
function isLetter({ key, code }, letter) {
  return key === letter || (code === `Key${letter.toUpperCase()}` && key > "~");
}

/** @param {KeyboardEvent} event */
function share(event) {
  if (event.target === field) return;
  // With AltGr, Windows reports Ctrl and Alt too.
  const isTyped = event.getModifierState("AltGraph") && !event.metaKey;
  const isCommand = (event.ctrlKey || event.metaKey) && !isTyped;
  if ((isCommand && isLetter(event, "v")) || event.key === "F11") {
    // The browser's own paste needs no permission, and the game hears of it in `files.js`.
    event.stopPropagation();
  } else if (isCommand && isLetter(event, "s")) {
    // The editor saves with it, and a copy of the page would be of no use.
    event.preventDefault();
  } else if (!isCommand && (isTyped || !event.altKey) && !/^F\d/.test(event.key)) {
    // Shift+Tab leads out of the game. Other plain keys would scroll it, or start a search.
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
  // The wheel would scroll the page round a frame too. With Ctrl it is the browser's zoom.
  canvas.addEventListener("wheel", (event) => event.ctrlKey || event.preventDefault(), { passive: false });
  // The side buttons undo and redo, and would otherwise leave the page.
  canvas.addEventListener("mouseup", (event) => event.button > 2 && event.preventDefault());
  addEventListener("focus", () => document.activeElement === document.body && focusGame());
  // A tap beside the text field puts a phone's keyboard away.
  addEventListener("pointerup", ({ target, pointerType }) => {
    if (pointerType === "touch" && target !== field) canvas.focus();
    else focusGame();
  });
  reportLayout().catch(() => {});
}
