// A page that is served without HTTPS, as in a classroom, has no navigator.clipboard.

/**
 * @param {string} text
 * @returns {Promise<void>}
 */
async function writeText(text) {
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    // The game would take it for Ctrl+C.
    event.stopPropagation();
  };
  addEventListener("copy", fill, true);
  document.execCommand("copy");
  removeEventListener("copy", fill, true);
}

/** @returns {void} */
export function ensureClipboard() {
  if (!navigator.clipboard) {
    Object.defineProperty(navigator, "clipboard", { value: { writeText } });
  }
}
