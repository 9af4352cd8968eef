// Fetches a font or a language's runtime from this site, and keeps it for the next time.
// tools/packages.js packs them, outside the folder of any one version of the site.

import { packages } from "built:facts";

/** @typedef {{path: string, size: number}} Part */

const SILENCE_MILLISECONDS = 60_000;
const TELL_EVERY_BYTES = 1 << 18;

let site = "";
let mayKeep = true;

/**
 * A worker is started from a text, and so cannot tell by its own address.
 * @param {string} address Of the site's folder.
 * @param {boolean} [keeps] Whether a package may be stored.
 * @returns {void}
 */
export function setSite(address, keeps = true) {
  site = address;
  mayKeep = keeps;
}

/**
 * @param {string} url
 * @param {(bytes: number) => void} count
 * @returns {Promise<Blob>}
 */
async function download(url, count) {
  const stalled = new AbortController();
  let timer = setTimeout(() => stalled.abort(), SILENCE_MILLISECONDS);
  try {
    const response = await fetch(url, { signal: stalled.signal });
    if (!response.ok || !response.body) {
      throw new Error(`${url}: ${response.status}`);
    }
    const chunks = [];
    const reader = response.body.getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(() => stalled.abort(), SILENCE_MILLISECONDS);
      count(chunk.value.length);
      chunks.push(chunk.value);
    }
    return new Blob(chunks);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Opens the cache, and drops what this version has no use for. It fails if storage is forbidden.
 * @returns {Promise<Cache>}
 */
async function openCache() {
  // Not a name of the service worker's, because a package outlasts many versions of the game.
  const cache = await caches.open(`baby-shark-runtimes ${site}`);
  const parts = Object.values(packages).flatMap((files) => Object.values(files).flat());
  const wanted = parts.map(({ path }) => site + path);
  for (const request of await cache.keys()) {
    if (!wanted.includes(request.url)) {
      await cache.delete(request);
    }
  }
  return cache;
}

/**
 * @param {string} name
 * @param {(done: number, total: number) => void} progress It is not called if all was kept.
 * @returns {Promise<Record<string, ArrayBuffer>>} Its files, still compressed. In Safari a sandbox could not read a Blob.
 */
export async function fetchPackage(name, progress) {
  const cache = mayKeep ? await openCache().catch(() => null) : null;
  const parts = Object.values(packages[name]).flat();
  const total = parts.reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  let told = -Infinity;

  /** @type {(bytes: number) => void} */
  function count(bytes) {
    done += bytes;
    if (done >= told + TELL_EVERY_BYTES || done === total) {
      told = done;
      progress(Math.min(done, total), total);
    }
  }

  /** @type {(part: Part) => Promise<Blob>} */
  async function fetchPart({ path, size }) {
    const url = site + path;
    const kept = await cache?.match(url).then((response) => response?.blob()).catch(() => null);
    if (kept?.size === size) {
      done += size;
      return kept;
    }
    count(0);
    const blob = await download(url, count);
    // Some hosts answer with a page of their own in place of a missing file.
    if (blob.size !== size) {
      throw new Error(`${url}: ${blob.size} bytes`);
    }
    await cache?.put(url, new Response(blob)).catch(() => {});
    return blob;
  }

  /** @type {Record<string, ArrayBuffer>} */
  const files = {};
  for (const [file, itsParts] of Object.entries(packages[name])) {
    const blobs = [];
    for (const part of itsParts) {
      blobs.push(await fetchPart(part));
    }
    files[file] = await new Blob(blobs).arrayBuffer();
  }
  return files;
}
