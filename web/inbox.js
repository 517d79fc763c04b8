// News for the game, which sleeps until there is some. `News` in `inbox.rs` lists the kinds.

/** @type {string[]} */
const waiting = [];
let wakeGame = () => {};
let alarm = 0;

/** @param {object | string} news */
export function post(news) {
  // A lone half of a surrogate pair would be no JSON to Rust.
  const whole = (/** @type {string} */ _, /** @type {unknown} */ value) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
  waiting.push(JSON.stringify(news, whole));
  wake();
}

export function wake() {
  wakeGame();
}

export function takeNews() {
  return waiting.splice(0);
}

/** @param {() => void} waker */
export function setWaker(waker) {
  wakeGame = waker;
}

/** @param {number | undefined} milliseconds */
export function wakeAfter(milliseconds) {
  clearTimeout(alarm);
  if (milliseconds !== undefined) alarm = setTimeout(wake, Math.ceil(milliseconds));
}
