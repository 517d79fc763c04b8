// Languages, and the glyphs for a player's own text.

import assert from "node:assert/strict";
import { test } from "node:test";

import { ROOM, frames, keys, link, open, playing, started, stored, titled, told, until, visitor } from "./support.js";

const TO_LANGUAGES = "End Enter ArrowDown ArrowDown Enter Enter";
const isExtra = ({ name }) => /languages\/|fonts\/(?!names)|glyphs\/|glyph-index/.test(name);
const extras = (host) => host.sent.filter(isExtra).map(({ name }) => name).sort();
const speaks = (page, tag) => page.locator(`html[lang="${tag}"]`).waitFor({ state: "attached" });

/** Waits until the service worker has kept that many languages, fonts and glyphs. */
async function keptExtras(page, count) {
  const kept = () =>
    page.evaluate(async () => {
      const name = (await caches.keys()).find((name) => name.includes("extras"));
      return name ? (await (await caches.open(name)).keys()).length : 0;
    });
  await until(async () => (await kept()) === count, kept);
}

/** Runs in the page. Of a heading's picture it keeps the letters, and not the scenery that moves behind them. */
async function whitePixels(file) {
  const picture = await createImageBitmap(new Blob([Uint8Array.from(file)]));
  const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  context.drawImage(picture, 0, 0);
  const blues = context.getImageData(0, 0, picture.width, picture.height).data.filter((_, at) => at % 4 === 2);
  return blues.map((blue) => blue > 215).join("");
}

test("the game and the page follow the browser, and fetch only that language", async (t) => {
  const { page, host } = await playing(t, "", { locale: "de-AT" });
  await speaks(page, "de");
  assert.deepEqual(extras(host), ["files/assets/languages/de.ftl"]);
  assert.match(await page.locator("#screen-reader").textContent(), /spielen/);
  await keys(page, "Enter");
  await titled(page, "Erste Schritte 1/15");

  host.change = (name, bytes) => !name.endsWith("start.js") && bytes;
  await page.reload();
  await page.getByRole("alert").filter({ hasText: "Verbindung" }).waitFor();
});

test("a language arrives when it is chosen, in at most 300 kB, and then works offline", async (t) => {
  const { page, host } = await playing(t, "", { serviceWorkers: "allow" });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await keys(page, `${TO_LANGUAGES} End`);
  await frames(page);
  assert.deepEqual(extras(host), []);
  await keys(page, "Enter");
  await speaks(page, "zh-Hans");
  await titled(page, "推箱子");
  await keptExtras(page, 2);
  assert.deepEqual(extras(host), ["files/assets/fonts/zh-Hans.ttf", "files/assets/languages/zh-Hans.ftl"]);
  const size = host.sent.filter(isExtra).reduce((sum, { bytes }) => sum + bytes.length, 0);
  t.diagnostic(`${size} bytes for the largest language, from a host that does not compress`);
  assert.ok(size <= 300_000, String(size));

  await stored(page, 'language: Some("zh-Hans")');
  host.stop();
  await page.reload();
  await started(page);
  await titled(page, "推箱子");
  await speaks(page, "zh-Hans");
});

test("a language that does not arrive says so, and can be chosen again", async (t) => {
  const { page, host } = await visitor(t, { locale: "ja" });
  host.change = (name, bytes) => !name.endsWith("ja.ttf") && bytes;
  await open(page, host.url);
  await told(page, "日本語 could not be downloaded");
  await speaks(page, "en");
  host.change = (_, bytes) => bytes;
  await keys(page, `${TO_LANGUAGES} End ArrowUp Enter`);
  await speaks(page, "ja");
});

test("a pack's Chinese and Japanese titles are drawn in English, and again offline", async (t) => {
  const { page, host } = await visitor(t, { serviceWorkers: "allow" });
  const title = async (words) => {
    await page.goto("about:blank");
    await open(page, host.url + link(`${words}\n${ROOM}`));
    await page.waitForTimeout(1500);
    const picture = await page.screenshot({ clip: { x: 30, y: 25, width: 200, height: 45 } });
    return page.evaluate(whitePixels, [...picture]);
  };
  // Without glyphs, any two titles of one length are the same row of boxes.
  await title("迷宫のなか");
  assert.ok(extras(host).some((name) => name.startsWith("files/glyphs/zh-")), extras(host).join());
  assert.ok(new Set(extras(host)).size <= 6, extras(host).join());
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await keptExtras(page, new Set(extras(host)).size);

  host.stop();
  await until(async () => (await title("迷宫のなか")) !== (await title("宫迷かのな")), () => "two different titles");
  // These were never fetched, which shows that nothing else tells the pictures apart.
  await until(async () => (await title("鱻麤龘靐齉")) === (await title("麤鱻靐齉龘")), () => "two rows of boxes");
});
