// Files and text, coming in and going out.

import { post } from "./inbox.js";
import { field, isTouchFirst } from "./page.js";

/** The limit for a backup. The game applies the lower one for a pack. */
const LARGEST_MIB = 512;
const DOWNLOAD_MS = 60_000;

/** @type {Uint8Array[]} */
const waiting = [];
const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });

/** @param {Iterable<File>} files */
async function pass(files) {
  for (const file of [...files]) {
    if (file.size > LARGEST_MIB << 20) {
      post({ refused: { largeFile: { name: file.name, limit: LARGEST_MIB } } });
      continue;
    }
    try {
      waiting.push(new Uint8Array(await file.arrayBuffer()));
      post({ file: { name: file.name } });
    } catch {
      post({ refused: { unreadableFile: file.name } });
    }
  }
}

/** @param {DataTransfer | null} data */
function passAny(data) {
  if (data?.files.length) pass(data.files);
  else post({ pasted: data?.getData("text/plain") ?? "" });
}

export function acceptFiles() {
  picker.onchange = () => pass(picker.files ?? []).then(() => (picker.value = ""));
  addEventListener("paste", (event) => event.target === field || passAny(event.clipboardData));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    passAny(event.dataTransfer);
  });
}

export function pickFile() {
  if (navigator.userActivation?.isActive === false) {
    post({ refused: "picker" });
  } else {
    picker.click();
  }
}

export function takeFile() {
  return waiting.shift();
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes.slice()]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/**
 * The old way, which a frame allows where it forbids the new.
 * @param {string} text
 */
function copyByCommand(text) {
  let isCopied = false;
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    isCopied = event.clipboardData !== null;
  };
  addEventListener("copy", fill);
  const isDone = document.execCommand("copy");
  removeEventListener("copy", fill);
  return isDone && isCopied;
}

/**
 * @param {string} text
 * @param {string} ifRefused asks the player to copy it by hand
 */
export async function copyText(text, ifRefused) {
  try {
    if (!copyByCommand(text)) await navigator.clipboard.writeText(text);
    post("copied");
  } catch {
    prompt(ifRefused, text);
  }
}

/**
 * A phone has a sheet for sending it on. Elsewhere, or where a frame forbids that, it is copied.
 * @param {string} text
 * @param {string} ifRefused
 */
export async function shareText(text, ifRefused) {
  if (!isTouchFirst() || !navigator.share) return copyText(text, ifRefused);
  try {
    await navigator.share(/^https?:\S+$/.test(text) ? { url: text } : { text });
  } catch (error) {
    const wasClosed = error instanceof DOMException && error.name === "AbortError";
    if (!wasClosed) await copyText(text, ifRefused);
  }
}

export async function pasteText() {
  try {
    post({ pasted: await navigator.clipboard.readText() });
  } catch {
    post({ refused: "paste" });
  }
}
