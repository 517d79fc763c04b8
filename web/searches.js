// Runs each search in a Web Worker. A busy worker reads no messages, so cancelling ends it.

import { addressOf, downloadModule } from "./download.js";
import { post } from "./inbox.js";

const MOST_IDLE = 2;
/** A worker never gives memory back, so one that has searched this long is not kept. */
const LONG_SEARCH_MS = 1000;

/** @type {Promise<WebAssembly.Module> | undefined} */
let solver;
/** @type {Worker[]} */
const idle = [];
/** @type {Map<number, {worker?: Worker, positions: number, reported: number}>} */
const running = new Map();
let lastId = 0;

function solverModule() {
  solver ??= downloadModule("solver.bin").catch((error) => {
    solver = undefined;
    throw error;
  });
  return solver;
}

/** @param {WebAssembly.Module} module */
function newWorker(module) {
  const worker = new Worker(addressOf("worker.js"), { type: "module" });
  worker.postMessage({ module, bindings: addressOf("solver.js") });
  return worker;
}

/** Has a worker ready, so that a hint need not wait for one to start. */
export function warmUp() {
  solverModule().then((module) => {
    if (idle.length > 0) return;
    const worker = newWorker(module);
    worker.onerror = () => idle.includes(worker) && idle.splice(idle.indexOf(worker), 1);
    idle.push(worker);
  }, console.warn);
}

/** @param {string} question */
export function startSearch(question) {
  const id = ++lastId;
  running.set(id, { positions: 0, reported: 0 });
  solverModule().then(
    (module) => ask(id, question, module),
    () => finish(id, null, false),
  );
  return id;
}

/**
 * @param {number} id
 * @param {string} question
 * @param {WebAssembly.Module} module
 */
function ask(id, question, module) {
  const search = running.get(id);
  if (!search) return;
  const [worker, began] = [idle.shift() ?? newWorker(module), performance.now()];
  search.worker = worker;
  worker.onerror = () => finish(id, null, false);
  worker.onmessage = ({ data }) => {
    if (typeof data === "number") search.positions = data;
    else finish(id, data, data !== null && performance.now() - began < LONG_SEARCH_MS);
  };
  worker.postMessage(question);
  warmUp();
}

/**
 * @param {number} id
 * @param {string | null} answer
 * @param {boolean} keepsWorker
 */
function finish(id, answer, keepsWorker) {
  const worker = running.get(id)?.worker;
  if (!running.delete(id)) return;
  if (worker && keepsWorker && idle.length < MOST_IDLE) idle.unshift(worker);
  else worker?.terminate();
  post({ searched: { id, answer } });
}

/** @param {number} id */
export function cancelSearch(id) {
  running.get(id)?.worker?.terminate();
  running.delete(id);
}

/**
 * How many positions the search has looked at since this was last asked.
 * @param {number} id
 */
export function takePositions(id) {
  const search = running.get(id);
  if (!search) return 0;
  const more = search.positions - search.reported;
  search.reported = search.positions;
  return more;
}

/**
 * The samples a second of an Ogg Vorbis file, and then those of each channel.
 * @param {Uint8Array} file
 * @returns {Promise<[number, ...Float32Array[]]>}
 */
export async function decodeInWorker(file) {
  const worker = newWorker(await solverModule());
  return new Promise((resolve, reject) => {
    worker.onerror = reject;
    worker.onmessage = ({ data }) => {
      worker.terminate();
      if (data) resolve(data);
      else reject(new Error("the sound cannot be decoded"));
    };
    worker.postMessage(file);
  });
}
