// The player's files. The game reads and writes a picture of them in memory. Each write goes to the
// journal at once, and to IndexedDB soon after.

import { commit, isPack, readEntries, readPack } from "./database.js";
import { deleteEntry, files, isSmall, namesIn, packs, setEntry } from "./folders.js";
import { post } from "./inbox.js";
import { latestStamp, note, setLatestStamp, strikeOut, unfinishedChanges } from "./journal.js";

/** @import { Change, Entry } from "./database.js" */

const RETRY_MS = 5000;
/** A large file that barely fits is sometimes refused. The pause before each new try doubles, up to this. */
const LONGEST_PAUSE_MS = 60_000;
/** A restore writes thousands of files, and can be done again. */
const MOST_NOTED = 32;
/** A file of more bytes than this is stored by itself, so that it cannot keep a move from fitting. */
const LARGE = 256 << 10;

const TAB = crypto.getRandomValues(new Uint32Array(2)).join("x");
let writes = 0;
/** @type {Map<string, Change>} */
const unsaved = new Map();
/** @type {Set<Change>} */
const unnoted = new Set();
/**
 * The packs that are both in memory and in IndexedDB.
 * @type {Set<Entry>}
 */
const fetched = new Set();
/** The latest write that this tab knows of. */
let knownStamp = latestStamp();
let [isStale, retry] = [true, 0];
/** Until it is due, no large file is tried, unless a deletion has made room. */
let [largeDue, pause] = [0, 0];
let tellGame = () => {};
/** @type {"full" | "forbidden" | null} */
let fault = null;
/** @type {Promise<unknown>} */
let flushed = Promise.resolve();

/** @param {string} path */
export function readFile(path) {
  return files.get(path)?.bytes;
}

/** @param {string} path */
export function fileStamp(path) {
  return files.get(path)?.stamp;
}

/** @param {string} path */
export function fileSize(path) {
  return files.get(path)?.size ?? 0;
}

export { isSmall as isAtHand, namesIn as listFolder };

/** @param {Change} change */
function take(change) {
  const { path, stamp, size, bytes } = change;
  unsaved.set(path, change);
  if (bytes) setEntry({ path, stamp, size, bytes });
  else deleteEntry(path);
}

/**
 * @param {string} path
 * @param {{bytes?: Uint8Array, movedTo?: string}} what
 */
function change(path, { bytes, movedTo }) {
  const earlier = unsaved.get(path);
  const seen = earlier?.stamp.startsWith(TAB) ? earlier.seen : (earlier ?? files.get(path))?.stamp;
  const made = { path, stamp: `${TAB}-${++writes}`, seen, size: bytes?.length ?? 0, bytes, movedTo };
  take(made);
  unnoted.add(made);
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes It is a view of the game's memory, and good only during the call.
 */
export function writeFile(path, bytes) {
  change(path, { bytes: bytes.slice() });
}

/** @param {string} path */
export function removeFile(path) {
  if (files.has(path)) change(path, {});
}

/**
 * False if the file is not in memory.
 * @param {string} from
 * @param {string} movedTo
 */
export function moveFile(from, movedTo) {
  const bytes = readFile(from);
  if (!bytes) return false;
  change(movedTo, { bytes });
  change(from, { movedTo });
  return true;
}

/** Tells the other tabs to read again, without missing what one of them has told this one. */
function announce() {
  isStale ||= latestStamp() !== knownStamp;
  setLatestStamp(`${TAB}-${++writes}`);
  knownStamp = latestStamp();
}

/** Call it after a job, which may have written files. */
export function save() {
  if (unnoted.size > 0) {
    [...unnoted].slice(-MOST_NOTED).forEach(note);
    unnoted.clear();
    announce();
    flush();
  }
  forgetLargePacks();
}

function forgetLargePacks() {
  for (const entry of fetched) {
    if (isSmall(entry.path) && files.get(entry.path) === entry) continue;
    entry.bytes = undefined;
    fetched.delete(entry);
  }
}

/** @param {Change[]} changes */
async function store(changes) {
  if (changes.length === 0) return;
  if (await commit(changes)) {
    isStale = true;
    tellGame();
  }
  for (const stored of changes) {
    strikeOut(stored);
    const [later, entry] = [unsaved.get(stored.path), files.get(stored.path)];
    if (later && later !== stored) continue;
    unsaved.delete(stored.path);
    if (entry && isPack(entry.path)) fetched.add(entry);
  }
}

/** Deletions go first, since they make room. */
async function storeAll() {
  clearTimeout(retry);
  /** @type {unknown[]} */
  const errors = [];
  const some = (/** @type {(change: Change) => boolean} */ test) =>
    store([...unsaved.values()].filter(test)).catch((error) => errors.push(error));
  const isDeletion = (/** @type {Change} */ { bytes, movedTo }) => !bytes && !unsaved.get(movedTo ?? "")?.bytes;
  const hasUnnoted = unsaved.size > MOST_NOTED || [...unsaved.values()].some(({ size }) => size > LARGE);

  const larges = () => [...unsaved.values()].filter(({ size }) => size > LARGE);
  if ([...unsaved.values()].some(isDeletion)) [largeDue, pause] = [0, 0];
  const waits = fault === "full" && larges().length > 0 && Date.now() < largeDue;

  await some(isDeletion);
  await some(({ bytes, size }) => bytes !== undefined && size <= LARGE);
  for (const large of waits ? [] : larges()) await some((one) => one === large);
  await some((one) => one.movedTo !== undefined && isDeletion(one));
  if (hasUnnoted && !waits && errors.length === 0) announce();

  const isFull = errors.some((error) => error instanceof DOMException && error.name === "QuotaExceededError");
  if (isFull && !waits) {
    pause = Math.min(2 * pause + 1000, LONGEST_PAUSE_MS);
    largeDue = Date.now() + pause;
  }
  const now = isFull || waits ? "full" : errors.length > 0 ? "forbidden" : null;
  if (now !== fault) post({ storage: (fault = now) });
  if (fault) retry = setTimeout(flush, RETRY_MS);
}

function flush() {
  return (flushed = flushed.then(storeAll));
}

/** Takes in what other tabs have written, and what closed ones have left in the journal. */
async function readAgain() {
  [isStale, knownStamp] = [false, latestStamp()];
  const left = unfinishedChanges().filter(({ stamp }) => !stamp.startsWith(TAB));
  // Each tab's are stored apart, since two may have written one file.
  const byPath = new Map(left.map((one) => [one.path, one]));
  const rounds = [...left.filter((one) => byPath.get(one.path) !== one).map((one) => [one]), [...byPath.values()]];
  await flushed;
  for (const round of rounds.filter((round) => round.length > 0)) {
    try {
      await commit(round);
      round.forEach(strikeOut);
    } catch {
      round.filter(({ path }) => !unsaved.has(path)).forEach(take);
    }
  }
  const stored = await readEntries().catch(() => undefined);
  if (!stored) return;
  const paths = new Set(stored.map(({ path }) => path));
  for (const path of [...files.keys()]) {
    if (!paths.has(path) && !unsaved.has(path)) deleteEntry(path);
  }
  for (const entry of stored) {
    if (!unsaved.has(entry.path) && files.get(entry.path)?.stamp !== entry.stamp) setEntry(entry);
  }
}

function isBehind() {
  return isStale || latestStamp() !== knownStamp;
}

/**
 * Brings into memory all that a job may read.
 * @param {string} [reads] It reads the packs whose paths begin so, however large.
 */
export async function prepare(reads) {
  if (isBehind()) {
    await readAgain();
    tellGame();
  }
  const isWanted = (/** @type {string} */ path) => isSmall(path) || (reads !== undefined && path.startsWith(reads));
  const fetch = async (/** @type {Entry} */ entry) => {
    entry.bytes = await readPack(entry.path).catch(() => undefined);
    fetched.add(entry);
  };
  await Promise.all([...packs.values()].filter(({ path, bytes }) => !bytes && isWanted(path)).map(fetch));
}

/** From now on, the game catches up with the other tabs whenever the player comes back to this one. */
export function followOtherTabs() {
  tellGame = () => post("changed");
  const look = () => !document.hidden && isBehind() && tellGame();
  // Of two windows side by side, neither is hidden.
  for (const event of ["focus", "pageshow", "keydown", "pointerdown"]) addEventListener(event, look, true);
  document.addEventListener("visibilitychange", look);
}
