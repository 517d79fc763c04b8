// Playing against other people: a friend's link, and a mock of LetsLogic.

import assert from "node:assert/strict";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { test } from "node:test";

import { AFTER_A_WIN, ROOM, TO_PACKS, frames, keys, link, open, playing, stored, titled, told, until, visitor } from "./support.js";

const KEY = "Tq7mock4Key9ofTheTests";
const REPLIES = {
  "/collections": [{ id: 7, title: "<b>Small</b>", author: null, levels: 1 }],
  "/collection/7": [{ id: 501, width: 5, height: 3, title: "One push", map: "111111234111111" }],
  "/level/501": { result: "Well done!", blue: { rank: 12 }, green: { rank: 34 } },
};

/** On another origin than the game. While `site.isDown`, it hangs up. */
async function mockSite(t) {
  const site = { requests: [], isDown: false };
  const server = createServer(async (request, response) => {
    const body = await text(request);
    if (site.isDown) return request.socket.destroy();
    site.requests.push(`${request.method} ${request.url} ${body}`);
    response.writeHead(200, { "Access-Control-Allow-Origin": "*" }).end(JSON.stringify(REPLIES[request.url]));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  t.after(() => server.close().closeAllConnections());
  site.url = `http://127.0.0.1:${server.address().port}`;
  return site;
}

test("a challenge goes to a friend, who beats it and answers", async (t) => {
  const { page } = await playing(t, link(ROOM));
  await keys(page, `w s d d ${AFTER_A_WIN} End ArrowLeft Enter Enter`);
  await told(page, "Copied the link");
  const { hash } = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  assert.ok(hash.endsWith("&challenge=0hk"), hash);
  await page.close();

  const { page: friend } = await playing(t, hash);
  await stored(friend, 'their_moves: "udRR"');
  await keys(friend, "Enter d d");
  await stored(friend, "met: true");
  await frames(friend);
  await friend.waitForTimeout(1500);
  await keys(friend, "End ArrowLeft Enter");
  await told(friend, "Copied the link");
  assert.match(await friend.evaluate(() => navigator.clipboard.readText()), /&challenge=0k$/);
});

test("with a key, a collection is added and a best is sent, with no preflight, once the site is back", async (t) => {
  const site = await mockSite(t);
  const { page, host } = await visitor(t, { serviceWorkers: "allow" });
  host.change = (name, bytes) =>
    name === "index.html" ? Buffer.from(`${bytes}`.replace("</head>", `<meta name="letslogic" content="${site.url}"></head>`)) : bytes;
  await open(page, host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.evaluate((key) => navigator.clipboard.writeText(key), KEY);
  await keys(page, `${TO_PACKS} End Enter`);
  await frames(page);
  assert.deepEqual(site.requests, []);
  await keys(page, "Control+v");
  await until(() => site.requests.length > 0, () => "a request");
  await keys(page, "Enter");
  await until(async () => (await keys(page, "Enter"), await frames(page), site.requests.length > 1), () => "a second request");
  await titled(page, "<b>Small</b> 1/1");
  await stored(page, "ID: 501");

  site.isDown = true;
  await keys(page, "d");
  await stored(page, 'own_best_moves: Some("R")');
  await open(page, `${host.url}?again`);
  await keys(page, `${TO_PACKS} End ArrowUp Enter ArrowDown Enter`);
  await told(page, "LetsLogic cannot be reached");
  site.isDown = false;
  await keys(page, "Enter");
  await stored(page, "ranks: (moves: Some(12), pushes: Some(34))");
  assert.deepEqual(site.requests, [
    `POST /collections key=${KEY}`,
    `POST /collection/7 key=${KEY}`,
    `POST /level/501 key=${KEY}&solution=R`,
  ]);
});
