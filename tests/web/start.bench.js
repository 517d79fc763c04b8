// Times the way from a link to a board, to a Sunday's puzzle, and a step: node tests/web/start.bench.js [FOLDER...]
// Each folder is another build of the site, which is timed in turn with this one.

import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { TYPES } from "./host.js";
import { ROOM, SITE, frames, keys, link, open, stored, titled, visitor } from "./support.js";

const RUNS = 5;
const FOLDERS = [SITE, ...process.argv.slice(2)];
const PIECE = 16_384;
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1].toFixed(1);

async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

const gzipped = new Map();

/** A host that gzips, behind one line. The browser's own limit would not hold for its workers. */
async function slowHost(t, folder, bitsASecond) {
  let freeAt = 0;
  const server = createServer(async (request, response) => {
    const file = join(folder, request.url === "/" ? "index.html" : request.url);
    if (!existsSync(file)) return response.writeHead(404).end();
    if (!gzipped.has(file)) gzipped.set(file, gzipSync(readFileSync(file)));
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Content-Encoding": "gzip", "Cache-Control": "max-age=600" });
    for (let rest = gzipped.get(file); rest.length > 0 && !response.destroyed; rest = rest.subarray(PIECE)) {
      const piece = rest.subarray(0, PIECE);
      // A timer that is a little late must not slow the line.
      freeAt = Math.max(freeAt, performance.now() - 10) + (8000 * piece.length) / bitsASecond;
      if (freeAt > performance.now()) await sleep(freeAt - performance.now());
      response.write(piece);
    }
    response.end();
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

async function toBoard(t, url, isSecondVisit) {
  const { page, context } = await visitor(t, { serviceWorkers: isSecondVisit ? "allow" : "block" });
  const visit = async () => {
    await page.goto(url + link(ROOM));
    await page.waitForFunction(() => document.getElementById("cover").hidden, null, { polling: 20 });
  };
  if (isSecondVisit) {
    await visit();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.goto("about:blank");
    await sleep(1000);
  }
  const time = await timed(visit);
  await context.close();
  return time;
}

test("from a link to a board", async (t) => {
  for (const [what, speed, isSecondVisit] of [["no limit", Infinity], ["10 Mbit/s", 10e6], ["second visit", Infinity, true]]) {
    const urls = await Promise.all(FOLDERS.map((folder) => slowHost(t, folder, speed)));
    const times = FOLDERS.map(() => []);
    for (let run = 0; run < RUNS; run++) {
      for (const [index, url] of urls.entries()) times[index].push(await toBoard(t, url, isSecondVisit));
    }
    console.log(`${what}: ${times.map(median).join(" ms, ")} ms`);
  }
});

/** Runs in the page. Playwright's own clock would also ask for frames faster than they can be drawn. */
function travelTo(today) {
  window.Date = class extends Date {
    constructor(...parts) {
      super(...(parts.length > 0 ? parts : [today]));
    }
  };
}

test("from a link to a Sunday, in a game that is open, at 10 Mbit/s", async (t) => {
  const { page } = await visitor(t);
  await page.addInitScript(travelTo, "2032-12-31");
  await open(page, await slowHost(t, SITE, 10e6));
  for (const [date, words] of [["2026-12-27", "27 December"], ["2027-03-07", "7 March"], ["2031-06-01", "1 June"]]) {
    const show = async () => (await page.evaluate((date) => (location.hash = `daily=${date}`), date), titled(page, words));
    console.log(`${date}: ${Math.round(await timed(show))} ms`);
    await sleep(2000);
  }
});

/** Runs in the page. The jobs of web/tasks.js, saves among them, add their time to `window.inTasks`. */
function timeTasks() {
  const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
  window.inTasks = 0;
  Object.defineProperty(MessagePort.prototype, "onmessage", {
    set(handler) {
      set.call(this, async (event) => {
        const began = performance.now();
        await handler?.(event);
        window.inTasks += performance.now() - began;
      });
    },
  });
}

test("the page's scripts during a step, by the length of the history", async (t) => {
  for (const moves of [10, 10_000, 100_000]) {
    const { page, context, host } = await visitor(t, { viewport: { width: 240, height: 240 } });
    await page.addInitScript(timeTasks);
    await open(page, host.url + link(ROOM));
    await page.evaluate((text) => navigator.clipboard.writeText(text), "lr".repeat(moves / 2));
    await keys(page, "Control+v");
    await frames(page);
    await keys(page, "Enter");
    await stored(page, "l+?r+?l");
    await sleep(3000);
    const session = await context.newCDPSession(page);
    await session.send("Performance.enable");
    const spent = async () => (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ScriptDuration").value;
    const [times, saves] = [[], []];
    for (let step = 0; step < 21; step++) {
      await page.evaluate(() => (window.inTasks = 0));
      const before = await spent();
      await keys(page, step % 2 ? "d" : "a");
      await frames(page);
      times.push(1000 * ((await spent()) - before));
      saves.push(await page.evaluate(() => window.inTasks));
    }
    console.log(`after ${moves} moves, ten frames with a step: ${median(times)} ms; its save: ${median(saves)} ms`);
    await context.close();
  }
});
