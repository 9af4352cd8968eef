// Puts the site together: `site.js BINDINGS SITE [--quick]`, where BINDINGS holds wasm-bindgen's output.
//
// The game goes into a folder that is named after its contents, so no cache can mix two versions.

import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { bundle } from "./bundle.js";
import { brotli, digest } from "./compress.js";
import { writePackages } from "./packages.js";
import { drawPictures } from "./pictures.js";

const MOST_BYTES_BEFORE_THE_FIRST_FRAME = 6_000_000;
const AFTER_THE_FIRST_FRAME = ["worker.js", "work.bin", "editor.js"];

const [bindings, site] = process.argv.slice(2, 4).map((path) => resolve(path));
const isQuick = process.argv.includes("--quick");
const own = (/** @type {string} */ path) => new URL(`../${path}`, import.meta.url);

/** @type {(name: string) => Buffer} */
function packModule(name) {
  const bytes = readFileSync(join(bindings, `${name}_bg.wasm`));
  if (!isQuick && bytes.includes(`${homedir()}/`)) {
    throw new Error(`${name} holds a path in ${homedir()}`);
  }
  return brotli(bytes, isQuick);
}

rmSync(site, { recursive: true, force: true });
const game = packModule("game");
const packages = writePackages(site);
/** @type {Record<string, Buffer>} */
const files = {
  "game.bin": game,
  "work.bin": packModule("work"),
  "brotli.wasm": readFileSync(own("node_modules/brotli-dec-wasm/pkg/brotli_dec_wasm_bg.wasm")),
  "logo.svg": readFileSync(own("../assets/art/logo.svg")),
  ...(await bundle(bindings, { gameBytes: game.length, packages })),
};

// Most chats show a card only if its address is whole.
const address = process.env.SITE_ADDRESS?.replace(/\/?$/, "/") ?? "";
const template = readFileSync(own("index.html"), "utf8").replace("SITE/", address);
const version = digest(Buffer.concat([Buffer.from(template), ...Object.values(files)]));
files["index.html"] = Buffer.from(template.replaceAll("VERSION/", `${version}/`));

mkdirSync(join(site, version));
for (const [name, bytes] of Object.entries(files)) {
  writeFileSync(join(site, version, name), bytes);
}
writeFileSync(join(site, version, "files.json"), JSON.stringify(Object.keys(files)));
writeFileSync(join(site, "index.html"), files["index.html"]);
for (const path of ["manifest.json", "offline/offline.js", "../LICENSE-MIT", "../LICENSE-APACHE"]) {
  copyFileSync(own(path), join(site, basename(path)));
}
for (const [name, png] of Object.entries(await drawPictures())) {
  writeFileSync(join(site, name), png);
}

if (!isQuick) {
  const first = Object.keys(files).filter((name) => !AFTER_THE_FIRST_FRAME.includes(name));
  const bytes = first.reduce((sum, name) => sum + gzipSync(files[name]).length, 0);
  console.log(`${bytes} bytes before the first frame, of ${MOST_BYTES_BEFORE_THE_FIRST_FRAME} allowed`);
  process.exitCode = bytes > MOST_BYTES_BEFORE_THE_FIRST_FRAME ? 1 : 0;
}
