// The player's files, as entries of localStorage. Each byte is one character.

const BYTES_AT_ONCE = 8192;
let hasAskedToPersist = false;

/** Storage that is forbidden reads as empty. Only writing to it fails. */
function readable() {
  try {
    return localStorage ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} path */
export function readFile(path) {
  const text = readable()?.getItem(path);
  return typeof text === "string" ? Uint8Array.from(text, (byte) => byte.charCodeAt(0)) : undefined;
}

/** @param {string} path */
export function hasFile(path) {
  return typeof readable()?.getItem(path) === "string";
}

/** @param {string} path */
export function listFolder(path) {
  const inside = Object.keys(readable() ?? {}).filter((key) => key.startsWith(`${path}/`));
  return [...new Set(inside.map((key) => key.slice(path.length + 1).split("/")[0]))];
}

/**
 * Throws if the storage is full or forbidden.
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function writeFile(path, bytes) {
  let text = "";
  for (let start = 0; start < bytes.length; start += BYTES_AT_ONCE) {
    text += String.fromCharCode(...bytes.subarray(start, start + BYTES_AT_ONCE));
  }
  localStorage.setItem(path, text);
  // Some browsers put the question to the player, so it waits until there is a solution to lose.
  if (!hasAskedToPersist && text.includes("_best_moves: Some")) {
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(console.warn);
  }
}

/** @param {string} path */
export function removeFile(path) {
  readable()?.removeItem(path);
}
