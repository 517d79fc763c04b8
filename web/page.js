// The page round the game: the loading screen, the title and the screen itself.

import { post } from "./inbox.js";

/** As on the desktop: long enough to think, and short enough to let a forgotten screen sleep. */
const KEEP_ON_MS = 10 * 60_000;

export const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const canvas = element("game");
export const field = /** @type {HTMLInputElement} */ (element("field"));
let [hasFailed, wantsFullScreen, screenTimer] = [false, false, 0];
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let screenLock;
/** @type {(value?: unknown) => void} */
let onShown;
export const whenShown = new Promise((resolve) => (onShown = resolve));

/** @param {number} share */
export function showProgress(share) {
  element("progress").setAttribute("value", String(share));
}

/** @param {string} message Only the first is shown, since it is the cause of any others. */
export function showFailure(message) {
  if (hasFailed) return;
  hasFailed = true;
  element("message").textContent = message;
  element("progress").hidden = true;
  element("cover").hidden = element("retry").hidden = false;
  element("retry").focus();
}

export function showGame() {
  // The game's first picture reaches the screen with the next frame.
  requestAnimationFrame(() => {
    if (hasFailed) return;
    element("cover").hidden = true;
    // One who has gone to the button for a screen reader meanwhile is left there.
    if (document.activeElement !== element("screen-reader")) canvas.focus();
    onShown();
  });
}

/** @param {string} title */
export function setTitle(title) {
  if (document.title !== title) document.title = title;
}

/** Keys reach the game only while its canvas or its text field has the focus. */
export function focusGame() {
  (field.hidden ? canvas : field).focus();
}

/** @param {string} colour */
export async function setBackdrop(colour) {
  // Until its theme has arrived, the game has only the engine's grey.
  await whenShown;
  document.documentElement.style.background = colour;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
}

export function canFillScreen() {
  return Boolean(document.fullscreenEnabled);
}

function reportScreen() {
  wantsFullScreen = Boolean(document.fullscreenElement);
  post({ fullScreen: wantsFullScreen });
}

document.addEventListener("fullscreenchange", reportScreen);

/** @param {boolean} isWanted */
export function fillScreen(isWanted) {
  if (isWanted === wantsFullScreen || !canFillScreen()) return;
  wantsFullScreen = isWanted;
  (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(reportScreen);
}

export function keepScreenOn() {
  screenLock ??= navigator.wakeLock?.request().then(
    (lock) => Object.assign(lock, { onrelease: () => (screenLock = undefined) }),
    () => (screenLock = undefined),
  );
  clearTimeout(screenTimer);
  screenTimer = setTimeout(() => screenLock?.then((lock) => lock?.release()), KEEP_ON_MS);
}

export function isApple() {
  return /Mac|iPhone|iPad/.test(navigator.userAgent);
}

export function isTouchFirst() {
  return matchMedia("(pointer: coarse)").matches;
}

/**
 * The engine stops if the canvas has more pixels a side than a texture can.
 * @param {number} pixels
 */
export function limitCanvas(pixels) {
  const limit = () => {
    const side = `${Math.floor(pixels / devicePixelRatio) - 1}px`;
    Object.assign(canvas.parentElement?.style ?? {}, { maxWidth: side, maxHeight: side });
  };
  addEventListener("resize", limit);
  limit();
}

export function canvasSize() {
  return Uint32Array.of(canvas.parentElement?.clientWidth ?? 1, canvas.parentElement?.clientHeight ?? 1);
}
