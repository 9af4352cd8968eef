// Guards what is stored against the browser's own tidying up.
//
// Safari erases a site's storage after seven days without a visit, unless the site is installed,
// and any browser may erase storage that is not persistent when the disk is full.

import { deliver } from "./deliveries.js";
import { ifAllowed } from "./storage.js";

const LAST_OFFER = "baby-shark-last-offer";
const BETWEEN_OFFERS_MILLISECONDS = 7 * 24 * 3600 * 1000;

/** @type {(Event & {prompt?: () => unknown}) | undefined} Chromium's way to install. */
let installer;
addEventListener("beforeinstallprompt", (event) => (installer = event));

/** @returns {Promise<boolean>} Whether the browser promises to keep the storage. */
async function persist() {
  try {
    return (await navigator.storage.persisted()) || (await navigator.storage.persist());
  } catch {
    // There is no such promise without HTTPS.
    return false;
  }
}

/** @returns {"ByButton" | "FromShareMenu" | "Not"} */
function howToInstall() {
  if (installer) {
    return "ByButton";
  }
  return "standalone" in navigator ? "FromShareMenu" : "Not";
}

/**
 * The game calls it once the person has something to lose.
 * @returns {Promise<void>}
 */
export async function protectStorage() {
  const sinceOffer = Date.now() - Number(ifAllowed(() => localStorage.getItem(LAST_OFFER)));
  // Firefox asks the person, who is not to be asked on each visit.
  if (sinceOffer < BETWEEN_OFFERS_MILLISECONDS) {
    return;
  }
  const isSafe = (await persist()) || matchMedia("(display-mode: standalone)").matches;
  if (!isSafe) {
    ifAllowed(() => localStorage.setItem(LAST_OFFER, String(Date.now())));
    deliver({ StorageAtRisk: howToInstall() });
  }
}

/** @returns {void} */
export function install() {
  installer?.prompt?.();
  installer = undefined;
  // An installed site is granted what was refused before.
  addEventListener("appinstalled", persist, { once: true });
}
