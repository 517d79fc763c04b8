// Polls the pads while any is connected, and tells the game what has changed.

import { post } from "./inbox.js";

const POLL_MS = 8;
/** A stick at rest jitters, which must not keep the game awake. */
const DEAD_ZONE = 0.1;

/** @type {Map<number, {buttons: number[], axes: number[]}>} */
const known = new Map();
let timer = 0;

function connected() {
  return [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad !== null);
}

/** @param {Gamepad} pad */
function vendor({ id }) {
  const digits = /vendor: ([0-9a-f]{4})|^([0-9a-f]{1,4})-/i.exec(id);
  return digits ? parseInt(digits[1] ?? digits[2], 16) : null;
}

/** @param {number} value */
function coarse(value) {
  return Math.abs(value) < DEAD_ZONE ? 0 : Math.round(value * 50) / 50;
}

function poll() {
  const pads = connected();
  for (const pad of known.keys()) {
    if (!pads.some(({ index }) => index === pad) && known.delete(pad)) post({ padLost: { pad } });
  }
  for (const gamepad of pads) {
    const [pad, before] = [gamepad.index, known.get(gamepad.index)];
    if (!before) post({ padConnected: { pad, name: gamepad.id, vendor: vendor(gamepad) } });
    const buttons = gamepad.buttons.map(({ value, pressed }) => coarse(value || Number(pressed)));
    const axes = gamepad.axes.map(coarse);
    buttons.forEach((value, button) => {
      if (value !== (before?.buttons[button] ?? 0)) post({ padButton: { pad, button, value } });
    });
    axes.forEach((value, axis) => {
      if (value !== (before?.axes[axis] ?? 0)) post({ padAxis: { pad, axis, value } });
    });
    known.set(pad, { buttons, axes });
  }
  // Not every browser announces a pad, so there is a slow look for one too.
  clearTimeout(timer);
  timer = setTimeout(poll, pads.length > 0 ? POLL_MS : 1000);
}

export function watchPads() {
  addEventListener("gamepadconnected", poll);
  poll();
}

/**
 * @param {number} pad
 * @param {number} duration In milliseconds.
 * @param {number} strongMagnitude
 */
export function rumble(pad, duration, strongMagnitude) {
  const motor = connected().find(({ index }) => index === pad)?.vibrationActuator;
  motor?.playEffect("dual-rumble", { duration, strongMagnitude })?.catch(() => {});
}
