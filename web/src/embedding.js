// The game within someone else's page, which `?embed` in the address asks for.

import { say } from "./words.js";

/** The value of `?embed`, which may name the theme. */
export const embedding = new URLSearchParams(location.search).get("embed");
export const isEmbedded = embedding !== null;

/**
 * Shows a button in place of the game, so that a page with many costs its reader nothing.
 * @returns {Promise<void>} Once it is clicked.
 */
export async function waitForAClick() {
  const start = /** @type {HTMLButtonElement} */ (document.getElementById("start"));
  const outside = /** @type {HTMLAnchorElement} */ (document.getElementById("outside"));
  document.documentElement.classList.add("embedded", "waiting");
  outside.href = location.pathname + location.hash;
  outside.textContent = say("openInFull");
  start.textContent = say("start");
  start.hidden = outside.hidden = false;
  await new Promise((clicked) => (start.onclick = clicked));
  start.hidden = outside.hidden = true;
  document.documentElement.classList.remove("waiting");
}

/** @returns {object} What stands in for the browser's storage, and is gone with the page. */
export function makeMemoryStorage() {
  /** @type {Map<string, string>} */
  const texts = new Map();
  return {
    readText: (/** @type {string} */ name) => texts.get(name),
    writeText: (/** @type {string} */ name, /** @type {string} */ text) => texts.set(name, text),
    removeText: (/** @type {string} */ name) => texts.delete(name),
    renameText(/** @type {string} */ from, /** @type {string} */ to) {
      texts.set(to, texts.get(from) ?? "");
      texts.delete(from);
    },
    listTexts: (/** @type {string} */ start) => [...texts.keys()].filter((name) => name.startsWith(start)).sort(),
    claim: () => true,
    release() {},
    protectStorage() {},
  };
}
