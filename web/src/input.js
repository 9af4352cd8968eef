// Shares the keys and the pointer between the game and the browser.

/** With Ctrl or Cmd these stay the browser's: the clipboard, reloading, and the address bar. */
const BROWSERS_OWN = ["KeyC", "KeyX", "KeyV", "KeyR", "KeyL"];

/**
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isForTheBrowser(event) {
  const isShortcut = (event.ctrlKey || event.metaKey) && BROWSERS_OWN.includes(event.code);
  // It would open the browser's tools.
  const isCopyAsText = event.shiftKey && event.code === "KeyC";
  return (isShortcut && !isCopyAsText) || ["F5", "F11", "F12"].includes(event.code);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @returns {void}
 */
export function keepInputForTheGame(canvas) {
  canvas.addEventListener("keydown", (event) => {
    if (!isForTheBrowser(event)) {
      event.preventDefault();
    }
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => event.preventDefault(), { passive: false });
  canvas.addEventListener("pointerdown", () => canvas.focus());
}
