// Shares the keys and the pointer between the game and the browser.

import { isEmbedded } from "./embedding.js";

/** With Ctrl or Cmd these stay the browser's: the clipboard, reloading, the address bar and zooming. */
const BROWSERS_OWN = ["KeyC", "KeyX", "KeyV", "KeyR", "KeyL", "Equal", "Minus"];

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
const mirror = /** @type {HTMLElement} */ (document.getElementById("mirror"));

/**
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isForTheBrowser(event) {
  const hasCommand = event.ctrlKey || event.metaKey;
  if (isEmbedded && (hasCommand || event.altKey || ["PageUp", "PageDown"].includes(event.key))) {
    return true;
  }
  // It would open the browser's tools.
  const isCopyAsText = event.shiftKey && event.code === "KeyC";
  return (hasCommand && BROWSERS_OWN.includes(event.code) && !isCopyAsText) || ["F5", "F11", "F12"].includes(event.code);
}

/**
 * @param {EventTarget | null} target
 * @returns {target is HTMLElement}
 */
function isWidget(target) {
  return target instanceof HTMLElement && target.classList.contains("widget");
}

/**
 * The game listens to its canvas alone.
 * @param {KeyboardEvent} event
 * @returns {void}
 */
function passOnKey(event) {
  const pressesAButton = event.target instanceof HTMLButtonElement && [" ", "Enter"].includes(event.key) && !event.ctrlKey && !event.metaKey;
  // A release always goes on, so that no key stays down.
  if (!isWidget(event.target) || (event.type === "keydown" && (pressesAButton || event.key === "Tab"))) {
    return;
  }
  const { key, code, location, repeat, shiftKey, ctrlKey, altKey, metaKey } = event;
  const copy = new KeyboardEvent(event.type, { key, code, location, repeat, shiftKey, ctrlKey, altKey, metaKey, cancelable: true });
  if (!canvas.dispatchEvent(copy)) {
    event.preventDefault();
  }
}

/**
 * It has to be called before the game starts, so that it hears each event first.
 * @returns {void}
 */
export function keepInputForTheGame() {
  canvas.addEventListener("keydown", (event) => {
    // Tab goes through the page's elements, and the game follows.
    if (event.key === "Tab") {
      event.stopImmediatePropagation();
    } else if (!isForTheBrowser(event)) {
      event.preventDefault();
    }
  });
  mirror.addEventListener("keydown", passOnKey);
  mirror.addEventListener("keyup", passOnKey);
  // To the game, an element over one of its widgets is a part of its window.
  mirror.addEventListener("focusin", ({ target }) => isWidget(target) && canvas.dispatchEvent(new FocusEvent("focus")));
  mirror.addEventListener("focusout", ({ target, relatedTarget }) => {
    if (isWidget(target) && !isWidget(relatedTarget) && relatedTarget !== canvas) {
      canvas.dispatchEvent(new FocusEvent("blur"));
    }
  });
  canvas.addEventListener("blur", (event) => isWidget(event.relatedTarget) && event.stopImmediatePropagation());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // Within another page, the wheel scrolls that page.
  canvas.addEventListener("wheel", (event) => (isEmbedded ? event.stopImmediatePropagation() : event.preventDefault()), { passive: false });
  canvas.addEventListener("pointerdown", () => canvas.focus({ preventScroll: true }));
}
