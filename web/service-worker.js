// Keeps the site for playing offline.
//
// Every file but the page is in a folder named after its version, and the page names that folder.
// So a page, old or new, can never get a file of another version.

const VERSION = "{{version}}";
const FILES = "{{files}}".split(" ");
const PATIENCE_MS = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const site = worker.registration.scope;
/** Other sites may share the origin, and so the caches. */
const PREFIX = `sokoban ${site} `;

async function keepAll() {
  const page = await fetch(site, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(VERSION)) throw new Error("the site is being replaced");
  const cache = await caches.open(PREFIX + VERSION);
  await cache.addAll(FILES);
  // A response that was redirected may not answer a navigation, but a copy of it may.
  await cache.put(site, new Response(page.body, page));
  await worker.skipWaiting();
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
  if (request.mode !== "navigate") {
    event.respondWith(caches.match(request).then((kept) => kept ?? fetch(request)));
  } else if ([site, `${site}index.html`].includes(request.url.split(/[?#]/)[0])) {
    event.respondWith(newestPage(request));
  }
});
