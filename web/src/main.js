// Downloads the game and starts it.

import { gameBytes } from "built:facts";
import init, { play } from "built:game";
import { firstFrame } from "./address.js";
import { limitCanvas } from "./canvas.js";
import { explain, lift, showProgress } from "./curtain.js";
import { embedding, isEmbedded, waitForAClick } from "./embedding.js";
import { passInputToFields } from "./fields.js";
import { findFont, fontsInUse } from "./fonts.js";
import { keepInputForTheGame } from "./input.js";
import { focusTheGame } from "./mirror.js";
import { VERSION_FOLDER, fetchModule } from "./modules.js";
import { fetchPackage, setSite } from "./packages.js";
import { makePage, setTheme } from "./page.js";
import { setLanguage } from "./words.js";
import { fetchWorkerCode } from "./workers.js";

/** @returns {Promise<WebAssembly.Module>} */
function downloadTheGame() {
  let downloaded = 0;
  return fetchModule("game.bin", (bytes) => {
    downloaded += bytes;
    showProgress(downloaded / gameBytes);
  });
}

/**
 * Without HTTPS, or with storage forbidden, there is no service worker, and the game goes on.
 * @returns {Promise<void>}
 */
async function keepForOffline() {
  const version = VERSION_FOLDER.pathname.split("/").at(-2);
  await navigator.serviceWorker.register(`offline.js?version=${version}`);
  await navigator.serviceWorker.ready;
  await fetchPackage("Hangul", () => {});
}

/** @returns {Promise<void>} */
async function start() {
  setLanguage(navigator.language);
  setSite(new URL("..", VERSION_FOLDER).href, !isEmbedded);
  if (isEmbedded) {
    setTheme(embedding === "light");
    await waitForAClick();
  }
  const downloading = downloadTheGame().catch(() => null);
  const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
  // The game gets this same context, and draws only a finished, opaque picture into it.
  const graphics = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  if (!graphics) {
    explain("noWebGl");
    return;
  }
  canvas.addEventListener("webglcontextlost", () => explain("lostPicture"));
  limitCanvas(graphics);
  const page = await makePage();
  const module = await downloading;
  if (!module) {
    explain("noDownload");
    return;
  }
  // The line is free while the game starts.
  if (navigator.language.startsWith("ko")) {
    findFont("Hangul");
  }
  keepInputForTheGame();
  passInputToFields();
  Object.assign(globalThis, { babyShark: page });
  await init({ module_or_path: module });
  play();
  await firstFrame;
  await fontsInUse();
  lift();
  // winit has made it a stop of Tab, which the elements over it are in its place.
  canvas.tabIndex = -1;
  focusTheGame();
  if (!isEmbedded) {
    await fetchWorkerCode().catch(() => {});
    await keepForOffline().catch(() => {});
  }
}

addEventListener("error", (event) => {
  if (event.error instanceof WebAssembly.RuntimeError) {
    explain("stopped");
  }
});

start().catch((error) => {
  console.error(error);
  explain("stopped");
});
