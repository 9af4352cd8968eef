// Puts the fonts and the languages' runtimes into the site, for src/packages.js to fetch.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compressOnce, digest } from "./compress.js";

/** Common hosts refuse a file of more than 25 MB, and a broken download loses one part at most. */
const PART_BYTES = 8_000_000;

/** @type {Record<string, {folder: string, from: string, files: string[]}>} A font is named after its script. */
const PACKAGES = {
  Hangul: { folder: "fonts", from: "pretendard/dist/public/static", files: ["Pretendard-Regular.otf"] },
  Han: { folder: "fonts", from: "pretendard-jp/dist/public/static", files: ["PretendardJP-Regular.otf"] },
  Emoji: { folder: "fonts", from: "@expo-google-fonts/noto-emoji/400Regular", files: ["NotoEmoji_400Regular.ttf"] },
  pyodide: {
    folder: "runtimes/pyodide",
    from: "pyodide",
    files: ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"],
  },
  clang: {
    folder: "runtimes/clang",
    from: "@yowasp/clang/gen",
    files: ["bundle.js", "llvm-resources.tar", ...["", "2", "3", "4"].map((number) => `llvm.core${number}.wasm`)],
  },
};

/** @typedef {{path: string, size: number}} Part */

/**
 * @param {string} site
 * @param {string} stem The start of each part's path.
 * @param {Buffer} bytes
 * @returns {Part[]}
 */
function writeParts(site, stem, bytes) {
  const parts = [];
  for (let start = 0; start < bytes.length; start += PART_BYTES) {
    const part = bytes.subarray(start, start + PART_BYTES);
    // Named after its contents, so no cache can mix versions. Some hosts would unpack a ".gz".
    const path = `${stem}-${digest(part)}.bin`;
    writeFileSync(join(site, path), part);
    parts.push({ path, size: part.length });
  }
  return parts;
}

/**
 * @param {string} site
 * @returns {Record<string, Record<string, Part[]>>} The parts of each file of each package.
 */
export function writePackages(site) {
  /** @type {Record<string, Record<string, Part[]>>} */
  const list = {};
  for (const [name, { folder, from, files }] of Object.entries(PACKAGES)) {
    mkdirSync(join(site, folder), { recursive: true });
    list[name] = {};
    for (const file of files) {
      const bytes = readFileSync(new URL(`../node_modules/${from}/${file}`, import.meta.url));
      // A sandbox has only the browser's own decoder.
      const packed = compressOnce(bytes, folder === "fonts" ? "brotli" : "gzip");
      list[name][file] = writeParts(site, `${folder}/${file}`, packed);
    }
  }
  return list;
}
