// The site: its size, its failures, and playing offline.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { ROOM, SITE, keys, link, open, playing, started, stored, titled, until, visitor } from "./support.js";

const gzipped = (files) => files.reduce((sum, bytes) => sum + gzipSync(bytes).length, 0);
const message = (page, words) => page.getByRole("alert").filter({ hasText: words }).waitFor();
const keptVersions = (page) =>
  page.evaluate(async () => {
    const names = await caches.keys();
    const pages = await Promise.all(names.map((cacheName) => caches.match("./", { cacheName })));
    return names.filter((_, index) => pages[index]);
  });

test("the first level needs at most 8 MB, and the whole site is at most 14 MB", async (t) => {
  const { host } = await playing(t, link(ROOM));
  const first = gzipped(host.sent.map(({ bytes }) => bytes));
  const files = readdirSync(SITE, { recursive: true }).map((name) => join(SITE, name));
  const whole = gzipped(files.filter((file) => statSync(file).isFile()).map((file) => readFileSync(file)));
  t.diagnostic(`${first} bytes at first, and ${whole} in all`);
  assert.ok(first <= 8e6 && whole <= 14e6, `${first} ${whole}`);
  assert.ok(!host.sent.some(({ name }) => name.includes("orchard")));
});

test("a browser without WebGL2 is told so", async (t) => {
  const { page, host } = await visitor(t);
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(host.url);
  await message(page, "needs WebGL2");
});

test("a download that fails or is cut off says so, and can be tried again", async (t) => {
  const { page, host } = await visitor(t);
  for (const [file, length] of [["keys.js"], ["warehouse.png"], ["game.bin", 100_000]]) {
    host.change = (name, bytes) => (name.endsWith(file) ? length && bytes.subarray(0, length) : bytes);
    await page.goto(host.url);
    await message(page, "could not be downloaded");
  }
  host.change = (_, bytes) => bytes;
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Try again" }).click()]);
  await started(page);
});

test("after its graphics are lost, the game comes back to the same attempt", async (t) => {
  const { page } = await playing(t, link(ROOM));
  await keys(page, "w");
  await stored(page, 'done: "u"');
  const lose = () => document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
  await Promise.all([page.waitForEvent("load"), page.evaluate(lose)]);
  await started(page);
  await keys(page, "a");
  await stored(page, 'done: "ul"');
});

test("a new version replaces the old whole, and after one visit it works offline", async (t) => {
  const { page, host, context } = await playing(t, "", { serviceWorkers: "allow" });
  const kept = (count) => until(async () => (await keptVersions(page)).length === count, () => keptVersions(page));
  await kept(1);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const manifest = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  assert.deepEqual([manifest.errors, JSON.parse(manifest.data).display], [[], "standalone"]);

  const old = readdirSync(SITE).find((name) => /^[0-9a-f]{12}$/.test(name));
  host.rename = (name) => name.replace(old, "gone").replace("next-version", old);
  host.change = (name, bytes) => (name.includes("/") ? bytes : Buffer.from(`${bytes}`.replaceAll(old, "next-version")));
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.reload();
  await started(page);
  await kept(2);

  host.stop();
  await page.goto("about:blank");
  await open(page, host.url);
  await keys(page, "ArrowDown Enter Enter n Enter h h h h");
  await titled(page, "Windfall 1/38");
  await stored(page, "helped_best_moves: Some");
  assert.ok(asked.some((url) => url.includes("next-version/game.bin")) && !asked.some((url) => url.includes(old)));
});
