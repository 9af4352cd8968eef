// Downloads the game and starts it.

import init, { play } from "../baby-shark.js";
import sizes from "../sizes.js";
import { ensureClipboard } from "./clipboard.js";
import { explain, lift, showProgress } from "./curtain.js";
import { keepInputForTheGame } from "./input.js";
import { makePage } from "./page.js";

const GAME = "baby-shark_bg.wasm";
const FONT = "hangul.otf";

let downloaded = 0;

/**
 * The sizes come from the build, because a server that compresses gives the wrong length.
 * @param {string} name
 * @returns {Promise<ArrayBuffer>}
 */
async function download(name) {
  const response = await fetch(name);
  if (!response.ok || !response.body) {
    throw new Error(`${name}: ${response.status}`);
  }
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, stream) {
      downloaded += chunk.length;
      showProgress(downloaded / (sizes[GAME] + sizes[FONT]));
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

/** @returns {Promise<void>} */
async function start() {
  if (!document.createElement("canvas").getContext("webgl2")) {
    explain("noWebGl");
    return;
  }
  const files = await Promise.all([download(GAME), download(FONT)]).catch(() => null);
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
  lift();
  canvas.focus();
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
