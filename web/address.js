// The page's address, and the place in the game that a reload returns to.

import { post } from "./inbox.js";

export function siteAddress() {
  return location.origin + location.pathname;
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
 * @param {string | undefined} place
 * @param {string} wanted The fragment that opens its pack, if any does.
 */
export function storePlace(place, wanted) {
  // The one that is there may have a replay too.
  const kept = wanted && location.hash.startsWith(`${wanted}&`) ? location.hash : wanted;
  try {
    history.replaceState({ place }, "", location.pathname + location.search + kept);
  } catch {
    // Safari refuses more than a hundred of these in ten seconds.
  }
}

export function followLinks() {
  addEventListener("hashchange", () => location.hash && post({ link: location.hash }));
}
