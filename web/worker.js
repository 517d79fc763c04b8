// The solver's Web Worker. Its first message has the compiled solver, and the address of the script
// that binds it. Every other one is a question or a sound.

/** @type {Promise<typeof import("./solver.js")>} */
let started;

/** @param {{module: WebAssembly.Module, bindings: string}} solver */
async function start({ module, bindings }) {
  const solver = await import(bindings);
  await solver.default({ module_or_path: module });
  return solver;
}

onmessage = async ({ data }) => {
  if (data.module) {
    started = start(data);
    return;
  }
  try {
    const { answer, decodeOgg } = await started;
    postMessage(typeof data === "string" ? answer(data) : decodeOgg(data));
  } catch (error) {
    console.error(error);
    postMessage(null);
  }
};
