// The page's language. `index.html` guesses it, and the game has the last word.

/** Where `index.html` finds the player's choice, long before the settings are read. */
const CHOSEN = "sokoban-language";

/** @typedef {Record<`page-${string}`, string>} Words */
/** @type {Record<string, Words>} */
const all = JSON.parse(document.getElementById("words")?.textContent ?? "");

/** What the page says by itself. */
export const words = { ...all.en };

function showWords() {
  Object.assign(words, all.en, all[document.documentElement.lang]);
  for (const element of document.querySelectorAll("[data-words]")) {
    const text = words[/** @type {keyof Words} */ (element.getAttribute("data-words"))];
    const attribute = ["content", "aria-label"].find((name) => element.hasAttribute(name));
    if (attribute) element.setAttribute(attribute, text);
    else element.textContent = text;
  }
}

showWords();

export function browserLanguages() {
  return [...navigator.languages];
}

/**
 * @param {string} tag
 * @param {boolean} isChosen
 */
export function setLanguage(tag, isChosen) {
  document.documentElement.lang = tag;
  showWords();
  try {
    if (isChosen) localStorage.setItem(CHOSEN, tag);
    else localStorage.removeItem(CHOSEN);
  } catch {
    // The next loading screen is then in the browser's language.
  }
}
