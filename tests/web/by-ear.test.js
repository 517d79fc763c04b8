// Playing with a screen reader. Nothing here looks at the canvas.

import assert from "node:assert/strict";
import { test } from "node:test";

import { desktop, playing, until } from "./support.js";

const SYMBOLS = { wall: "#", floor: " ", goal: ".", crate: "$", "crate on a goal": "*", you: "@", "you on a goal": "+" };
const ARROWS = { l: "ArrowLeft", u: "ArrowUp", r: "ArrowRight", d: "ArrowDown" };

/** Runs in the page. As a reader does, it hears what is added to the live region. */
function listen() {
  window.heard = [];
  const note = (changes) => window.heard.push(...changes.flatMap(({ addedNodes }) => [...addedNodes].map((node) => node.textContent)));
  new MutationObserver(note).observe(document.querySelector("[aria-live]"), { childList: true });
}

/** Presses a key, and gives all that is said until those words are. */
async function ask(page, key, words = "") {
  await page.keyboard.press(key);
  let heard = "";
  const hasCome = async () => (heard += await page.evaluate(() => window.heard.splice(0).join(" "))) && heard.includes(words);
  await until(hasCome, () => `${words} after ${key}, in ${heard}`);
  return heard;
}

function rowFrom(heard) {
  const [, first, runs] = heard.match(/from column (\d+): (.*)\./);
  const symbols = runs.split(", ").map((run) => run.split(" times ")).map(([thing, count = 1]) => SYMBOLS[thing].repeat(count));
  return " ".repeat(first - 1) + symbols.join("");
}

test("the first control is a button that nobody sees, and then three levels are solved by ear", async (t) => {
  const { page } = await playing(t);
  const solver = desktop(t);
  await page.evaluate(listen);
  const button = page.getByRole("button", { name: "Play with a screen reader" });
  assert.equal(await page.evaluate(() => document.querySelector("button, input, a, [tabindex]").id), "screen-reader");
  await page.keyboard.press("Shift+Tab");
  assert.ok(await button.evaluate((button) => button === document.activeElement));
  assert.deepEqual(await button.boundingBox().then(({ width, height }) => [width, height]), [1, 1]);
  await ask(page, "Enter", "Play, 1 of 5.");
  assert.ok(await page.getByRole("application").evaluate((canvas) => canvas === document.activeElement));

  for (const number of [1, 2, 3]) {
    const opening = await ask(page, "Enter", "You are at");
    assert.ok(opening.includes(`First Steps, ${number} of 15`), opening);
    const [, height, row] = opening.match(/(\d+) rows by.*You are at row (\d+)/);
    await ask(page, "c", "Cursor.");
    for (let at = row; at > 1; at--) await ask(page, "ArrowUp", `row ${at - 1},`);
    const rows = [rowFrom(await ask(page, "o", "Row 1,"))];
    while (rows.length < height) {
      await ask(page, "ArrowDown");
      rows.push(rowFrom(await ask(page, "o", `Row ${rows.length + 1},`)));
    }
    await ask(page, "Escape", "You are at");
    const moves = [...JSON.parse(solver("solve - --json", rows.join("\n"))).solution.toLowerCase()];
    for (const move of moves.slice(0, -1)) await ask(page, ARROWS[move]);
    assert.match(await ask(page, ARROWS[moves.at(-1)], "Next level"), /Crates on goals: 1 of 1.*Solved!.*stars/);
  }
});

test("the same words twice are said twice, and a bump sounds from its side", async (t) => {
  const { page } = await playing(t);
  await page.evaluate(() => {
    window.sides = [];
    const { connect } = StereoPannerNode.prototype;
    StereoPannerNode.prototype.connect = function (to) {
      window.sides.push(this.pan.value);
      return connect.call(this, to);
    };
  });
  await page.evaluate(listen);
  await page.keyboard.press("Shift+Tab");
  await ask(page, "Space", "Play");
  await ask(page, "Enter", "You are at");
  await ask(page, "ArrowLeft", "Left.");
  assert.equal(await ask(page, "ArrowLeft", "No way left"), await ask(page, "ArrowLeft", "No way left"));
  await page.waitForFunction(() => window.sides.includes(-1));
});
