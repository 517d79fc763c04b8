// The Web Worker. Its first message is the compiled solver, and every other one is a question or a sound.

import start, { answer, decodeOgg } from "./solver.js";

/** @type {Promise<unknown>} */
let started;

onmessage = async ({ data }) => {
  if (data instanceof WebAssembly.Module) {
    started = start({ module_or_path: data });
    return;
  }
  try {
    await started;
    postMessage(typeof data === "string" ? answer(data) : decodeOgg(data));
  } catch (error) {
    console.error(error);
    postMessage(null);
  }
};
