// Plays the site in Chromium.

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";

import { chromium } from "playwright-core";

import { PATIENCE_MS, ROOT, onPath, readDatabase, serve, until } from "./host.js";

export { ROOM, SITE, link, until } from "./host.js";
export const UPRIGHT = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? ["chromium", "chromium-browser", "google-chrome"].flatMap(onPath).find(existsSync),
  args: ["--enable-unsafe-swiftshader", "--use-angle=swiftshader"],
});
after(() => browser.close());

/** A browser with empty storage, and a host of its own. Nothing is opened yet. */
export async function visitor(test, options = {}) {
  const context = await browser.newContext({
    viewport: { width: 720, height: 520 },
    permissions: ["clipboard-read", "clipboard-write"],
    serviceWorkers: "block",
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  test.after(() => context.close());
  const [host, page] = [await serve(test), await context.newPage()];
  return { context, host, page };
}

export async function playing(test, fragment = "", options = {}) {
  const visit = await visitor(test, options);
  await open(visit.page, visit.host.url + fragment);
  return visit;
}

export async function open(page, url) {
  await page.goto(url);
  await started(page);
}

export async function started(page) {
  await page.locator("#cover").waitFor({ state: "hidden" });
}

/** From the celebration of a win to the panel behind More. */
export const AFTER_A_WIN = "Enter End Enter";
/** From the title screen to the list of packs. */
export const TO_PACKS = "End Enter Enter";

export async function keys(page, names) {
  for (const name of names.split(" ")) await page.keyboard.press(name);
}

export function titled(page, words) {
  return until(
    async () => (await page.title()).includes(words),
    async () => `${words} in ${await page.title()}`,
  );
}

/** Waits until the browser's storage holds that text. */
export function stored(page, words) {
  const all = () => page.evaluate(readDatabase);
  return until(
    async () => (await all()).includes(words),
    async () => `${words} in ${(await all()).slice(0, 4000)}`,
  );
}

/** Waits until the game has shown a notice with those words. */
export function told(page, words) {
  const notices = () => page.locator("#notices").textContent();
  return until(
    async () => (await notices()).includes(words),
    async () => `${words} in ${await notices()}`,
  );
}

/** The desktop program, with a home folder of its own. */
export function desktop(test) {
  const metadata = execFileSync("cargo", ["metadata", "--no-deps", "--format-version=1"], { cwd: ROOT });
  const program = join(JSON.parse(metadata).target_directory, "debug/sokoban");
  const home = mkdtempSync(join(tmpdir(), "sokoban-"));
  test.after(() => rmSync(home, { recursive: true }));
  return (command, input) => execFileSync(program, command.split(" "), { env: { HOME: home }, input, maxBuffer: 1 << 30 });
}

/** Drops a file on the game. */
export function drop(page, name, text) {
  return page.evaluate(
    ([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [name, text],
  );
}

/** Waits until the game has had time to hear of what was just done to the page. */
export function frames(page) {
  return page.evaluate(async () => {
    for (let left = 10; left > 0; left--) await new Promise(requestAnimationFrame);
  });
}
