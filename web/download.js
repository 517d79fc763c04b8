// Fetches the modules and the first assets.

import sizes from "./sizes.js";

const GAME = "game.bin";
const ASSETS = "assets/";

/** @type {Map<string, Uint8Array>} */
const assets = new Map();

/**
 * @param {string} name
 * @param {(bytes: number) => void} count
 */
async function open(name, count) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  return response.body.pipeThrough(
    new TransformStream({
      transform(chunk, output) {
        count(chunk.length);
        output.enqueue(chunk);
      },
    }),
  );
}

/**
 * Modules are stored gzipped, because a plain host may not compress them.
 * @param {string} name
 * @param {(bytes: number) => void} count
 */
export async function downloadModule(name, count = () => {}) {
  const unpacked = (await open(name, count)).pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(unpacked, { headers }));
}

/** @param {(share: number) => void} showProgress */
export async function downloadGame(showProgress) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let arrived = 0;
  const count = (/** @type {number} */ bytes) => showProgress((arrived += bytes) / total);
  const downloads = Object.keys(sizes)
    .filter((name) => name.startsWith(ASSETS))
    .map(async (name) => {
      const bytes = await new Response(await open(name, count)).arrayBuffer();
      if (bytes.byteLength !== sizes[name]) throw new Error(`${name} is not whole`);
      assets.set(name.slice(ASSETS.length), new Uint8Array(bytes));
    });
  const [game] = await Promise.all([downloadModule(GAME, count), ...downloads]);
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

export function assetFolder() {
  return new URL(ASSETS, import.meta.url).href;
}
