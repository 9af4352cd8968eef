// The fonts that the game does not carry. Each is downloaded when its script is first on the screen.

import { decompress } from "./modules.js";
import { fetchPackage } from "./packages.js";

/** @type {Map<string, Promise<Uint8Array | undefined>>} */
const sought = new Map();

/**
 * @param {string} script
 * @returns {Promise<Uint8Array>}
 */
async function download(script) {
  const [packed] = Object.values(await fetchPackage(script, () => {}));
  const font = await decompress(new Response(packed));
  return new Uint8Array(await new Response(font).arrayBuffer());
}

/**
 * @param {string} script A `Script` of src/art/fonts.rs.
 * @returns {Promise<Uint8Array | undefined>}
 */
export function findFont(script) {
  const font = sought.get(script) ?? download(script).catch(() => undefined);
  sought.set(script, font);
  return font;
}

/** @returns {Promise<Uint8Array[]>} Those that have been asked for, once they have come. */
export async function fontsInUse() {
  const fonts = await Promise.all(sought.values());
  return fonts.filter((font) => font !== undefined);
}
