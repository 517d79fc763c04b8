// The Web Worker. Its first message is the compiled solver, and every other one is a question.

import start, { answer } from "./solver.js";

/** @type {Promise<unknown>} */
let started;

onmessage = async ({ data }) => {
  if (typeof data !== "string") {
    started = start({ module_or_path: data });
    return;
  }
  try {
    await started;
    postMessage(answer(data));
  } catch (error) {
    console.error(error);
    postMessage(null);
  }
};
