// Times a browser that holds 100 MB of packs and 20,000 played boards: node tests/web/storage.bench.js

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { TO_PACKS, desktop, frames, keys, open, playing, started, titled, told } from "./support.js";

const [PLAYED, PACKS, LEVELS_IN_A_PACK] = [20_000, 10, 10_000];

/** A board that `R` solves. Its pillars spell its number, so no two are the same. */
function board(number, emptyRows) {
  const pillars = number.toString(2).padStart(18, "0").replaceAll("0", " ").replaceAll("1", "#");
  const rows = ["@$.", pillars, ...Array(emptyRows).fill("")].map((row) => `#${row.padEnd(38)}#`);
  return ["#".repeat(40), ...rows, "#".repeat(40), ""].join("\n");
}

const numbers = (count, first = 0) => Array.from({ length: count }, (_, index) => first + index);

test("a full library", async (t) => {
  const time = async (what, work) => {
    const began = performance.now();
    await work();
    console.log(`${what}: ${Math.round(performance.now() - began)} ms`);
  };
  const folder = mkdtempSync(join(tmpdir(), "sokoban-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const sokoban = desktop(t);
  sokoban("import - --mine", numbers(PLAYED).map((number) => `${board(number, 1)}\nSolution\nR\n`).join("\n"));
  sokoban(`backup ${join(folder, "backup.zip")}`);

  const { page, host } = await playing(t);
  const restart = async () => (await page.goto("about:blank"), open(page, host.url));
  const pick = async (names, file) => {
    const [picker] = await Promise.all([page.waitForEvent("filechooser"), keys(page, names)]);
    await picker.setFiles(join(folder, file));
  };
  await time("start, empty", restart);
  await time("restore the played boards", async () => {
    await pick("End Enter End ArrowUp Enter End ArrowUp Enter ArrowDown Enter", "backup.zip");
    await frames(page);
    await keys(page, "Enter");
    await told(page, "Restored");
  });
  for (const pack of numbers(PACKS)) {
    const levels = numbers(LEVELS_IN_A_PACK, pack * LEVELS_IN_A_PACK).map((number) => board(number, 21));
    writeFileSync(join(folder, `Pack ${pack}.sok`), levels.join("\n"));
    await restart();
    await time(`add pack ${pack}`, async () => {
      await pick(`${TO_PACKS} Home ${"ArrowDown ".repeat(9)}Enter`, `Pack ${pack}.sok`);
      await titled(page, `Pack ${pack} 1/`);
    });
  }
  await time("reload, to a level of the last pack", async () => {
    await page.reload();
    await started(page);
    await titled(page, `Pack ${PACKS - 1} 1/`);
  });
  await time("start, full", restart);
  await time("first key", async () => (await keys(page, "m"), told(page, "Sound off")));
  t.diagnostic(await page.evaluate(() => new Promise((resolve) => {
    indexedDB.open("sokoban").onsuccess = ({ target }) => {
      target.result.transaction("files").objectStore("files").count().onsuccess = ({ target }) => resolve(`${target.result} files`);
    };
  })));
});
