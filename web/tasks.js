// The game's short jobs, saves among them, run between frames.

import { wake } from "./inbox.js";

/** @type {(() => void)[]} */
const waiting = [];
// Unlike a timer, a message is not held back in a hidden tab.
const channel = new MessageChannel();
channel.port1.onmessage = runWaitingTasks;

// A phone may drop a hidden page with no further notice.
document.addEventListener("visibilitychange", runWaitingTasks);
addEventListener("pagehide", runWaitingTasks);

/** @param {() => void} task */
export function runLater(task) {
  waiting.push(task);
  channel.port2.postMessage(null);
}

export function runWaitingTasks() {
  if (waiting.length === 0) return;
  for (const task of waiting.splice(0)) task();
  wake();
}
