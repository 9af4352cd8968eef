// What the game asks of the page. src/platform/web/page.rs is the other side.

import { followHistory, ownSite, showAddress } from "./address.js";
import { canvasSize } from "./canvas.js";
import { deliverTo } from "./deliveries.js";
import { embedding, isEmbedded, makeMemoryStorage } from "./embedding.js";
import { chooseFile, download, onFile } from "./files.js";
import { findFont } from "./fonts.js";
import { setFullScreen } from "./full-screen.js";
import { showMirror } from "./mirror.js";
import { install, protectStorage } from "./persistence.js";
import { copyText, hasShareSheet, shareText } from "./sharing.js";
import { playSound, setMusic, setMusicVolume } from "./sound.js";
import { listTexts, makeClaims, readText, removeText, renameText, writeText } from "./storage.js";
import { setLanguage } from "./words.js";
import { endWork, startWork } from "./workers.js";

/**
 * @param {(json: string) => void} take
 * @returns {void}
 */
function onDelivery(take) {
  deliverTo(take);
  followHistory();
}

/** @returns {Promise<object>} */
async function makeStorage() {
  return { readText, writeText, removeText, renameText, listTexts, protectStorage, ...(await makeClaims()) };
}

/**
 * @param {boolean} isLight
 * @returns {void}
 */
export function setTheme(isLight) {
  document.documentElement.classList.toggle("light", isLight);
}

/** @returns {Promise<object>} */
export async function makePage() {
  return {
    ...(isEmbedded ? makeMemoryStorage() : await makeStorage()),
    install,
    startWork,
    endWork,
    canvasSize,
    chooseFile,
    download,
    onFile,
    onDelivery,
    showAddress,
    ownSite,
    showMirror,
    setFullScreen,
    setTheme,
    copyText,
    shareText,
    hasShareSheet,
    playSound,
    setMusic,
    setMusicVolume,
    setLanguage,
    later: (/** @type {number} */ milliseconds, /** @type {() => void} */ chore) => setTimeout(chore, milliseconds),
    findFont: (/** @type {string} */ script, /** @type {(font?: Uint8Array) => void} */ take) => findFont(script).then(take),
    isWorkedByTouch: () => matchMedia("(pointer: coarse)").matches,
    prefersReducedMotion: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
    locale: () => navigator.language,
    embedding: () => embedding,
  };
}
