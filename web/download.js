// Fetches the modules, the typeface, the language and the first assets.
//
// A file's real name has a hash of its contents in it. The page's import map gives that name, for
// scripts and for every other file.

import { showProgress } from "./page.js";
import sizes, { languages } from "./sizes.js";

const ASSETS = "assets/";
const PACKED = ".bin";
const GAME = "game.bin";
const TYPEFACE = "typeface";

/** @type {Map<string, Uint8Array>} What the first level needs besides the module. */
const first = new Map();
/** @type {ReturnType<typeof beginDownload> | undefined} */
let download;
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
 * What the service worker unpacked on an earlier visit. A page may be forbidden its caches.
 * @param {string} name
 */
async function keptUnpacked(name) {
  // Opening the caches takes a while, and a first visit would find nothing there.
  if (!navigator.serviceWorker?.controller) return undefined;
  try {
    return await caches.match(`${addressOf(name)}?unpacked`);
  } catch {
    return undefined;
  }
}

/**
 * Files are stored packed, because a plain host would at best gzip them.
 * @param {string | undefined} module
 * @param {string[]} others
 * @param {(bytes: number) => void} count
 * @returns {{flowing: Promise<unknown>, module: Promise<WebAssembly.Module>, files: Promise<ArrayBuffer[]>}}
 * `flowing` says that bytes have begun to arrive, so the worker needs no more of this thread.
 */
function inWorker(module, others, count) {
  const worker = new Worker(addressOf("unpack.js"));
  worker.postMessage({
    decoder: addressOf("xz.js"),
    module: module && addressOf(module),
    others: others.map((name) => ({ address: addressOf(name), size: sizes[name], isPacked: name.endsWith(PACKED) })),
  });
  /** @type {(isWanted: (data: unknown) => boolean) => Promise<any>} */
  const answer = (isWanted) =>
    new Promise((resolve, reject) => {
      worker.addEventListener("error", reject);
      worker.addEventListener("message", ({ data }) => {
        if (typeof data === "string") reject(new Error(data));
        else if (isWanted(data)) resolve(data);
      });
    });
  worker.onmessage = ({ data }) => typeof data === "number" && count(data);
  return {
    flowing: answer(() => true).catch(() => {}),
    module: answer((data) => data instanceof WebAssembly.Module),
    files: answer(Array.isArray).finally(() => worker.terminate()),
  };
}

/** @param {string} name */
export async function downloadModule(name) {
  const { module, files } = inWorker(name, [], () => {});
  await Promise.all([module, files]);
  return module;
}

/**
 * So that the first picture is in the player's language. If this fails, the game tries for itself.
 * @param {string} name
 * @param {(bytes: number) => void} count
 */
async function downloadLanguage(name, count) {
  try {
    const bytes = new Uint8Array(await (await fetchExtra(addressOf(name))).arrayBuffer());
    first.set(name, bytes);
    count(bytes.length);
  } catch (error) {
    console.warn(error);
  }
}

async function beginDownload() {
  const language = languages[document.documentElement.lang] ?? {};
  const total = Object.values({ ...sizes, ...language }).reduce((sum, size) => sum + size);
  const kept = await keptUnpacked(GAME);
  const compiled = kept && WebAssembly.compileStreaming(kept);
  let arrived = kept ? sizes[GAME] : 0;
  const count = (/** @type {number} */ bytes) => showProgress((arrived += bytes) / total);

  const names = Object.keys(sizes).filter((name) => name !== GAME);
  const { flowing, module, files } = inWorker(kept ? undefined : GAME, names, count);
  const keep = (/** @type {ArrayBuffer} */ bytes, /** @type {number} */ at) =>
    first.set(names[at].replace(PACKED, ""), new Uint8Array(bytes));
  const ofLanguage = Object.keys(language).map((name) => downloadLanguage(name, count));
  const rest = Promise.all([files.then((files) => files.forEach(keep)), ...ofLanguage]);
  return { flowing, module: compiled ?? module, rest };
}

/**
 * The page calls this before its other scripts are there, and only the first call begins anything.
 * The game can start once it has its `module`. It then waits for the `rest` in `firstAsset`.
 */
export function downloadGame() {
  return (download ??= beginDownload());
}

/**
 * Nothing, if the game must fetch that file for itself.
 * @param {string} path
 */
export async function firstAsset(path) {
  await (await downloadGame()).rest.catch(() => {});
  return first.get(ASSETS + path);
}

export function takeTypeface() {
  const bytes = first.get(TYPEFACE) ?? new Uint8Array();
  first.delete(TYPEFACE);
  return bytes;
}
