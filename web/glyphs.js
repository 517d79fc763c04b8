// Fetches the slices of Noto Sans that have the Chinese or Japanese letters of a player's text.

import { addressOf, fetchExtra } from "./download.js";
import { post } from "./inbox.js";

/** @typedef {Record<string, string>} Slices The letters of each file, by its name. */
/** @type {Promise<{zh: Slices, ja: Slices}> | undefined} */
let index;
/** @type {Set<string>} */
const asked = new Set();
/** @type {Uint8Array[]} */
const waiting = [];

/** @param {string} name */
async function fetchSlice(name) {
  try {
    const response = await fetchExtra(new URL(`glyphs/${name}`, import.meta.url).href);
    waiting.push(new Uint8Array(await response.arrayBuffer()));
    post("font");
  } catch {
    asked.delete(name);
  }
}

/**
 * What does not arrive is asked for again, when the text is next shown.
 * @param {string} letters
 */
export async function fetchGlyphs(letters) {
  index ??= fetchExtra(addressOf("glyph-index.json")).then((response) => response.json());
  const slices = await index.catch(() => (index = undefined));
  if (!slices) return;
  // The two draw many a letter differently.
  const { zh, ja } = slices;
  const files = (document.documentElement.lang === "ja" ? [ja, zh] : [zh, ja]).flatMap(Object.entries);
  for (const letter of new Set(letters)) {
    const [name] = files.find(([, has]) => has.includes(letter)) ?? [];
    if (!name || asked.has(name)) continue;
    asked.add(name);
    fetchSlice(name);
  }
}

export function takeFont() {
  return waiting.shift();
}
