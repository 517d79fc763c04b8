// A screen reader cannot see into the canvas, so the game speaks through a live region.

import { post } from "./inbox.js";
import { canvas, element, focusGame } from "./page.js";

/** Of two things said this close together, the second must not replace the first before it is read. */
const TOGETHER_MS = 1000;

const region = element("notices");
let [isListening, spokenAt] = [false, 0];

export function offerScreenReader() {
  element("screen-reader").onclick = () => {
    isListening = true;
    // A reader would otherwise keep the arrows and the letters for itself.
    canvas.setAttribute("role", "application");
    canvas.removeAttribute("aria-describedby");
    focusGame();
    post("screenReader");
  };
}

/**
 * Each is a new element, so that the same words twice are read twice.
 * @param {string} words
 * @param {boolean} isAnswer It answers a press. A pad's press does not make a reader stop by itself.
 */
export function speak(words, isAnswer) {
  const interrupts = isAnswer && isListening;
  if (interrupts || performance.now() - spokenAt > TOGETHER_MS) region.replaceChildren();
  spokenAt = performance.now();
  region.setAttribute("aria-live", interrupts ? "assertive" : "polite");
  region.append(Object.assign(document.createElement("p"), { textContent: words }));
}
