// Keeping the site: playing offline, saving data, and updates.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { hashOf } from "./host.js";
import { ROOM, SITE, keys, link, open, started, stored, titled, until, visitor } from "./support.js";

const KEEPS = { serviceWorkers: "allow" };
const names = (host) => host.sent.map(({ name }) => name);

async function kept(page, versions) {
  const count = () =>
    page.evaluate(async () => {
      const pages = await Promise.all((await caches.keys()).map((cacheName) => caches.match("./", { cacheName })));
      return pages.filter(Boolean).length;
    });
  await until(async () => (await count()) === versions, count);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** From now on the host has a version in which those files have one more line, and their old names are gone. */
function update(t, host, changed) {
  const folder = mkdtempSync(join(tmpdir(), "sokoban-"));
  t.after(() => rmSync(folder, { recursive: true }));
  cpSync(SITE, folder, { recursive: true });
  const read = (name) => readFileSync(join(folder, name), "utf8");
  const renames = [[read("index.html").match(/name="version" content="(\w+)"/)[1], "next"]];
  for (const stem of changed) {
    const old = readdirSync(folder, { recursive: true }).find((name) => name.startsWith(`files/${stem}.`));
    const text = `${read(old)}\n`;
    renames.push([old, old.replace(/[0-9a-f]{10}/, hashOf(text))]);
    writeFileSync(join(folder, renames.at(-1)[1]), text);
    rmSync(join(folder, old));
  }
  for (const name of ["index.html", "service-worker.js"]) {
    writeFileSync(join(folder, name), renames.reduce((text, [old, next]) => text.replaceAll(old, next), read(name)));
  }
  Object.assign(host, { folder, sent: [] });
}

/** Runs in the page, and lists the modules that workers are asked to unpack. */
function notePackedModules() {
  const { postMessage } = Worker.prototype;
  window.packedModules = [];
  Worker.prototype.postMessage = function (message) {
    if (message.decoder && message.module) window.packedModules.push(message.module);
    postMessage.call(this, message);
  };
}

test("an update fetches only what has changed, and after one visit the game works offline", async (t) => {
  const { page, host, context } = await visitor(t, KEEPS);
  const unpacksTheGame = () => page.evaluate(() => window.packedModules.some((address) => address.includes("/game.")));
  await context.addInitScript(notePackedModules);
  await open(page, host.url);
  assert.ok(await unpacksTheGame());
  await kept(page, 1);
  assert.equal(names(host).filter((name) => name === "files/game.bin").length, 1);
  const manifest = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  assert.deepEqual([manifest.errors, JSON.parse(manifest.data).display], [[], "standalone"]);

  update(t, host, ["keys", "assets/daily/2027"]);
  await page.reload();
  await started(page);
  await kept(page, 2);
  const changed = ["files/assets/daily/2027.sok", "files/keys.js", "index.html", "service-worker.js"];
  assert.deepEqual([...new Set(names(host))].sort(), changed);

  host.stop();
  await page.goto("about:blank");
  await open(page, host.url);
  assert.ok(!(await unpacksTheGame()));
  assert.equal(await page.locator("meta[name=version]").getAttribute("content"), "next");
  await keys(page, "ArrowDown Enter Enter n Enter h h h h");
  await titled(page, "Windfall 1/38");
  await stored(page, "helped_best_moves: Some");
});

test("a browser that saves data gets only what is played, even across an update", async (t) => {
  const { page, host, context } = await visitor(t, KEEPS);
  await context.addInitScript(() => Object.defineProperty(navigator, "connection", { value: { saveData: true } }));
  await open(page, host.url + link(ROOM));
  await kept(page, 1);
  assert.deepEqual(names(host).filter((name) => /orchard|daily|ending/.test(name)), []);

  update(t, host, ["assets/daily/2026"]);
  await page.evaluate(() => (location.hash = "daily=2026-01-04"));
  await titled(page, "4 January 2026");
  assert.ok(names(host).includes("files/assets/daily/2026.sok"));

  host.stop();
  await page.goto("about:blank");
  await open(page, host.url + link(ROOM));
  await keys(page, "d d");
  await stored(page, "best_moves: Some");
});
