// What the game asks of the page. src/platform/web/page.rs is the other side.

import { onLink, ownSite, showAddress } from "./address.js";
import { canvasSize } from "./canvas.js";
import { onTyping, showFields } from "./fields.js";
import { chooseFile, download, onFile } from "./files.js";
import { playSound } from "./sound.js";
import { listTexts, makeClaims, readText, removeText, renameText, writeText } from "./storage.js";
import { makeWorkers } from "./workers.js";

/**
 * @param {WebAssembly.Module} module
 * @param {Uint8Array} font
 * @returns {Promise<object>}
 */
export async function makePage(module, font) {
  return {
    readText,
    writeText,
    removeText,
    renameText,
    listTexts,
    ...(await makeClaims()),
    ...makeWorkers(module, font),
    canvasSize,
    chooseFile,
    download,
    onFile,
    onLink,
    showAddress,
    ownSite,
    showFields,
    onTyping,
    playSound,
    later: (/** @type {number} */ milliseconds, /** @type {() => void} */ chore) => setTimeout(chore, milliseconds),
    hangulFont: () => font,
    isWorkedByTouch: () => matchMedia("(pointer: coarse)").matches,
    locale: () => navigator.language,
    logFilter: () => new URLSearchParams(location.search).get("log"),
  };
}
