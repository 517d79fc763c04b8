// The page's address and history: what a reload returns to, and what the browser's Back does.
//
// Once a menu has been opened, the game has two entries in the history, and stands on the upper. So
// Back stays on the page, where it closes a menu. With none open, it goes on and leaves.

import { post } from "./inbox.js";

let isMenuOpen = false;
/** The entry that the game stood on last. */
let here = { state: history.state, url: location.href };

export function isFramed() {
  return window.top !== window.self;
}

/** In a frame, `location` is that of an upload, which may be gone tomorrow. */
export function siteAddress() {
  const builtIn = document.querySelector("meta[name=site]")?.getAttribute("content");
  return (isFramed() && builtIn) || location.origin + location.pathname;
}

/** Only the host may name another, as the tests do. A link that could would steal the key. */
export function letsLogicAddress() {
  return document.querySelector("meta[name=letslogic]")?.getAttribute("content") ?? undefined;
}

export function openOwnSite() {
  if (open(siteAddress(), "_blank")) return;
  post({ refused: { tab: siteAddress() } });
}

export function fragment() {
  return location.hash;
}

/** It is kept in this tab's history, so two tabs each return to their own. */
export function storedPlace() {
  const place = history.state?.place;
  return typeof place === "string" ? place : undefined;
}

/**
 * @param {"pushState" | "replaceState"} how
 * @param {{place?: string, entry?: "lower" | "upper", pair?: number}} state
 * @param {string} url
 */
function write(how, state, url) {
  try {
    history[how](state, "", url);
  } catch {
    // Safari refuses more than a hundred of these in ten seconds.
  }
  here = { state: history.state, url: location.href };
}

/**
 * @param {string | undefined} place
 * @param {string} wanted The fragment that opens its pack, if any does.
 */
export function storePlace(place, wanted) {
  // The one that is there may have a replay too.
  const kept = wanted && location.hash.startsWith(`${wanted}&`) ? location.hash : wanted;
  write("replaceState", { ...history.state, place }, location.pathname + location.search + kept);
}

/** @param {boolean} isOpen */
export function setMenuOpen(isOpen) {
  isMenuOpen = isOpen;
  if (!isOpen || history.state?.entry === "upper") return;
  write("replaceState", { ...history.state, entry: "lower", pair: Math.random() }, location.href);
  write("pushState", { ...history.state, entry: "upper" }, location.href);
}

function followHistory() {
  const [from, to] = [here.state?.entry, history.state?.entry];
  // A link that was followed has a pair of entries of its own.
  if (!from || !to || here.state.pair !== history.state.pair) {
    here = { state: history.state, url: location.href };
    return;
  }
  // The other entry has fallen behind the game.
  write("replaceState", { ...here.state, entry: to }, here.url);
  if (to !== "lower") return;
  if (isMenuOpen) post("back");
  // A new entry would not do: browsers pass over those that no gesture has made.
  history.go(isMenuOpen ? 1 : -1);
}

export function followLinks() {
  addEventListener("popstate", followHistory);
  addEventListener("hashchange", ({ newURL }) => {
    if (location.hash && newURL === location.href) post({ link: location.hash });
  });
}
