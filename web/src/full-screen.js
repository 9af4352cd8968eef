// The whole screen, for a presentation. Where a browser refuses, as on an iPhone, the page has to do.

import { deliver } from "./deliveries.js";

/**
 * @param {boolean} isFull
 * @returns {void}
 */
export function setFullScreen(isFull) {
  if (isFull) {
    document.documentElement.requestFullscreen?.().catch(() => {});
  } else if (document.fullscreenElement) {
    document.exitFullscreen().catch(() => {});
  }
}

// The browser keeps the Escape that ends it.
document.addEventListener("fullscreenchange", () => document.fullscreenElement || deliver("LeftFullScreen"));
