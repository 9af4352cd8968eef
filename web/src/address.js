// The part of the address after the #, and the browser's history of it.
//
// An open dialog has an entry of its own in the history, so that Back closes it.

import { deliver } from "./deliveries.js";
import { isEmbedded } from "./embedding.js";

const DIALOG_ENTRY = "dialog";

/** @type {(value: null) => void} */
let noteFrame;

/** The game shows its address at the end of its first frame. */
export const firstFrame = new Promise((resolve) => {
  noteFrame = resolve;
});

/** What the game shows, which the history is brought in line with. */
let shown = { address: "", isNewEntry: false, hasDialog: false };
/** Going back takes a moment, and an entry that is made meanwhile would be lost. */
let isLeavingDialogEntry = false;

/**
 * @param {string} url
 * @returns {string}
 */
function addressIn(url) {
  const written = new URL(url).hash.slice(1);
  try {
    // Some chats write the slash and the colon of an address as escapes.
    return decodeURIComponent(written);
  } catch {
    return written;
  }
}

/** @returns {void} */
function updateHistory() {
  if (shown.address !== addressIn(location.href)) {
    const url = location.pathname + location.search + (shown.address && `#${shown.address}`);
    const isNew = shown.isNewEntry && history.state !== DIALOG_ENTRY;
    history[isNew ? "pushState" : "replaceState"](null, "", url);
  }
  if (shown.hasDialog && history.state !== DIALOG_ENTRY) {
    history.pushState(DIALOG_ENTRY, "");
  } else if (!shown.hasDialog && history.state === DIALOG_ENTRY) {
    isLeavingDialogEntry = true;
    history.back();
  }
}

/** @returns {void} */
function tryToUpdateHistory() {
  try {
    updateHistory();
  } catch {
    // Safari allows only so many changes in a short time, and the next screen puts it right.
  }
}

/**
 * Delivers the address now, and again for Back, Forward and each link that is followed.
 * @returns {void}
 */
export function followHistory() {
  // A reload opens no dialog.
  history.replaceState(null, "");
  // By the time that this is heard, a dialog that closed may have put the old address back.
  addEventListener("hashchange", ({ newURL }) => deliver({ Link: addressIn(newURL) }));
  addEventListener("popstate", () => {
    if (isLeavingDialogEntry) {
      isLeavingDialogEntry = false;
      tryToUpdateHistory();
    } else if (shown.hasDialog) {
      deliver("Back");
    }
  });
  deliver({ Link: addressIn(location.href) });
}

/**
 * @param {string} address
 * @param {boolean} isNewEntry
 * @param {boolean} hasDialog
 * @returns {void}
 */
export function showAddress(address, isNewEntry, hasDialog) {
  noteFrame(null);
  shown = { address, isNewEntry, hasDialog };
  // A frame shares the history of the page round it, whose Back button it must leave alone.
  if (!isLeavingDialogEntry && !isEmbedded) {
    tryToUpdateHistory();
  }
}

/** @returns {string} */
export function ownSite() {
  return location.origin + location.pathname;
}
