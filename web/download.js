// Fetches the modules, the typeface, the language and the first assets.
//
// A file's real name has a hash of its contents in it. The page's import map gives that name, for
// scripts and for every other file.

import sizes, { languages } from "./sizes.js";

const ASSETS = "assets/";
const PACKED = ".bin";

/** @type {Map<string, Uint8Array>} */
const assets = new Map();
let typeface = new Uint8Array();
/** @type {Set<string>} The files that only some players need, and that this one has. */
const extras = new Set();

/** @param {string} name */
export function addressOf(name) {
  return import.meta.resolve(`./${name}`);
}

/** @param {string} path */
export function assetAddress(path) {
  const address = addressOf(ASSETS + path);
  if (Object.values(languages).some((files) => ASSETS + path in files)) extras.add(address);
  return address;
}

/** @param {string} address */
export async function fetchExtra(address) {
  extras.add(address);
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: status ${response.status}`);
  return response;
}

/** The service worker keeps what passes through it, and on a first visit it comes late. */
export function keepExtras() {
  for (const address of extras) fetch(address).catch(console.warn);
}

/**
 * What the service worker unpacked on an earlier visit. A page may have no caches, or be forbidden them.
 * @param {string} name
 */
async function keptUnpacked(name) {
  try {
    return await caches.match(`${addressOf(name)}?unpacked`);
  } catch {
    return undefined;
  }
}

/**
 * Files are stored packed, because a plain host would at best gzip them.
 * @param {string} name
 * @param {boolean} isModule
 * @param {(bytes: number) => void} count
 * @returns {Promise<any>} A compiled module, or else the file's bytes.
 */
async function unpack(name, isModule, count) {
  const kept = await keptUnpacked(name);
  if (kept) {
    const result = isModule ? WebAssembly.compileStreaming(kept) : kept.arrayBuffer();
    count(sizes[name] ?? 0);
    return result;
  }
  const worker = new Worker(addressOf("unpack.js"));
  worker.postMessage({ address: addressOf(name), decoder: addressOf("xz.js"), isModule });
  return new Promise((resolve, reject) => {
    worker.onerror = reject;
    worker.onmessage = ({ data }) => {
      if (typeof data === "number") count(data);
      else if (typeof data === "string") reject(new Error(`${name}: ${data}`));
      else resolve(data);
    };
  }).finally(() => worker.terminate());
}

/**
 * @param {string} name
 * @param {(bytes: number) => void} count
 * @returns {Promise<WebAssembly.Module>}
 */
export function downloadModule(name, count = () => {}) {
  return unpack(name, true, count);
}

/**
 * @param {string} name
 * @param {(bytes: number) => void} count
 */
async function downloadAsset(name, count) {
  if (name.endsWith(PACKED)) {
    assets.set(name.slice(ASSETS.length, -PACKED.length), new Uint8Array(await unpack(name, false, count)));
    return;
  }
  const response = await fetch(addressOf(name));
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (!response.ok || bytes.length !== sizes[name]) throw new Error(`${name} did not arrive whole`);
  assets.set(name.slice(ASSETS.length), bytes);
  count(bytes.length);
}

/**
 * So that the first picture is in the player's language. If this fails, the game tries for itself.
 * @param {string} name
 * @param {(bytes: number) => void} count
 */
async function downloadLanguage(name, count) {
  try {
    const bytes = new Uint8Array(await (await fetchExtra(addressOf(name))).arrayBuffer());
    assets.set(name.slice(ASSETS.length), bytes);
    count(bytes.length);
  } catch (error) {
    console.warn(error);
  }
}

/**
 * @param {(share: number) => void} showProgress
 * @param {() => void} onFlowing The module has begun to arrive, and needs no more of this thread.
 */
export async function downloadGame(showProgress, onFlowing) {
  const language = languages[document.documentElement.lang] ?? {};
  const total = Object.values({ ...sizes, ...language }).reduce((sum, size) => sum + size);
  let arrived = 0;
  const count = (/** @type {number} */ bytes) => showProgress((arrived += bytes) / total);
  const names = Object.keys(sizes).filter((name) => name.startsWith(ASSETS));
  const [game, font] = await Promise.all([
    downloadModule("game.bin", (bytes) => {
      count(bytes);
      onFlowing();
    }),
    unpack("typeface.bin", false, count),
    ...names.map((name) => downloadAsset(name, count)),
    ...Object.keys(language).map((name) => downloadLanguage(name, count)),
  ]);
  typeface = new Uint8Array(font);
  return game;
}

export function downloadedAssets() {
  return [...assets.keys()];
}

/** @param {string} path */
export function takeAsset(path) {
  const bytes = assets.get(path);
  assets.delete(path);
  return bytes;
}

export function takeTypeface() {
  const bytes = typeface;
  typeface = new Uint8Array();
  return bytes;
}
