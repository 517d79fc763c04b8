// Starts the game, or says why it cannot.

import { followLinks } from "./address.js";
import { downloadGame, keepExtras } from "./download.js";
import { followField } from "./field.js";
import { acceptFiles } from "./files.js";
import startGame from "./game.js";
import { shareKeys } from "./keys.js";
import { words } from "./language.js";
import { watchPads } from "./pads.js";
import { canvas, limitCanvas, showFailure, whenShown } from "./page.js";
import { warmUp } from "./searches.js";
import { offerScreenReader } from "./speech.js";
import { followOtherTabs, prepare } from "./storage.js";
import { runSavesNow } from "./tasks.js";

const LAST_LOSS = "sokoban-lost-context";
/** Graphics that are lost again this soon would only be lost a third time. */
const SOON_MS = 10_000;

/**
 * In pixels a side. There is none without WebGL2.
 * @returns {number | undefined}
 */
function largestTexture() {
  const context = document.createElement("canvas").getContext("webgl2");
  const side = context?.getParameter(context.MAX_TEXTURE_SIZE);
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return side;
}

/** The engine cannot take a new context, but a reload returns to the same level and attempt. */
function recoverGraphics() {
  runSavesNow();
  showFailure(words["page-lost-graphics"]);
  try {
    if (Date.now() - Number(sessionStorage.getItem(LAST_LOSS)) < SOON_MS) return;
    sessionStorage.setItem(LAST_LOSS, String(Date.now()));
  } catch {
    return;
  }
  if (document.hidden) document.addEventListener("visibilitychange", () => location.reload());
  else location.reload();
}

/** @param {unknown} error */
function reportCrash(error) {
  if (error instanceof WebAssembly.RuntimeError) {
    showFailure(words["page-crashed"]);
  }
}

/** @param {unknown} error */
function reportDownload(error) {
  console.error(error);
  showFailure(words["page-no-download"]);
  return [];
}

async function start() {
  offerScreenReader();
  if (!("WebAssembly" in window)) {
    return showFailure(words["page-no-webassembly"]);
  }
  const { flowing, module, rest } = await downloadGame();
  rest.catch(reportDownload);
  const ready = Promise.all([module, prepare()]).catch(reportDownload);
  // The first context takes a third of a second, which is best spent while the game arrives.
  await Promise.race([flowing, ready]);
  const largest = largestTexture();
  if (!largest) return showFailure(words["page-no-webgl"]);
  const [game] = await ready;
  if (!game) return;
  canvas.addEventListener("webglcontextlost", recoverGraphics);
  addEventListener("error", (event) => reportCrash(event.error));
  addEventListener("unhandledrejection", (event) => reportCrash(event.reason));
  limitCanvas(largest);
  shareKeys();
  followField();
  acceptFiles();
  followLinks();
  followOtherTabs();
  watchPads();
  await startGame({ module_or_path: game }).catch(reportCrash);

  await whenShown;
  const savesData = Boolean(Reflect.get(navigator, "connection")?.saveData);
  if (!savesData) warmUp();
  navigator.serviceWorker?.addEventListener("controllerchange", keepExtras);
  // It fetches the rest of the site, so it waits until the game can be played.
  navigator.serviceWorker?.register(`service-worker.js${savesData ? "?save-data" : ""}`).catch(console.warn);
}

start().catch(console.error);
