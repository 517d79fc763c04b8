// A Web Worker that fetches one xz file. It unpacks it, and compiles a module, while the bytes arrive.
// It posts the size of each piece, and then the result, or the words of an error.

/** @param {{address: string, decoder: string, isModule: boolean}} wanted */
async function unpack({ address, decoder, isModule }) {
  const request = fetch(address);
  importScripts(decoder);
  /** @type {typeof import("xz-decompress")} */
  const { XzReadableStream } = Reflect.get(self, "xz-decompress");
  const response = await request;
  if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
  const counter = new TransformStream({
    transform(piece, output) {
      postMessage(piece.length);
      output.enqueue(piece);
    },
  });
  const bytes = new XzReadableStream(response.body.pipeThrough(counter));
  const unpacked = new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
  return isModule ? WebAssembly.compileStreaming(unpacked) : unpacked.arrayBuffer();
}

onmessage = ({ data }) => unpack(data).then((result) => postMessage(result), (error) => postMessage(String(error)));
