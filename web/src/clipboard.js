// Writing to the clipboard, which a browser may refuse.

/**
 * A page that is served without HTTPS, as in a classroom, has only this older way.
 * @param {string} text
 * @returns {boolean}
 */
function copyByCommand(text) {
  let wasFilled = false;
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    // The game would take it for Ctrl+C.
    event.stopPropagation();
    wasFilled = true;
  };
  addEventListener("copy", fill, true);
  const wasAllowed = document.execCommand("copy");
  removeEventListener("copy", fill, true);
  return wasAllowed && wasFilled;
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} Whether it is on the clipboard.
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}
