// One short game in Firefox and one in WebKit, each through its WebDriver, in a window under Xvfb.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { ROOM, link, onPath, readDatabase, serve, until } from "./host.js";

const TOOLS = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "sokoban-tools");
const ENTER = "\uE007";

const BROWSERS = {
  Firefox: {
    driver: [...onPath("geckodriver"), join(TOOLS, "geckodriver/bin/geckodriver")].find(existsSync),
    options: { "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } } },
  },
  WebKit: { driver: onPath("WebKitWebDriver").find(existsSync), options: {} },
};

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Returns a function that sends one command to the session. */
async function startBrowser(t, { driver, options }) {
  assert.ok(driver, "its WebDriver is not installed; run scripts/setup --browser");
  const [port, home] = [await freePort(), mkdtempSync(join(tmpdir(), "sokoban-"))];
  const command = ["--auto-servernum", "--server-args=-screen 0 800x700x24", driver, `--port=${port}`];
  const child = spawn("xvfb-run", command, { detached: true, stdio: "ignore", env: { PATH: process.env.PATH, HOME: home } });
  const headers = { "Content-Type": "application/json" };
  let session = "";
  const send = async (path, body, method = "POST") => {
    const reply = await fetch(`http://127.0.0.1:${port}/session${session}${path}`, { method, headers, body: JSON.stringify(body) });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  t.after(async () => {
    await send("", undefined, "DELETE").catch(() => {});
    process.kill(-child.pid);
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });
  await until(() => fetch(`http://127.0.0.1:${port}/status`).catch(() => false), () => "the driver started");
  session = `/${(await send("", { capabilities: { alwaysMatch: options } })).sessionId}`;
  return send;
}

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(`${name} opens a link, takes keys, wins, gives a hint and reloads`, async (t) => {
    const [host, send] = [await serve(t), await startBrowser(t, browser)];
    const run = (code) => send("/execute/async", { script: `Promise.resolve((${code})()).then(arguments[0])`, args: [] });
    const shows = (code, words) => until(async () => `${await run(code)}`.includes(words), async () => `${words} in ${await run(code)}`);
    const started = () => shows(() => document.getElementById("cover").hidden || document.getElementById("message").textContent, "true");
    const keys = (text) => {
      const actions = [...text].flatMap((value) => [{ type: "keyDown", value }, { type: "keyUp", value }]);
      return send("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    };

    await send("/url", { url: host.url + link(`${ROOM}\n8#|#@-$-.-#|#6-#|8#`) });
    await started();
    await keys("wsdd");
    await shows(readDatabase, 'own_best_moves: Some("udRR")');
    await keys(`${ENTER}${ENTER}sw`);
    await shows(readDatabase, 'done: "du"');
    await send("/refresh", {});
    await started();
    await shows(() => document.title, "Shared level 2/2");
    await keys("hhhh");
    await shows(readDatabase, 'helped_best_moves: Some("durRR")');
  });
}
