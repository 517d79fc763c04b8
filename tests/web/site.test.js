// The site: its size, its preview and its failures.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { ROOM, SITE, frames, keys, link, open, playing, started, stored, visitor } from "./support.js";

const CORNER = { x: 0, y: 0, width: 8, height: 8 };
const gzipped = (files) => files.reduce((sum, bytes) => sum + gzipSync(bytes).length, 0);
const message = (page, words) => page.getByRole("alert").filter({ hasText: words }).waitFor();

test("the first level needs at most 4 MB, and the whole site is at most 16 MB", async (t) => {
  const { page, host } = await visitor(t);
  // These are asked for once the board is there, so the level must be playable without them.
  host.change = (name, bytes) => !/solver\.bin|worlds\//.test(name) && bytes;
  await open(page, host.url + link(ROOM));
  const first = gzipped(host.sent.map(({ bytes }) => bytes));
  // The glyphs for a pack's titles are fetched a slice at a time, by the few who need them.
  const names = readdirSync(SITE, { recursive: true }).filter((name) => !name.includes("glyphs/"));
  const files = names.map((name) => join(SITE, name));
  const whole = gzipped(files.filter((file) => statSync(file).isFile()).map((file) => readFileSync(file)));
  t.diagnostic(`${first} bytes at first, and ${whole} in all`);
  assert.ok(first <= 4e6 && whole <= 16e6, `${first} ${whole}`);
  assert.ok(!host.sent.some(({ name }) => name.includes("orchard")));
  await keys(page, "d d");
  await stored(page, "best_moves: Some");
});

test("the module has the line to itself, and the engine starts while the other files arrive", async (t) => {
  const { page, host, context } = await visitor(t);
  const hold = (file) => new Promise((resolve) => context.route(file, resolve));
  const [module, typeface] = [hold(/\/game\.\w+\.bin/), hold(/\/typeface\./)];
  await page.goto(host.url + link(ROOM));
  await module;
  await page.getByAltText("Sokoban").evaluate((logo) => logo.decode());
  await frames(page);
  const cover = await page.screenshot({ clip: CORNER });
  assert.deepEqual(host.sent.map(({ name }) => name).filter((name) => name.includes("assets/")), []);

  await (await module).continue();
  await page.waitForFunction(() => document.querySelector("canvas").width === innerWidth);
  await frames(page);
  assert.ok(await page.locator("#cover").isVisible());
  assert.ok(cover.equals(await page.screenshot({ clip: CORNER })), "the cover keeps its colour");

  await (await typeface).continue();
  await started(page);
  await keys(page, "d d");
  await stored(page, "best_moves: Some");
});

test("a chat finds a title and a picture in the page, without running it", async (t) => {
  const { page, host } = await visitor(t, { javaScriptEnabled: false });
  await page.goto(host.url + link(ROOM));
  const content = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  assert.equal(await content("title"), "Sokoban");
  const picture = await fetch(new URL(await content("image"), host.url));
  assert.equal(Buffer.from(await picture.arrayBuffer()).toString("latin1", 6, 10), "JFIF");
});

test("a browser without WebGL2 is told so", async (t) => {
  const { page, host } = await visitor(t);
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(host.url);
  await message(page, "needs WebGL2");
});

test("a download that fails or is cut off says so, and can be tried again", async (t) => {
  const { page, host } = await visitor(t);
  for (const [file, length] of [["keys.js"], ["icons.png"], ["warehouse.png.bin", 1000], ["xz.js"], ["typeface.bin"], ["game.bin", 100_000]]) {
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
