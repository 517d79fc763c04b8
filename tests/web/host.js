// Serves the built site below a path, as a plain host would, and has what every browser's tests share.

import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SITE = join(ROOT, "target/web");
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);
const PATH = "/some/where/";
export const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png", ".svg": "image/svg+xml" };

/** Solved by `RR`, with room to wander. */
export const ROOM = "#########\n#       #\n#       #\n#  @$ . #\n#       #\n#########\n";
export const link = (text) => `#level=${encodeURIComponent(text)}`;
export const onPath = (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name));

export const hashOf = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 10);

/**
 * `host.folder` is what it serves. `host.change(name, bytes)` may return other bytes, or nothing for a file
 * that is missing. It gets the name without its hash. A browser's cache must ask before it uses a file again.
 */
export async function serve(test) {
  const host = { folder: SITE, sent: [], change: (_, bytes) => bytes };
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    const path = pathname.slice(PATH.length) || "index.html";
    const [file, name] = [join(host.folder, path), path.replace(/\.[0-9a-f]{10}\./, ".")];
    const bytes = pathname.startsWith(PATH) && existsSync(file) && host.change(name, readFileSync(file));
    if (!bytes) return response.writeHead(404).end();
    const headers = { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream", ETag: `"${hashOf(bytes)}"` };
    if (request.headers["if-none-match"] === headers.ETag) return response.writeHead(304, headers).end();
    host.sent.push({ name, bytes });
    response.writeHead(200, headers).end(bytes);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.url = `http://127.0.0.1:${server.address().port}${PATH}`;
  host.stop = () => server.close().closeAllConnections();
  test.after(host.stop);
  return host;
}

export async function until(look, what) {
  for (const began = Date.now(); !(await look()); await new Promise((go) => setTimeout(go, 50))) {
    if (Date.now() - began > PATIENCE_MS) throw new Error(`it never happened: ${await what()}`);
  }
}

/** Runs in the page: the path and text of every file in IndexedDB, as one text. */
export async function readDatabase() {
  const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await answer(indexedDB.open("sokoban"));
  const transaction = database.transaction(["files", "packs"]);
  const [files, packs] = await Promise.all(["files", "packs"].map((name) => answer(transaction.objectStore(name).getAll())));
  database.close();
  const text = (bytes) => new TextDecoder().decode(bytes?.subarray(0, 1 << 16));
  return [...files.flatMap(({ path, bytes }) => [path, text(bytes)]), ...packs.map(text)].join("\n");
}
