// Finishes the site in the folder that is named: lists its files, names their folder after their
// contents, and writes the page that points there. It fails if they gzip to more than a given size.

import { createHash } from "node:crypto";
import { readFileSync, readdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const [site, mostBytes] = process.argv.slice(2);
const folder = join(site, "files");
const page = readFileSync(new URL("../index.html", import.meta.url), "utf8");

const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
const files = names.filter((name) => statSync(join(folder, name)).isFile());
const hash = createHash("sha256").update(page);
/** @type {Record<string, number>} */
const sizes = {};
let gzipped = 0;
for (const name of files) {
  const bytes = readFileSync(join(folder, name));
  hash.update(name).update(bytes);
  sizes[name] = bytes.length;
  gzipped += mostBytes ? gzipSync(bytes).length : 0;
}

const version = hash.digest("hex").slice(0, 12);
for (const place of [site, folder]) {
  writeFileSync(join(place, "index.html"), page.replaceAll("VERSION/", `${version}/`));
}
writeFileSync(join(folder, "sizes.json"), JSON.stringify(sizes));
renameSync(folder, join(site, version));

if (mostBytes) {
  console.log(`${gzipped} bytes gzipped before the first frame, of ${mostBytes} allowed`);
  process.exitCode = gzipped > Number(mostBytes) ? 1 : 0;
}
