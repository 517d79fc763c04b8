// Keeps the site for playing offline.
//
// Every file but the page has a hash of its contents in its name, and the page lists those names. So a
// file that is kept is never out of date, and an update fetches only the names that are new.

const VERSION = "{{version}}";
/** What it takes to start the game. */
const FIRST = "{{first}}".split(" ");
const REST = "{{rest}}".split(" ");
/** How the names begin of the languages and the glyphs, which are kept only once they are wanted. */
const EXTRAS = "{{extras}}".split(" ");
const HASH = /\.([0-9a-f]{10})(?=\.\w+$)/;
const PATIENCE_MS = 3000;

importScripts("{{xz.js}}");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const site = worker.registration.scope;
const savesData = worker.location.search === "?save-data";
/** Other sites may share the origin, and so the caches. */
const PREFIX = `sokoban ${site} `;

/**
 * False if it is not the file that its name promises, as when a download was cut off.
 * @param {string} address
 * @param {Response} response
 */
async function isWhole(address, response) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer()));
  const hash = [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return hash.startsWith(address.match(HASH)?.[1] ?? "none");
}

/**
 * @param {string} address
 * @param {Response} response
 */
async function keep(address, response) {
  if (!(await isWhole(address, response))) return false;
  await (await caches.open(PREFIX + VERSION)).put(address, response);
  return true;
}

/**
 * Unpacking is a good part of a start, so the game's module is also kept unpacked, for `download.js`.
 * @param {Cache} cache
 * @param {string} name
 */
async function keepUnpacked(cache, name) {
  const kept = await caches.match(`${name}?unpacked`);
  if (kept) return cache.put(`${name}?unpacked`, kept);
  const packed = (await cache.match(name))?.body;
  if (!packed) return;
  /** @type {typeof import("xz-decompress")} */
  const { XzReadableStream } = Reflect.get(self, "xz-decompress");
  const headers = { "Content-Type": "application/wasm" };
  await cache.put(`${name}?unpacked`, new Response(new XzReadableStream(packed), { headers }));
}

async function keepAll() {
  const page = await fetch(site, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(VERSION)) throw new Error("the site is being replaced");
  const cache = await caches.open(PREFIX + VERSION);
  const take = async (/** @type {string} */ name) => {
    const kept = await caches.match(name);
    if (kept) return cache.put(name, kept);
    if (savesData && REST.includes(name)) return;
    // The page may have fetched it a moment ago.
    if (await keep(name, await fetch(name, { cache: "force-cache" }))) return;
    if (!(await keep(name, await fetch(name, { cache: "reload" })))) throw new Error(`${name} did not arrive whole`);
  };
  await Promise.all([cache.add("manifest.webmanifest"), ...[...FIRST, ...REST].map(take)]);
  // Where there is no room for this, the game only starts more slowly.
  await keepUnpacked(cache, "{{game.bin}}").catch(console.warn);
  // A response that was redirected may not answer a navigation, but a copy of it may.
  await cache.put(site, new Response(page.body, page));
  await worker.skipWaiting();
}

/**
 * The address that the newest page gives to a picture or a sound that an update has replaced.
 * @param {string} address
 */
async function successorOf(address) {
  const page = await (await fetch(site, { cache: "no-cache" })).text();
  const names = page.match(/files\/assets\/[^"]+/g)?.filter((name) => HASH.test(name));
  return names?.find((name) => site + name.replace(HASH, "") === address.replace(HASH, ""));
}

/**
 * These outlive a version, under their plain names. Offline, an older one is better than none.
 * @param {string} address
 */
async function keptOrFetchedExtra(address) {
  const [cache, name] = [await caches.open(`sokoban-extras ${site}`), address.replace(HASH, "")];
  const kept = await cache.match(name);
  if (kept && (await isWhole(address, kept))) return kept;
  const fresh = await fetch(address).catch(() => Response.error());
  if (fresh.ok && (await isWhole(address, fresh))) {
    await cache.put(name, fresh.clone()).catch(console.warn);
    return fresh;
  }
  const successor = !kept && fresh.status === 404 && (await successorOf(address));
  return successor ? fetch(successor) : (kept ?? Response.error());
}

/** @param {FetchEvent} event */
async function keptOrFetched(event) {
  const { url } = event.request;
  const kept = await caches.match(event.request);
  if (kept) return kept;
  if (EXTRAS.some((beginning) => url.startsWith(site + beginning))) return keptOrFetchedExtra(url);
  const response = await fetch(event.request);
  if (response.ok && HASH.test(url)) event.waitUntil(keep(url, response.clone()));
  const successor = response.status === 404 && (await successorOf(url));
  return successor ? fetch(successor) : response;
}

/** The version before stays, because a tab that is still open may yet want one of its themes. */
async function dropOld() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + VERSION);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The newest page if the host answers in good time, and otherwise the one that was kept. */
async function newestPage(/** @type {Request} */ request) {
  const kept = await caches.match(site, { cacheName: PREFIX + VERSION });
  if (!kept) return fetch(request);
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" }).then(
    (page) => (page.ok || page.type === "opaqueredirect" ? page : kept),
    () => kept,
  );
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);
}

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOld()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  // Requests to LetsLogic pass by.
  if (request.method !== "GET") return;
  if (request.mode !== "navigate") {
    event.respondWith(keptOrFetched(event));
  } else if ([site, `${site}index.html`].includes(request.url.split(/[?#]/)[0])) {
    event.respondWith(newestPage(request));
  }
});
