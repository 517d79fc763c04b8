// The game itself, by each device.

import assert from "node:assert/strict";
import { test } from "node:test";

import { AFTER_A_WIN, ROOM, UPRIGHT, desktop, keys, link, open, playing, started, stored, titled, told, until, visitor } from "./support.js";

test("keys play the campaign, the browser keeps its shortcuts, and a still board draws nothing", async (t) => {
  const { page, host } = await visitor(t);
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (line) => line.type() === "error" && complaints.push(line.text()));
  page.on("request", (request) => request.url().startsWith(host.url) || complaints.push(request.url()));
  await page.addInitScript(() => {
    Object.assign(window, { draws: 0, sounds: 0, prevented: [] });
    const count = (owner, name, counter) => {
      const original = owner.prototype[name];
      owner.prototype[name] = function (...values) {
        window[counter]++;
        return original.apply(this, values);
      };
    };
    count(WebGL2RenderingContext, "bindFramebuffer", "draws");
    count(AudioBufferSourceNode, "start", "sounds");
    addEventListener("keydown", (key) => key.defaultPrevented && window.prevented.push(key.key));
  });
  await open(page, host.url);
  await keys(page, "Enter ArrowUp ArrowDown ArrowRight ArrowRight Enter Enter s");
  await titled(page, "First Steps 2/15: The Far Side - Sokoban");
  await stored(page, 'own_best_moves: Some("udRR")');
  await stored(page, 'done: "d"');

  await page.evaluate(() => (window.prevented = []));
  await keys(page, "Control+l Control+Equal Control+0 F6 Alt+x Space");
  assert.deepEqual(await page.evaluate(() => window.prevented), [" "]);

  const draws = () => page.evaluate(() => window.draws);
  const isStill = async () => {
    const before = await draws();
    await page.waitForTimeout(4000);
    return before > 0 && before === (await draws());
  };
  await until(isStill, draws);
  assert.ok((await page.evaluate(() => window.sounds)) > 1);
  assert.deepEqual(complaints, []);
});

test("a pad plays, and feels a push", async (t) => {
  const { page, host } = await visitor(t);
  await page.addInitScript(() => {
    const vibrationActuator = { playEffect: async () => (window.onRumble?.(), (window.hasRumbled = true)) };
    const buttons = Array.from({ length: 17 }, () => ({ value: 0, pressed: false }));
    window.pad = { index: 0, id: "A pad", mapping: "standard", buttons, axes: [0, 0, 0, 0], vibrationActuator };
    navigator.getGamepads = () => (window.onPoll?.(), [window.pad, null]);
    // Each state lasts for one poll, which is far shorter than a frame.
    window.play = (states) =>
      new Promise((done) => {
        window.onPoll = () => {
          const state = states.shift() ?? [];
          const [button, tilt] = state;
          // A rumble asks for the pads too, but is no poll.
          window.onRumble = () => states.unshift(state);
          buttons.forEach((one, index) => (one.value = Number(index === button)));
          window.pad.axes[0] = tilt ?? 0;
          if (states.length === 0) done();
        };
      });
  });
  await open(page, host.url);
  const [a, b, up, down] = [[0], [1], [12], [13]];
  await page.evaluate((states) => window.play(states), [a, [], up, [], up, [], down, [], down, [], b, [], [null, 1], []]);
  await stored(page, 'done: "udR"');
  await page.waitForFunction(() => window.hasRumbled);
});

test("fingers swipe, tap a square, and press Undo", async (t) => {
  const { page, context } = await playing(t, link(ROOM), UPRIGHT);
  const screen = await context.newCDPSession(page);
  const touch = (type, ...points) => screen.send("Input.dispatchTouchEvent", { type, touchPoints: points });
  await Promise.all([touch("touchStart", { x: 200, y: 600 }), touch("touchMove", { x: 200, y: 540 }), touch("touchEnd")]);
  await stored(page, 'done: "u"');
  await page.touchscreen.tap(46, 800);
  await stored(page, 'undone: "u"');
  // The board is centred, and its tiles are 40 px.
  await page.touchscreen.tap(195 - 3 * 40, 480);
  await stored(page, 'done: "l+l"');
});

test("hints, warnings and endless levels come from a worker", async (t) => {
  const { page } = await playing(t, link("10#|#@$2-$-..#|10#\n\n" + ROOM));
  await keys(page, "n h h h h");
  await stored(page, 'helped_best_moves: Some("RR")');
  await stored(page, 'par: Some("RR")');
  assert.ok(page.workers().length > 0);
  await keys(page, "p h");
  await told(page, "cannot be solved");
  await keys(page, "Escape End Enter End Enter End ArrowUp Enter Enter");
  await titled(page, "Endless 1, level 1: ");
  await stored(page, "Seed ");
});

test("a worker improves a solution", async (t) => {
  const { page } = await playing(t, link(ROOM));
  await keys(page, `w s d d ${AFTER_A_WIN} ArrowRight ArrowRight Enter`);
  await stored(page, 'helped_best_moves: Some("RR")');
  await stored(page, 'own_best_moves: Some("udRR")');
});

test("links are shared and followed, and their text stays text", async (t) => {
  const title = "<img src=x onerror=alert(1)>";
  const { page, host } = await playing(t, link(`${title}\n${ROOM}`));
  await titled(page, `Shared level 1/1: ${title} - Sokoban`);
  assert.equal(await page.locator("img").count(), 1);
  await keys(page, `d d ${AFTER_A_WIN} End ArrowLeft Enter ArrowDown ArrowDown Enter`);
  await told(page, "Copied the link");
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  assert.ok(shared.startsWith(`${host.url}#level=`) && shared.endsWith("&replay=RR"), shared);

  await page.goto(`${host.url}#level=5%23%7C%23@$`);
  await told(page, "This link is damaged");
  await page.goto(host.url + link("Other\n5#|#@$.#|5#"));
  await titled(page, "Other");
});

test("the editor gets its verdict from a worker, and a reload returns to its draft", async (t) => {
  const { page } = await playing(t);
  const create = "End Enter ArrowDown Enter";
  await keys(page, `${create} @ $ Space . b`);
  await stored(page, 'solution: "RR"');
  await page.reload();
  await started(page);
  await keys(page, "Control+s");
  await told(page, "Saved as level 1 of My levels");
  await stored(page, "Solution 2/2");
});

test("a link to a day gives the level that the desktop makes for it, ready-made or not", async (t) => {
  const { page, host } = await playing(t);
  host.change = (name, bytes) => !name.endsWith("2026.sok") && bytes;
  const openDay = async (date) => {
    const { board } = JSON.parse(desktop(t)(`generate --daily ${date} --json`));
    await page.evaluate((date) => (location.hash = `daily=${date}`), date);
    await stored(page, board.join("\n"));
  };
  await openDay("2025-01-08");
  // Without the year's file, it is generated too.
  await openDay("2026-01-07");
  host.change = (_, bytes) => bytes;
  await openDay("2026-01-08");
  assert.ok(host.sent.some(({ name }) => name.endsWith("daily/2026.sok")));
});
