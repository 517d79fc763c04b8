// Polls the pads while any is connected, and tells the game what has changed.

import { post } from "./inbox.js";

const POLL_MS = 8;
/** A stick at rest jitters, which must not keep the game awake. */
const DEAD_ZONE = 0.1;

/** @type {Map<number, {buttons: number[], axes: number[]}>} */
const known = new Map();
let timer = 0;

function connected() {
  try {
    return [...navigator.getGamepads()].filter((pad) => pad !== null);
  } catch {
    // The browser has no pads, or the frame round the game forbids them.
    return [];
  }
}

/**
 * Up, down, left and right, of a pad that the browser does not know. Its d-pad is either axes 6 and
 * 7, or axis 9, which goes clockwise from -1 for up to 1 for up and left, and rests beyond that.
 * @param {readonly number[]} axes
 */
function dpadOnAxes(axes) {
  if (axes.length === 8) return [axes[7] < -0.5, axes[7] > 0.5, axes[6] < -0.5, axes[6] > 0.5];
  const eighths = (axes[9] + 1) * 3.5;
  // Until its first report it is 0, which lies between two directions.
  const way = Math.abs(eighths - Math.round(eighths)) < 0.25 ? Math.round(eighths) : -1;
  return [[7, 0, 1], [3, 4, 5], [5, 6, 7], [1, 2, 3]].map((ways) => ways.includes(way));
}

/**
 * In the order of the standard mapping. Without that, a trigger may be an axis that rests at -1.
 * @param {Gamepad} pad
 */
function controls({ mapping, buttons, axes }) {
  const pressed = buttons.map(({ value, pressed }) => coarse(value || Number(pressed)));
  if (mapping === "standard") return { buttons: pressed, axes: axes.map(coarse) };
  const hasDpadOnAxes = axes.length === 8 || axes.length >= 10;
  const first = Array.from({ length: 12 }, (_, button) => pressed[button] ?? 0);
  return {
    buttons: hasDpadOnAxes ? [...first, ...dpadOnAxes(axes).map(Number)] : pressed,
    axes: axes.slice(0, 2).map(coarse),
  };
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
    const { buttons, axes } = controls(gamepad);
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
