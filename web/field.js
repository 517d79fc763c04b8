// A real input lies over the game's text field. It brings input methods, and a phone's own keyboard.

import { post } from "./inbox.js";
import { canvas, field } from "./page.js";

/** These work the page round the field. */
const FOR_THE_GAME = ["Enter", "Escape", "ArrowUp", "ArrowDown", "PageUp", "PageDown"];
/** What Safari gives the Enter that ends a composition. */
const COMPOSING = 229;

/**
 * @param {string} type
 * @param {KeyboardEvent} event A phone's keys have no code.
 */
function passKey(type, { key, code }) {
  canvas.dispatchEvent(new KeyboardEvent(type, { key, code: code || key }));
}

export function followField() {
  field.oninput = () => post({ typed: field.value });
  field.onkeydown = (event) => {
    if (event.isComposing || event.keyCode === COMPOSING || !FOR_THE_GAME.includes(event.key)) return;
    event.preventDefault();
    // The Enter that opened the field may still be down.
    if (event.repeat && ["Enter", "Escape"].includes(event.key)) return;
    passKey("keydown", event);
    passKey("keyup", event);
  };
  // A key may have gone down on the canvas.
  field.onkeyup = (event) => passKey("keyup", event);
  // To the game, the field is a part of its window.
  const staysInGame = (/** @type {FocusEvent} */ event) => event.relatedTarget === field && event.stopPropagation();
  canvas.parentElement?.addEventListener("blur", staysInGame, true);
  field.onfocus = () => canvas.dispatchEvent(new FocusEvent("focus"));
  field.onblur = () => document.hasFocus() || canvas.dispatchEvent(new FocusEvent("blur"));
}

/**
 * @param {string} name
 * @param {string} text
 * @param {Float32Array} area
 * @param {string} color
 * @param {string} background
 */
export function showField(name, text, area, color, background) {
  const [left, top, width, height] = [...area].map((pixels) => `${pixels}px`);
  Object.assign(field.style, { left, top, width, height, color, background });
  if (field.value !== text) field.value = text;
  if (field.ariaLabel !== name) field.setAttribute("aria-label", name);
  if (!field.hidden) return;
  field.hidden = false;
  // An iPhone opens its keyboard only when the player taps the field itself.
  field.focus();
}

export function hideField() {
  if (field.hidden) return;
  if (document.activeElement === field) canvas.focus();
  field.hidden = true;
}
