// What covers the game while it downloads, and says why if it cannot go on.

import { say } from "./words.js";

const curtain = /** @type {HTMLElement} */ (document.getElementById("curtain"));
const bar = /** @type {HTMLProgressElement} */ (curtain.querySelector("progress"));
const sentence = /** @type {HTMLElement} */ (curtain.querySelector("[role=alert]"));
const button = /** @type {HTMLButtonElement} */ (curtain.querySelector("#again"));

/**
 * @param {number} share From 0 to 1.
 * @returns {void}
 */
export function showProgress(share) {
  bar.value = share;
}

/** @returns {void} */
export function lift() {
  curtain.hidden = sentence.hidden;
}

/**
 * @param {import("./words.js").Sentence} cause
 * @returns {void}
 */
export function explain(cause) {
  // The first cause is the true one, and the others follow from it.
  if (!sentence.hidden) {
    return;
  }
  sentence.textContent = say(cause);
  button.textContent = say("again");
  button.onclick = () => location.reload();
  bar.hidden = true;
  for (const part of [curtain, sentence, button]) {
    part.hidden = false;
  }
}
