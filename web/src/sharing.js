// Text on its way to other people: by the clipboard, or by the phone's share sheet.

import { offerByHand } from "./by-hand.js";
import { copy } from "./clipboard.js";
import { deliver } from "./deliveries.js";

/**
 * @param {string} text
 * @param {string} confirmation What the game says if it worked.
 * @returns {Promise<void>}
 */
export async function copyText(text, confirmation) {
  if (await copy(text)) {
    deliver({ Copied: confirmation });
  } else {
    offerByHand("notCopied", { text });
  }
}

/** @returns {boolean} */
export function hasShareSheet() {
  return "share" in navigator;
}

/**
 * @param {string} text
 * @param {string} confirmation For when the sheet is refused, and the text is copied instead.
 * @returns {Promise<void>}
 */
export async function shareText(text, confirmation) {
  try {
    await navigator.share(/^https?:\S+$/.test(text) ? { url: text } : { text });
  } catch (error) {
    const wasCalledOff = error instanceof DOMException && error.name === "AbortError";
    if (!wasCalledOff) {
      await copyText(text, confirmation);
    }
  }
}
