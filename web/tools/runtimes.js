// Puts the languages' runtimes into the site that is named, outside the game's own folder, and lists
// them there for src/check/downloads.js. What it has compressed it keeps in a second folder.

import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/** Common hosts refuse a file of more than 25 MB, and a broken download loses one part at most. */
const PART_BYTES = 8_000_000;

const RUNTIMES = {
  pyodide: {
    from: "pyodide",
    files: ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"],
  },
  clang: {
    from: "@yowasp/clang/gen",
    files: ["bundle.js", "llvm-resources.tar", ...["", "2", "3", "4"].map((number) => `llvm.core${number}.wasm`)],
  },
};

const [site, kept] = process.argv.slice(2);
const digest = (/** @type {Buffer} */ bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 12);

/** @type {(bytes: Buffer) => Buffer} */
function compress(bytes) {
  const path = join(kept, `${digest(bytes)}.gz`);
  if (!existsSync(path)) {
    mkdirSync(kept, { recursive: true });
    // So that a build that is stopped leaves no half of a file.
    writeFileSync(`${path}.${process.pid}`, gzipSync(bytes));
    renameSync(`${path}.${process.pid}`, path);
  }
  return readFileSync(path);
}

rmSync(join(site, "runtimes"), { recursive: true, force: true });
/** @type {Record<string, Record<string, {path: string, size: number}[]>>} */
const list = {};
for (const [name, { from, files }] of Object.entries(RUNTIMES)) {
  const folder = `runtimes/${name}`;
  cpSync(new URL(`../licences/${name}`, import.meta.url), join(site, folder), { recursive: true });
  list[name] = {};
  for (const file of files) {
    const packed = compress(readFileSync(new URL(`../node_modules/${from}/${file}`, import.meta.url)));
    list[name][file] = [];
    for (let start = 0; start < packed.length; start += PART_BYTES) {
      const part = packed.subarray(start, start + PART_BYTES);
      // Named after its contents, so no cache can mix versions. Some hosts would unpack a ".gz".
      const path = `${folder}/${file}-${digest(part)}.bin`;
      writeFileSync(join(site, path), part);
      list[name][file].push({ path, size: part.length });
    }
  }
}
writeFileSync(join(site, "files", "runtimes.json"), JSON.stringify(list));
