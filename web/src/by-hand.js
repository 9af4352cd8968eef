// What the browser would not copy or save, in real elements, so that the person can take it by hand.

import { copy } from "./clipboard.js";
import { say } from "./words.js";

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("by-hand"));
const sentence = /** @type {HTMLElement} */ (dialog.querySelector("p"));
const field = /** @type {HTMLTextAreaElement} */ (dialog.querySelector("textarea"));
const image = /** @type {HTMLImageElement} */ (dialog.querySelector("img"));
const link = /** @type {HTMLAnchorElement} */ (dialog.querySelector("a"));
const [copyButton, closeButton] = Array.from(dialog.querySelectorAll("button"));

copyButton.onclick = async () => {
  field.select();
  if (await copy(field.value)) {
    copyButton.textContent = say("copied");
  }
};
closeButton.onclick = () => dialog.close();
// The game would take it for its own Ctrl+C.
dialog.addEventListener("copy", (event) => event.stopPropagation());

/**
 * @param {import("./words.js").Sentence} why
 * @param {{text?: string, picture?: string, wayOut?: string}} offer The last two are addresses.
 * @returns {void}
 */
export function offerByHand(why, { text, picture, wayOut }) {
  sentence.textContent = say(why);
  field.value = text ?? "";
  field.hidden = text === undefined;
  field.ariaLabel = say(why);
  copyButton.textContent = say("copy");
  copyButton.hidden = text === undefined;
  image.src = picture ?? "";
  image.hidden = !picture;
  link.href = wayOut ?? "";
  link.textContent = say("openOutside");
  link.hidden = !wayOut;
  closeButton.textContent = say("close");
  dialog.showModal();
  field.select();
}
