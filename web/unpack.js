// A Web Worker that downloads. It unpacks and compiles a module while the bytes arrive, and then fetches
// the other files, so that they arrive while the page is busy starting that module.
//
// It posts the size of each piece, the module, and the bytes of the others; or else the words of an error.

/** @typedef {{address: string, size: number, isPacked: boolean}} Download */

/** @param {string} address */
async function bodyOf(address) {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`${address}: status ${response.status}`);
  return response.body;
}

/** @param {ReadableStream<Uint8Array>} packed */
function unpacked(packed) {
  /** @type {typeof import("xz-decompress")} */
  const { XzReadableStream } = Reflect.get(self, "xz-decompress");
  return new Response(new XzReadableStream(packed), { headers: { "Content-Type": "application/wasm" } });
}

/**
 * @param {Promise<ReadableStream<Uint8Array>>} body
 * @param {() => void} onArrived
 */
async function compile(body, onArrived) {
  /** @type {Transformer<Uint8Array, Uint8Array>} */
  const counter = {
    transform(piece, output) {
      postMessage(piece.length);
      output.enqueue(piece);
    },
    flush: onArrived,
  };
  // The line need not wait for the unpacking.
  const counted = (await body).pipeThrough(new TransformStream(counter, {}, { highWaterMark: Infinity }));
  postMessage(await WebAssembly.compileStreaming(unpacked(counted)));
}

/** @param {Download} file */
async function fetchWhole({ address, size }) {
  const bytes = await new Response(await bodyOf(address)).blob();
  if (bytes.size !== size) throw new Error(`${address} did not arrive whole`);
  postMessage(size);
  return bytes;
}

/** @param {{decoder: string, module?: string, others: Download[]}} wanted */
async function download({ decoder, module, others }) {
  const body = module && bodyOf(module);
  importScripts(decoder);
  let compiled;
  const lineIsFree = new Promise((resolve) => (compiled = body ? compile(body, () => resolve(true)) : resolve(true)));
  const [files] = await Promise.all([lineIsFree.then(() => Promise.all(others.map(fetchWhole))), compiled]);
  const contents = files.map((file, at) => (others[at].isPacked ? unpacked(file.stream()) : file).arrayBuffer());
  postMessage(await Promise.all(contents));
}

onmessage = ({ data }) => download(data).catch((error) => postMessage(String(error)));
