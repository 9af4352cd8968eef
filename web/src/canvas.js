// Keeps the canvas within what the device can draw. Asking for more ends the game.

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));

/** In the page's pixels. */
let longestSide = Infinity;

/**
 * @param {WebGL2RenderingContext} graphics Any context of this device.
 * @returns {void}
 */
export function limitCanvas(graphics) {
  const limits = [graphics.MAX_TEXTURE_SIZE, graphics.MAX_RENDERBUFFER_SIZE];
  const mostPixels = Math.min(...limits.map((limit) => graphics.getParameter(limit)));
  const limit = () => {
    // One less, since the browser rounds each edge to a whole pixel.
    longestSide = Math.floor((mostPixels - 1) / devicePixelRatio);
    canvas.style.setProperty("--longest-side", `${longestSide}px`);
    // Zooming, or a move to another screen, changes the ratio.
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", limit, { once: true });
  };
  limit();
}

/** @returns {Uint16Array} Its width and height, once it fills the page. */
export function canvasSize() {
  return Uint16Array.of(Math.min(innerWidth, longestSide), Math.min(innerHeight, longestSide));
}
