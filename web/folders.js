// A picture of the player's files in memory, which the game can read without waiting.

import { isPack } from "./database.js";

/** @import { Entry } from "./database.js" */

/** The smallest packs are in memory, up to this many bytes. Others are read when they are wanted. */
const AT_HAND = 4 << 20;

/** @type {Map<string, Entry>} */
export const files = new Map();
/**
 * Those of them that are packs.
 * @type {Map<string, Entry>}
 */
export const packs = new Map();
/** @type {Map<string, Set<string>>} */
const folders = new Map();
/** @type {Set<string> | undefined} */
let smallPacks;

/** @param {string} path */
function split(path) {
  const slash = path.lastIndexOf("/");
  return [path.slice(0, Math.max(slash, 0)), path.slice(slash + 1)];
}

/** @param {Entry} entry */
export function setEntry(entry) {
  files.set(entry.path, entry);
  if (isPack(entry.path)) {
    packs.set(entry.path, entry);
    smallPacks = undefined;
  }
  for (let [folder, name] = split(entry.path); name; [folder, name] = split(folder)) {
    const names = folders.get(folder) ?? new Set();
    if (names.has(name)) break;
    folders.set(folder, names.add(name));
  }
}

/** @param {string} path */
export function deleteEntry(path) {
  if (!files.delete(path)) return;
  if (packs.delete(path)) smallPacks = undefined;
  for (let [folder, name] = split(path); name; [folder, name] = split(folder)) {
    folders.get(folder)?.delete(name);
    if (folders.get(folder)?.size) break;
  }
}

/** @param {string} path */
export function namesIn(path) {
  return [...(folders.get(path) ?? [])];
}

/**
 * A folder is one pack, and so is a file with its `.sol`.
 * @param {string} path
 */
function packOf(path) {
  const [, , folder, name] = path.split("/");
  return `${folder}/${name?.replace(/\.[^.]*$/, "")}`;
}

function chooseSmallPacks() {
  /** @type {Map<string, number>} */
  const sizes = new Map();
  for (const { path, size } of packs.values()) {
    if (path.startsWith("sokoban/data/packs/")) sizes.set(packOf(path), size + (sizes.get(packOf(path)) ?? 0));
  }
  let room = AT_HAND;
  const fitting = [...sizes].sort((one, other) => one[1] - other[1]).filter(([, size]) => (room -= size) >= 0);
  return new Set(fitting.map(([pack]) => pack));
}

/**
 * Whether the file or folder is in memory for every job.
 * @param {string} path
 */
export function isSmall(path) {
  return !isPack(path) || (smallPacks ??= chooseSmallPacks()).has(packOf(path));
}
