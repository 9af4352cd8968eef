// Fetches a runtime from this site, and keeps it for the next time. tools/runtimes.js packs them.

/** @typedef {{path: string, size: number}} Part */
/** @typedef {Record<string, Part[]>} Runtime Each file, gzipped and cut into parts. */

const FILES = new URL("../../", import.meta.url);
const SITE = new URL("../", FILES);
/** Not a name of the service worker's, because a runtime outlasts many versions of the game. */
const CACHE = `baby-shark-runtimes ${SITE}`;
const SILENCE_MILLISECONDS = 60_000;
const TELL_EVERY_BYTES = 1 << 18;

/**
 * @param {URL} url
 * @param {(bytes: number) => void} [count]
 * @returns {Promise<Blob>}
 */
export async function download(url, count) {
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
      count?.(chunk.value.length);
      chunks.push(chunk.value);
    }
    return new Blob(chunks);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Opens the cache, and drops what this version has no use for. It fails if storage is forbidden.
 * @param {Runtime[]} runtimes
 * @returns {Promise<Cache>}
 */
async function openCache(runtimes) {
  const cache = await caches.open(CACHE);
  const wanted = runtimes.flatMap((runtime) => Object.values(runtime).flat()).map(({ path }) => SITE + path);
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
 * @returns {Promise<Record<string, Blob>>} Its files, still gzipped.
 */
export async function fetchRuntime(name, progress) {
  /** @type {Record<string, Runtime>} */
  const runtimes = JSON.parse(await (await download(new URL("runtimes.json", FILES))).text());
  const cache = await openCache(Object.values(runtimes)).catch(() => null);
  const parts = Object.values(runtimes[name]).flat();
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
    const url = new URL(path, SITE);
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

  /** @type {Record<string, Blob>} */
  const files = {};
  for (const [file, itsParts] of Object.entries(runtimes[name])) {
    const blobs = [];
    for (const part of itsParts) {
      blobs.push(await fetchPart(part));
    }
    files[file] = new Blob(blobs);
  }
  return files;
}
