// Files and text, coming in and going out.

import { post } from "./inbox.js";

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
      post({ warned: `${file.name}: the file is larger than ${LARGEST_MIB} MiB` });
      continue;
    }
    try {
      waiting.push(new Uint8Array(await file.arrayBuffer()));
      post({ file: { name: file.name } });
    } catch {
      post({ warned: `${file.name} cannot be read. If it is a folder, zip it first` });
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
  addEventListener("paste", (event) => passAny(event.clipboardData));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    passAny(event.dataTransfer);
  });
}

export function pickFile() {
  if (navigator.userActivation?.isActive === false) {
    post({ warned: "This browser opens a file only after a click, a tap or a key" });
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
  post({ told: `Downloading ${name}` });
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
 * @param {string} what
 * @param {string} text
 */
export async function copyText(what, text) {
  try {
    if (!copyByCommand(text)) await navigator.clipboard.writeText(text);
    post({ told: `Copied the ${what}` });
  } catch {
    prompt(`The browser does not let the game copy the ${what}. Copy it from here:`, text);
  }
}

export async function pasteText() {
  try {
    post({ pasted: await navigator.clipboard.readText() });
  } catch {
    post({ warned: "The browser does not let the game read the clipboard. Ctrl+V still pastes" });
  }
}
