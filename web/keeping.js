// Whether the browser will keep the player's files, and asking it to.

import { isFramed } from "./address.js";
import { withLocalStorage } from "./journal.js";

const TOLD = "sokoban-told-of-storage";
/** Time to read why, before the browser asks. */
const READING_MS = 3000;

function risk() {
  if (isFramed()) return "framed";
  if (navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches) return "expires";
  // Only Firefox puts the question to the player. The others decide by themselves.
  return navigator.userAgent.includes("Firefox/") ? "needsConsent" : undefined;
}

function isTold() {
  return Boolean(withLocalStorage((storage) => storage.getItem(TOLD)));
}

/** As `StorageAtRisk` in `services.rs` has it. */
export function storageRisk() {
  return risk() && JSON.stringify({ risk: risk(), isTold: isTold() });
}

export function keepStorage() {
  const ask = () => navigator.storage?.persist?.().catch(console.warn);
  if (risk() === "framed") return;
  if (risk() !== "needsConsent") ask();
  else if (!isTold()) setTimeout(ask, READING_MS);
  withLocalStorage((storage) => storage.setItem(TOLD, "yes"));
}
