// Serves the built site below a path, as a plain host would, and plays it in Chromium.

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SITE = join(ROOT, "target/web");
const PATH = "/some/where/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);

/** Solved by `RR`, with room to wander. */
export const ROOM = "#########\n#       #\n#       #\n#  @$ . #\n#       #\n#########\n";
export const UPRIGHT = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const link = (text) => `#level=${encodeURIComponent(text)}`;

const onPath = (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? ["chromium", "chromium-browser", "google-chrome"].flatMap(onPath).find(existsSync),
  args: ["--enable-unsafe-swiftshader", "--use-angle=swiftshader"],
});
after(() => browser.close());

/** `host.change(name, bytes)` may return other bytes, or nothing for a file that is missing. */
async function serve(test) {
  const host = { sent: [], change: (_, bytes) => bytes };
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    const name = pathname.slice(PATH.length) || "index.html";
    const file = join(SITE, host.rename?.(name) ?? name);
    const bytes = pathname.startsWith(PATH) && existsSync(file) && host.change(name, readFileSync(file));
    if (bytes) host.sent.push({ name, bytes });
    response.writeHead(bytes ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(bytes || undefined);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.url = `http://127.0.0.1:${server.address().port}${PATH}`;
  host.stop = () => server.close().closeAllConnections();
  test.after(host.stop);
  return host;
}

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

export async function keys(page, names) {
  for (const name of names.split(" ")) await page.keyboard.press(name);
}

export async function until(look, what) {
  for (const began = Date.now(); !(await look()); await new Promise((go) => setTimeout(go, 50))) {
    if (Date.now() - began > PATIENCE_MS) throw new Error(`it never happened: ${await what()}`);
  }
}

export function titled(page, words) {
  return until(
    async () => (await page.title()).includes(words),
    async () => `${words} in ${await page.title()}`,
  );
}

/** Waits until the browser's storage holds that text. */
export function stored(page, words) {
  const all = () => page.evaluate(() => Object.entries(localStorage).flat().join("\n"));
  return until(
    async () => (await all()).includes(words),
    async () => `${words} in ${await all()}`,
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
  return (command, input) => execFileSync(program, command.split(" "), { env: { HOME: home }, input });
}
