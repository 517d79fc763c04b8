// What the browser keeps, and how it comes and goes.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { deflateRawSync } from "node:zlib";

import { ROOT, readDatabase } from "./host.js";
import { AFTER_A_WIN, ROOM, TO_PACKS, desktop, drop, frames, keys, link, open, playing, started, stored, titled, told, until, visitor } from "./support.js";

async function download(page, names) {
  const [file] = await Promise.all([page.waitForEvent("download"), keys(page, names)]);
  return readFileSync(await file.path());
}

async function pick(page, names, name, buffer) {
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), keys(page, names)]);
  await picker.setFiles({ name, mimeType: "application/octet-stream", buffer });
}

test("a reload returns to the level and the attempt, and two tabs keep each other's work", async (t) => {
  const { page, context, host } = await playing(t);
  await keys(page, "Enter n s");
  await stored(page, 'done: "d"');

  const second = await context.newPage();
  await open(second, host.url);
  await keys(second, "Enter p d d");
  await stored(second, 'own_best_moves: Some("RR")');
  await second.close();

  await page.reload();
  await started(page);
  await titled(page, "First Steps 2/15");
  await keys(page, "w p w s d d");
  await stored(page, 'done: "du"');
  await keys(page, "Enter");
  await stored(page, 'own_best_moves: Some("RR")');
});

test("a move outlives a tab that closes before IndexedDB has it", async (t) => {
  const { page, context, host } = await playing(t, link(ROOM));
  await stored(page, "place.ron");
  await page.evaluate(() => (IDBDatabase.prototype.transaction = undefined));
  await keys(page, "w");
  await page.waitForFunction(() => Object.values(localStorage).some((text) => text.includes('done: "u"')));
  await page.close();
  const next = await context.newPage();
  await open(next, host.url + link(ROOM));
  await keys(next, "a");
  await stored(next, 'done: "ul"');
  await next.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes("journal")));
});

test("an older tab catches up, and if it cannot know of the other, makes a line of its attempt", async (t) => {
  const { page, context, host } = await playing(t, link(ROOM));
  const second = await context.newPage();
  await open(second, host.url + link(ROOM));
  await keys(second, "s d w");
  await stored(second, 'done: "drU"');
  await keys(page, "a");
  await stored(page, 'done: "drUl"');

  await second.evaluate(() => (Storage.prototype.setItem = () => {}));
  await keys(second, "r d");
  await stored(second, '!R"');
  await keys(page, "a");
  await stored(page, 'moves: "R"');
  await until(async () => !(await page.evaluate(readDatabase)).includes(").ron"), () => "the copy was merged");
});

test("what formats 1 and 2 left in localStorage moves to IndexedDB, whole", async (t) => {
  for (const version of ["v1", "v2"]) {
    const { page, host } = await visitor(t);
    const folder = join(ROOT, "tests/samples", version);
    const names = readdirSync(folder, { recursive: true }).filter((name) => name.includes("."));
    const files = names.map((name) => [`sokoban/${name}`, readFileSync(join(folder, name), "latin1")]);
    const packed = deflateRawSync(`Collection: Squeezed\n\n${ROOM}`).toString("latin1");
    files.push(["sokoban/data/packs/large.sok", `\0deflate\0${packed}`]);
    await page.addInitScript((files) => {
      if (!sessionStorage.isFilled) files.forEach(([key, text]) => localStorage.setItem(key, text));
      sessionStorage.isFilled = true;
    }, files);
    await open(page, host.url);
    for (const [key, text] of files.slice(0, -1)) await stored(page, key.includes("packs") ? text : `${key}\n${text}`);
    assert.deepEqual(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("sokoban/"))), []);
    await page.reload();
    await started(page);
    await keys(page, "Enter s");
    await titled(page, "Sample 1/1");
    await stored(page, version === "v1" ? '+?ld"' : '+?l?d"');
    await drop(page, "large.sok", `Collection: Squeezed\n\n${ROOM}`);
    await told(page, "Squeezed is among your packs already");
    await page.close();
  }
});

test("a large pack is read only when it is opened", async (t) => {
  const { page, host } = await playing(t);
  await drop(page, "Large.sok", ROOM + `:: ${"x".repeat(999)}\n`.repeat(6000));
  await titled(page, "Large 1/1");
  await stored(page, "packs/Large.sok");
  await page.addInitScript(() => {
    const { get } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.get = function (key) {
      window.packsRead = (window.packsRead ?? 0) + Number(this.name === "packs");
      return get.call(this, key);
    };
  });
  await page.goto("about:blank");
  await open(page, host.url);
  await keys(page, `${TO_PACKS} End m`);
  await told(page, "Sound off");
  assert.ok(!(await page.evaluate(() => window.packsRead)));
  await keys(page, "Enter");
  await page.waitForFunction(() => window.packsRead > 0);
  await until(async () => (await keys(page, "Enter"), (await page.title()).includes("Large 1/1")), () => page.title());
});

test("full storage says how to make room, still saves moves, and recovers when a pack is deleted", async (t) => {
  const { page, context, host } = await visitor(t);
  const [storage, origin] = [await context.newCDPSession(page), new URL(host.url).origin];
  await storage.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 6e6 });
  await open(page, host.url);
  const withNoise = (board) => `${board}\n:: ${randomBytes(3e6).toString("base64")}`;
  await drop(page, "A.sok", withNoise("5#|#@$.#|5#"));
  await stored(page, "packs/A.sok");
  await drop(page, "B.sok", withNoise(ROOM));
  await told(page, "the browser's storage is full. Under Packs");
  await titled(page, "B 1/1");
  await keys(page, "w");
  // While IndexedDB refuses it, the move waits in the journal.
  const everything = async () => (await page.evaluate(() => Object.values(localStorage).join())) + (await page.evaluate(readDatabase));
  await until(async () => (await everything()).includes('done: "u"'), () => "the move was saved");

  await keys(page, "Escape ArrowDown ArrowDown Enter End ArrowUp r End Enter ArrowLeft Enter");
  await keys(page, "Enter Enter ArrowDown Enter ArrowLeft Enter");
  await told(page, "Progress is being saved again");
  await stored(page, "packs/B.sok");
  await stored(page, 'done: "u"');

  assert.ok(!(await page.evaluate(readDatabase)).includes("/A.sok"));
});

test("a pack that was refused does not count as stored, and is tried again", async (t) => {
  const { page, context, host } = await visitor(t);
  const [storage, origin] = [await context.newCDPSession(page), new URL(host.url).origin];
  await storage.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 3e6 });
  await open(page, host.url);
  await drop(page, "A.sok", `${ROOM}\n:: ${randomBytes(3e6).toString("base64")}`);
  await told(page, "the browser's storage is full");
  await until(() => page.evaluate(async () => (await navigator.storage.estimate()).usage < 1e6), () => "the room came back");

  await storage.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 2e7 });
  await told(page, "Progress is being saved again");
  await stored(page, "packs/A.sok");
});

test("forbidden storage gives the warning, and play goes on", async (t) => {
  const { page, host } = await visitor(t);
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("forbidden", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });
  await open(page, host.url);
  await keys(page, "Enter d d Enter Enter");
  await told(page, "Progress is not being saved");
  await titled(page, "2/15");
});

test("packs come by picker, drop and paste, and go as downloads", async (t) => {
  const { page } = await playing(t);
  const large = `${ROOM}\n`.repeat(2000);
  await pick(page, `${TO_PACKS} End ArrowUp Enter`, "Picked.sok", Buffer.from(large));
  await titled(page, "Picked 1/2000");
  await page.reload();
  await started(page);
  await titled(page, "Picked 1/2000");

  await drop(page, "Dropped.txt", "5#|#@$.#|5#");
  await titled(page, "Dropped 1/1");
  await page.evaluate(() => navigator.clipboard.writeText("6#|#@$-.#|6#"));
  await keys(page, "Control+v");
  await titled(page, "Pasted levels 1/1");

  const saved = await download(page, `d d ${AFTER_A_WIN} End ArrowLeft Enter End Enter`);
  assert.match(desktop(t)("verify - --json", saved).toString(), /"status":"solved".*Player's solution/);
});

test("a backup goes from a desktop to a browser, and back with more", async (t) => {
  const sokoban = desktop(t);
  sokoban("import -", `Collection: Mine\n\n${ROOM}\nPlayer's solution\nudRR\n`);
  const { page } = await playing(t);
  await keys(page, "Enter d d Enter Enter s");
  const toBackup = "Escape End Enter ArrowDown Enter End ArrowUp Enter";
  await pick(page, `${toBackup} ArrowDown Enter`, "backup.zip", sokoban("backup -"));
  await frames(page);
  await keys(page, "Enter");
  await told(page, "Restored 1 level and 1 pack");
  await stored(page, "Collection: Mine");

  const other = desktop(t);
  other("restore -", await download(page, `Enter ${toBackup} Enter`));
  const rows = other("progress --json").toString().trim().split("\n").map(JSON.parse);
  assert.deepEqual(rows.map((row) => row.best_moves ?? row.in_progress), ["RR", "d", "udRR"]);
});

test("a step in a long attempt is saved after a pause, or at once if the page is left", async (t) => {
  const { page, host } = await playing(t, link(ROOM));
  await page.evaluate(() => navigator.clipboard.writeText("lr".repeat(5000)));
  await keys(page, "Control+v");
  await frames(page);
  await keys(page, "Enter");
  await stored(page, "l+?r+?l");
  await keys(page, "w");
  await stored(page, 'u",');
  await keys(page, "a");
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  await page.goto("about:blank");
  await open(page, host.url);
  await stored(page, 'l",');
});
