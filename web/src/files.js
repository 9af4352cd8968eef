// Files in and out.

import { offerByHand } from "./by-hand.js";

/** One byte past the limit of an input is enough for the game to refuse it. */
const MOST_BYTES = (64 << 20) + 1;

/** @type {(name: string, bytes: Uint8Array) => void} */
let takeFile = () => {};

/**
 * @param {File | undefined} file
 * @returns {Promise<void>}
 */
async function deliver(file) {
  if (file) {
    takeFile(file.name, new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
  }
}

/**
 * @param {typeof takeFile} fileTaker
 * @returns {void}
 */
export function onFile(fileTaker) {
  takeFile = fileTaker;
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    deliver(event.dataTransfer?.files[0]);
  });
}

/** @returns {void} */
export function chooseFile() {
  // An iPhone may forget one that is not in the page.
  const input = /** @type {HTMLInputElement} */ (document.getElementById("file"));
  // Or the same file could not be chosen twice.
  input.value = "";
  input.onchange = () => deliver(input.files?.[0]);
  input.click();
}

/**
 * The browsers inside KakaoTalk and Naver ignore a download that a page has made itself.
 * @returns {string | undefined} In one of those, a link that opens this page in the phone's own browser.
 */
function wayOutOfTheApp() {
  const { userAgent } = navigator;
  if (userAgent.includes("KAKAOTALK")) {
    return `kakaotalk://web/openExternal?url=${encodeURIComponent(location.href)}`;
  }
  if (!userAgent.includes("NAVER(inapp")) {
    return undefined;
  }
  const [, scheme, rest] = /** @type {string[]} */ (location.href.match(/^(\w+):(.*)/));
  return userAgent.includes("Android") ? `intent:${rest}#Intent;scheme=${scheme};end` : `x-safari-${location.href}`;
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 * @param {string} wayOut
 * @returns {void}
 */
function offerInstead(name, bytes, wayOut) {
  const pictureType = name.match(/\.(gif|png)$/)?.[1];
  if (!pictureType) {
    offerByHand("textNotSaved", { text: new TextDecoder().decode(bytes), wayOut });
    return;
  }
  // The app cannot fetch a blob's address, so the picture is written into its own.
  const reader = new FileReader();
  reader.onload = () => offerByHand("pictureNotSaved", { picture: String(reader.result), wayOut });
  reader.readAsDataURL(new Blob([bytes.slice()], { type: `image/${pictureType}` }));
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 * @returns {boolean} Whether this browser saves downloads.
 */
export function download(name, bytes) {
  const wayOut = wayOutOfTheApp();
  if (wayOut) {
    offerInstead(name, bytes, wayOut);
    return false;
  }
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([bytes.slice()]));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return true;
}
