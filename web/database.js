// IndexedDB, where the player's files are kept. `storage.js` decides what goes in, and when.

/**
 * One version of a file.
 * @typedef {object} Entry
 * @property {string} path
 * @property {string} stamp The tab that wrote it, a hyphen, and how many writes that tab had made.
 * @property {number} size
 * @property {Uint8Array} [bytes] A pack has them only while it is wanted.
 */

/**
 * A write or, without `bytes`, a deletion.
 * @typedef {Entry & {seen?: string, movedTo?: string}} Change `seen` is the stamp of the version
 * that it was made from. A deletion waits until the file that it has `movedTo` is stored.
 */

const [FILES, PACKS] = ["files", "packs"];

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/**
 * The contents of packs lie apart, so that listing the files does not read them.
 * @param {string} path
 */
export function isPack(path) {
  return /^sokoban\/data\/(removed\/|packs\/(?!.*\.own\.sok$))/.test(path);
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect() {
  const request = indexedDB.open("sokoban", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore(FILES, { keyPath: "path" });
    request.result.createObjectStore(PACKS);
  };
  const database = await answer(request);
  database.onversionchange = () => database.close();
  return database;
}

/**
 * A browser may close the connection at any time. The next call then makes a new one.
 * @param {IDBTransactionMode} mode
 */
async function begin(mode) {
  try {
    return (await (opened ??= connect())).transaction([FILES, PACKS], mode);
  } catch {
    return (await (opened = connect())).transaction([FILES, PACKS], mode);
  }
}

/** @returns {Promise<Entry[]>} */
export async function readEntries() {
  return answer((await begin("readonly")).objectStore(FILES).getAll());
}

/**
 * @param {string} path
 * @returns {Promise<Uint8Array | undefined>}
 */
export async function readPack(path) {
  return answer((await begin("readonly")).objectStore(PACKS).get(path));
}

/**
 * Whether `stamp` is that of `change`, or of an earlier write by the same tab (-1), or a later (1).
 * @param {string} stamp
 * @param {Change} change
 * @returns {number | undefined} Nothing if another tab wrote it.
 */
function order(stamp, change) {
  const [[tab, count], [ownTab, ownCount]] = [stamp.split("-"), change.stamp.split("-")];
  return tab === ownTab ? Math.sign(Number(count) - Number(ownCount)) : undefined;
}

/**
 * Where a change goes if another tab has written the file meanwhile. `src/store/copies.rs` takes it
 * from there. The settings and the place are not worth a copy.
 * @param {Change} change
 */
function pathOfCopy({ path, stamp }) {
  if (/\/(settings|place)\.ron$/.test(path)) return path;
  return path.replace(/(\.own\.sok|\.theme\.ron|\.[^./]*)?$/, (ending) => ` (${stamp})${ending}`);
}

/** Chromium counts what it has refused as stored, and so refuses more, until a transaction succeeds. */
async function recount() {
  const transaction = await begin("readwrite");
  transaction.objectStore(FILES).get("");
  await new Promise((resolve) => (transaction.oncomplete = transaction.onabort = resolve));
}

/**
 * Stores all of the changes, or none. It never replaces a version that their maker has not seen.
 * @param {Change[]} changes
 * @returns {Promise<boolean>} Whether it met such a version.
 */
export async function commit(changes) {
  const transaction = await begin("readwrite");
  const [files, packs] = [transaction.objectStore(FILES), transaction.objectStore(PACKS)];
  let hasClashed = false;

  const apply = (/** @type {Change} */ change, /** @type {Entry | undefined} */ stored) => {
    const { stamp, size, bytes } = change;
    const own = stored && order(stored.stamp, change);
    if (own !== undefined && own >= 0) return;
    const clashes = stored !== undefined && own === undefined && stored.stamp !== change.seen;
    hasClashed ||= clashes;
    if (clashes && (!bytes || (stored.bytes && indexedDB.cmp(stored.bytes, bytes) === 0))) return;
    const path = clashes ? pathOfCopy(change) : change.path;
    if (!bytes) {
      files.delete(path);
      packs.delete(path);
    } else if (isPack(path)) {
      files.put({ path, stamp, size });
      packs.put(bytes, path);
    } else {
      files.put({ path, stamp, size, bytes });
    }
  };

  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(hasClashed);
    transaction.onabort = () => {
      const fail = () => reject(transaction.error);
      recount().then(fail, fail);
    };
    for (const change of changes) {
      const request = files.get(change.path);
      request.onsuccess = () => {
        try {
          apply(change, request.result);
        } catch (error) {
          reject(error);
          transaction.abort();
        }
      };
    }
  });
}
