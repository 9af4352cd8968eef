// The part of the address after the #, and the browser's history of it.

/** @type {(value: null) => void} */
let noteFrame;

/** The game shows its address at the end of its first frame. */
export const firstFrame = new Promise((resolve) => {
  noteFrame = resolve;
});

/** @returns {string} */
function presentAddress() {
  const written = location.hash.slice(1);
  try {
    // Some chats write the slash and the colon of an address as escapes.
    return decodeURIComponent(written);
  } catch {
    return written;
  }
}

/**
 * @param {(link: string) => void} takeLink Called now, and for Back, Forward and each link followed.
 * @returns {void}
 */
export function onLink(takeLink) {
  addEventListener("hashchange", () => takeLink(presentAddress()));
  takeLink(presentAddress());
}

/**
 * @param {string} address
 * @param {boolean} isNewEntry
 * @returns {void}
 */
export function showAddress(address, isNewEntry) {
  noteFrame(null);
  if (address === presentAddress()) {
    return;
  }
  const url = location.pathname + location.search + (address && `#${address}`);
  try {
    history[isNewEntry ? "pushState" : "replaceState"](null, "", url);
  } catch {
    // Safari allows only so many changes in a short time, and the next screen puts it right.
  }
}

/** @returns {string} */
export function ownSite() {
  return location.origin + location.pathname;
}
