// The game's short jobs, saves among them, run between frames.

import { wake } from "./inbox.js";
import { prepare, save } from "./storage.js";

/** @type {{run: () => void, reads?: string}[]} */
const waiting = [];
let isRunning = false;
/** It writes what the game has put off. */
let lastSave = () => {};
// Unlike a timer, a message is not held back in a hidden tab.
const channel = new MessageChannel();
channel.port1.onmessage = runInTurn;

// A phone may drop a hidden page with no further notice.
document.addEventListener("visibilitychange", () => document.hidden && runSavesNow());
addEventListener("pagehide", runSavesNow);
// The player may go on in another window.
addEventListener("blur", () => runLater(lastSave));

/** @param {() => void} run */
export function beforeLeaving(run) {
  lastSave = run;
}

/**
 * @param {() => void} run
 * @param {string} [reads] It reads the packs whose paths begin so.
 */
export function runLater(run, reads) {
  waiting.push({ run, reads });
  channel.port2.postMessage(null);
}

async function runInTurn() {
  if (isRunning) return;
  isRunning = true;
  try {
    while (waiting.length > 0) {
      const task = waiting[0];
      await prepare(task.reads);
      if (waiting[0] !== task) continue;
      waiting.shift()?.run();
      save();
      wake();
    }
  } finally {
    isRunning = false;
  }
}

/** There is no time to wait for IndexedDB, so the tasks that need a large pack are left. */
export function runSavesNow() {
  const quick = waiting.filter(({ reads }) => reads === undefined);
  waiting.splice(0, Infinity, ...waiting.filter((task) => !quick.includes(task)));
  for (const { run } of quick) run();
  lastSave();
  save();
  wake();
}
