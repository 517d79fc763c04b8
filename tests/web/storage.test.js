// What the browser keeps, and how it comes and goes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { ROOM, desktop, keys, link, open, playing, started, stored, titled, told, visitor } from "./support.js";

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

test("full storage gives the warning, and saving resumes when there is room", async (t) => {
  const { page } = await playing(t, link(ROOM));
  await page.evaluate(() => {
    for (let [size, key] = [1 << 22, 0]; size >= 1; key++) {
      try {
        localStorage.setItem(`other ${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await keys(page, "w");
  await told(page, "Progress is not being saved");
  await page.evaluate(() => localStorage.removeItem("other 0"));
  await stored(page, 'done: "u"');
});

test("forbidden storage gives the warning, and play goes on", async (t) => {
  const { page, host } = await visitor(t);
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("forbidden", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await open(page, host.url);
  await keys(page, "Enter d d Enter Enter");
  await told(page, "Progress is not being saved");
  await titled(page, "2/15");
});

test("packs come by picker, drop and paste, and go as downloads", async (t) => {
  const { page } = await playing(t);
  const large = `${ROOM}\n`.repeat(2000);
  await pick(page, `${"ArrowDown ".repeat(5)}Enter End Enter`, "Picked.sok", Buffer.from(large));
  await titled(page, "Picked 1/2000");
  await page.reload();
  await started(page);
  await titled(page, "Picked 1/2000");

  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["5#|#@$.#|5#"], "Dropped.txt"));
    document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await titled(page, "Dropped 1/1");
  await page.evaluate(() => navigator.clipboard.writeText("6#|#@$-.#|6#"));
  await keys(page, "Control+v");
  await titled(page, "Pasted levels 1/1");

  const saved = await download(page, "d d Enter ArrowLeft Enter End Enter");
  assert.match(desktop(t)("verify - --json", saved).toString(), /"status":"solved".*Player's solution/);
});

test("a backup goes from a desktop to a browser, and back with more", async (t) => {
  const sokoban = desktop(t);
  sokoban("import -", `Collection: Mine\n\n${ROOM}\nPlayer's solution\nudRR\n`);
  const { page } = await playing(t);
  await keys(page, "Enter d d Enter Enter s");
  const toBackup = "Escape End ArrowUp ArrowUp Enter End ArrowUp Enter";
  await pick(page, `${toBackup} ArrowDown Enter`, "backup.zip", sokoban("backup -"));
  await told(page, "Restored 1 level and 1 pack");
  await stored(page, "Collection: Mine");

  const other = desktop(t);
  other("restore -", await download(page, `Enter ${toBackup} Enter`));
  const rows = other("progress --json").toString().trim().split("\n").map(JSON.parse);
  assert.deepEqual(rows.map((row) => row.best_moves ?? row.in_progress), ["RR", "d", "udRR"]);
});
