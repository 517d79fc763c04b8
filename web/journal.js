// The last writes, in localStorage. That is synchronous, so they outlive a tab that closes at once.

/** @import { Change } from "./database.js" */

const JOURNAL = "sokoban-journal ";
/** The stamp of the latest write by any tab. */
const LATEST = "sokoban-latest";
/** Formats 1 and 2 kept each file in localStorage, under its path. */
const OLD_FILE = /^sokoban\/(data|config)\//;
const LARGEST = 1 << 20;
const BYTES_AT_ONCE = 8192;

/**
 * Storage that is forbidden or full is no fault here: IndexedDB has the last word.
 * @template T
 * @param {(storage: Storage) => T} use
 */
export function withLocalStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** @param {Uint8Array} bytes */
function toText(bytes) {
  let text = "";
  for (let start = 0; start < bytes.length; start += BYTES_AT_ONCE) {
    text += String.fromCharCode(...bytes.subarray(start, start + BYTES_AT_ONCE));
  }
  return text;
}

/** @param {string} text */
function toBytes(text) {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/**
 * Each tab has entries of its own, so none replaces another's.
 * @param {Change} change
 */
function keyOf({ path, stamp }) {
  return `${JOURNAL}${stamp.split("-")[0]} ${path}`;
}

/** @param {Change} change */
export function note(change) {
  const { stamp, seen, movedTo, bytes, size } = change;
  if (size > LARGEST || movedTo) return;
  const heading = JSON.stringify({ stamp, seen, isDeleted: !bytes });
  withLocalStorage((storage) => storage.setItem(keyOf(change), `${heading}\n${bytes ? toText(bytes) : ""}`));
}

/**
 * For a change that IndexedDB has now. A later one to the same file stays.
 * @param {Change} change
 */
export function strikeOut(change) {
  withLocalStorage((storage) => {
    const noted = parse(keyOf(change), storage);
    const count = (/** @type {Change} */ { stamp }) => Number(stamp.split("-")[1]);
    if (noted && count(noted) <= count(change)) storage.removeItem(keyOf(change));
    if (change.stamp.startsWith("old") && parse(change.path, storage)?.stamp === change.stamp) {
      storage.removeItem(change.path);
    }
  });
}

/**
 * @param {string} key
 * @param {Storage} storage
 * @returns {Change | undefined}
 */
function parse(key, storage) {
  const text = storage.getItem(key);
  if (text === null) return undefined;
  if (OLD_FILE.test(key)) {
    // A tab of the old game may still be open, and write the file again.
    const bytes = toBytes(text);
    const checksum = bytes.reduce((sum, byte) => (Math.imul(sum, 31) + byte) >>> 0, 0);
    return { path: key, stamp: `old${checksum}-1`, size: bytes.length, bytes };
  }
  if (!key.startsWith(JOURNAL)) return undefined;
  const end = text.indexOf("\n");
  const { stamp, seen, isDeleted } = JSON.parse(text.slice(0, end));
  const bytes = isDeleted ? undefined : toBytes(text.slice(end + 1));
  return { path: key.slice(key.indexOf(" ", JOURNAL.length) + 1), stamp, seen, size: bytes?.length ?? 0, bytes };
}

/** What any tab has noted, and every file of an older format. */
export function unfinishedChanges() {
  const keys = withLocalStorage((storage) => Object.keys(storage)) ?? [];
  return keys.flatMap((key) => withLocalStorage((storage) => parse(key, storage)) ?? []);
}

export function latestStamp() {
  return withLocalStorage((storage) => storage.getItem(LATEST));
}

/** @param {string} stamp */
export function setLatestStamp(stamp) {
  withLocalStorage((storage) => storage.setItem(LATEST, stamp));
}
