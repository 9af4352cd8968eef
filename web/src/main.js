// Downloads the game and starts it.

import init, { play } from "../baby-shark.js";
import { firstFrame } from "./address.js";
import { limitCanvas } from "./canvas.js";
import { ensureClipboard } from "./clipboard.js";
import { explain, lift, showProgress } from "./curtain.js";
import { keepInputForTheGame } from "./input.js";
import { makePage } from "./page.js";

const GAME = "baby-shark_bg.wasm";
const FONT = "hangul.otf";

/** The folder of this version of the site. */
const FILES = new URL("../", import.meta.url);

let downloaded = 0;

/**
 * @param {string} name
 * @param {number} total The bytes of all that is being downloaded.
 * @returns {Promise<ArrayBuffer>}
 */
async function download(name, total) {
  const response = await fetch(new URL(name, FILES));
  if (!response.ok || !response.body) {
    throw new Error(`${name}: ${response.status}`);
  }
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, stream) {
      downloaded += chunk.length;
      showProgress(downloaded / total);
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

/** @returns {Promise<ArrayBuffer[]>} */
async function downloadAll() {
  // From the build, because a server that compresses gives the wrong length.
  const sizes = await (await fetch(new URL("sizes.json", FILES))).json();
  return Promise.all([GAME, FONT].map((name) => download(name, sizes[GAME] + sizes[FONT])));
}

/**
 * Without HTTPS, or with storage forbidden, there is no service worker, and the game goes on.
 * @returns {Promise<void>}
 */
async function keepForOffline() {
  const version = FILES.pathname.split("/").at(-2);
  await navigator.serviceWorker.register(`offline.js?version=${version}`);
}

/** @returns {Promise<void>} */
async function start() {
  const graphics = document.createElement("canvas").getContext("webgl2");
  if (!graphics) {
    explain("noWebGl");
    return;
  }
  limitCanvas(graphics);
  const files = await downloadAll().catch(() => null);
  if (!files) {
    explain("noDownload");
    return;
  }
  const [game, font] = files;
  const module = await WebAssembly.compile(game);
  const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
  canvas.addEventListener("webglcontextlost", () => explain("lostPicture"));
  keepInputForTheGame(canvas);
  ensureClipboard();
  Object.assign(globalThis, { babyShark: await makePage(module, new Uint8Array(font)) });
  await init({ module_or_path: module });
  play();
  await firstFrame;
  lift();
  canvas.focus();
  keepForOffline().catch(() => {});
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
