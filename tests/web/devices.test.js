// Where real browsers, phones and hosts differ from the plainest case.

import assert from "node:assert/strict";
import { test } from "node:test";

import { serve } from "./host.js";
import { AFTER_A_WIN, ROOM, UPRIGHT, frames, keys, link, open, playing, started, stored, titled, told, until, visitor } from "./support.js";

const MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/17.4 Safari/605.1.15";

test("a dense screen starts within the largest texture that a phone has", async (t) => {
  const { page, host } = await visitor(t, { ...UPRIGHT, viewport: { width: 120, height: 240 }, deviceScaleFactor: 3.5 });
  await page.addInitScript(() => {
    const { getParameter } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === this.MAX_TEXTURE_SIZE ? 4096 : getParameter.call(this, name);
    };
  });
  await open(page, host.url + link(ROOM));
  await keys(page, "w");
  await stored(page, 'done: "u"');
  await page.setViewportSize({ width: 1300, height: 100 });
  await keys(page, "s");
  await stored(page, 'done: "ud"');
  assert.ok(await page.locator("#cover").isHidden());
});

test("in a frame that forbids pads and the clipboard, the game starts, warns, and shares its own address", async (t) => {
  const { page, host } = await visitor(t);
  const portal = await serve(t);
  host.change = (name, bytes) =>
    name === "index.html" ? Buffer.from(`${bytes}`.replace('"site" content=""', '"site" content="https://own.example/"')) : bytes;
  portal.change = () =>
    Buffer.from(`<body style="margin: 0; height: 3000px"><iframe allow="gamepad 'none'" width="700" height="480" src="${host.url}${link(ROOM)}"></iframe>`);
  await page.goto(portal.url);
  const game = page.frames()[1];
  await started(game);
  await told(game, "In this frame, the browser may forget your saves");
  await page.mouse.click(5, 5);
  await page.mouse.wheel(0, 300);
  await keys(page, `d d ${AFTER_A_WIN} End ArrowLeft Enter Enter`);
  await told(game, "Copied the link");
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^https:\/\/own\.example\/#level=/);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("Safari undoes once for Cmd+Z, plays without its own Ogg decoder, and tells of its seven days", async (t) => {
  const { page, host } = await visitor(t, { userAgent: MAC });
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    AudioContext.prototype.decodeAudioData = () => Promise.reject(new DOMException("no", "EncodingError"));
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      window.hasSounded ||= this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
      start.call(this);
    };
  });
  await open(page, host.url + link(ROOM));
  await keys(page, "w s w");
  await page.keyboard.down("Meta");
  await page.keyboard.down("z");
  await page.waitForTimeout(1000);
  await page.keyboard.up("Meta");
  await keys(page, "d d");
  await stored(page, 'own_best_moves: Some("udRR")');
  await told(page, "Safari forgets saves after seven days");
  await page.waitForFunction(() => window.hasSounded);
});

test("Firefox's question about storage comes after its reason, and only once", async (t) => {
  const { page, host } = await visitor(t, { userAgent: "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0" });
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.shownWhenAsked = document.getElementById("notices").textContent);
  });
  await open(page, host.url + link(ROOM));
  await keys(page, "d d");
  assert.match(await (await page.waitForFunction(() => window.shownWhenAsked)).jsonValue(), /will ask about storage/);
  await page.reload();
  await started(page);
  await keys(page, "w s d d");
  await stored(page, 'moves: "udRR"');
  await page.waitForTimeout(4000);
  assert.equal(await page.evaluate(() => window.shownWhenAsked), undefined);
});

test("a pad that the browser does not know has its d-pad on axes, and its triggers do nothing", async (t) => {
  const { page, host } = await visitor(t);
  await page.addInitScript(() => {
    const buttons = Array.from({ length: 14 }, () => ({ value: 0, pressed: false }));
    const pad = (index, axes) => ({ index, id: "An odd pad", mapping: "", buttons, axes });
    window.pads = [pad(0, [0, 0, -1, 0, 0, -1, 0, 0]), pad(1, [0, 0, -1, -1, 0, 0, 0, 0, 0, 0])];
    navigator.getGamepads = () => window.pads;
  });
  await open(page, host.url + link(ROOM));
  for (const [pad, axis, tilt, rest] of [[0, 7, -1, 0], [0, 6, -1, 0], [1, 9, 1 / 7, 9 / 7], [1, 9, -3 / 7, 9 / 7]]) {
    await page.evaluate(async ([pad, axis, tilt, rest]) => {
      for (const value of [tilt, rest]) {
        window.pads[pad].axes[axis] = value;
        await new Promise((polled) => (navigator.getGamepads = () => (polled(), window.pads)));
      }
    }, [pad, axis, tilt, rest]);
  }
  await stored(page, 'done: "uldr"');
});

test("the browser's Back closes each menu, and only then leaves", async (t) => {
  const { page } = await playing(t, link(ROOM));
  const isUpper = () => page.evaluate(() => history.state.entry === "upper");
  await keys(page, "Escape ArrowDown Enter");
  for (let menus = 2; menus > 0; menus--) {
    await frames(page);
    await until(isUpper, () => "the upper entry");
    await page.evaluate(() => history.back());
  }
  await frames(page);
  await keys(page, "w");
  await stored(page, 'done: "u"');
  await titled(page, "Shared level");
  await page.evaluate(() => history.back());
  await page.waitForURL("about:blank");
});

test("on a phone, Share opens the system's sheet, and copies if that is forbidden", async (t) => {
  const { page, host } = await visitor(t, UPRIGHT);
  await page.addInitScript(() => {
    navigator.share = async (what) => {
      if (window.shared) throw new DOMException("", "NotAllowedError");
      window.shared = what;
    };
  });
  await open(page, host.url + link(ROOM));
  await keys(page, `d d ${AFTER_A_WIN} End ArrowLeft Enter Enter`);
  const { url } = await (await page.waitForFunction(() => window.shared)).jsonValue();
  assert.ok(url.startsWith(`${host.url}#level=`), url);
  await keys(page, "Enter");
  await told(page, "Copied the link");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), url);
});
