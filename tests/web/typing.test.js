// The page's own text field.

import assert from "node:assert/strict";
import { test } from "node:test";

import { UPRIGHT, frames, keys, playing, titled, told, until } from "./support.js";

/** From the title screen to a level, and on to Find a level. */
async function find(page) {
  await keys(page, "Enter");
  await titled(page, "1/15");
  await keys(page, "Escape ArrowDown Enter f");
  const field = page.getByRole("textbox", { name: "A number, title or author" });
  await field.waitFor();
  return field;
}

const focused = (page) => page.evaluate(() => document.activeElement.id);

test("a field takes an input method and a paste, and its Enter and arrows work the page", async (t) => {
  const { page, context } = await playing(t);
  const field = await find(page);
  assert.equal(await focused(page), "field");
  const session = await context.newCDPSession(page);
  await session.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
  await frames(page);
  await session.send("Input.insertText", { text: "é" });
  await page.evaluate(() => navigator.clipboard.writeText("lbow"));
  await keys(page, "Control+v Space r");
  await frames(page);
  assert.equal(await field.inputValue(), "élbow r");
  await keys(page, "ArrowUp ArrowDown Enter");
  await titled(page, "Elbow Room");
  await field.waitFor({ state: "hidden" });
  assert.equal(await focused(page), "game");
});

test("on a phone the field is the page's own, and too long a text is refused", async (t) => {
  const { page } = await playing(t, "", UPRIGHT);
  const field = await find(page);
  await page.touchscreen.tap(200, 30);
  await until(async () => (await focused(page)) === "game", () => focused(page));
  await frames(page);
  await field.tap();
  assert.equal(await focused(page), "field");
  await page.keyboard.insertText("roundabout");
  await frames(page);
  await page.keyboard.insertText("x".repeat(5000));
  await told(page, "at most 4096 bytes");
  await until(async () => (await field.inputValue()) === "roundabout", () => field.inputValue());
  // A phone's keys have no code.
  await field.dispatchEvent("keydown", { key: "Enter" });
  await titled(page, "Roundabout");
});
