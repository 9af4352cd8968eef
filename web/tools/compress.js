// Compression, whose results are kept from one build to the next.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";

const KEPT = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "baby-shark", "compressed");

/** @type {(bytes: Buffer) => string} */
export const digest = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 12);

/**
 * @param {Buffer} bytes
 * @param {boolean} isQuick A quick one is larger, and takes a second where the other takes a minute.
 * @returns {Buffer}
 */
export function brotli(bytes, isQuick) {
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: isQuick ? 1 : constants.BROTLI_MAX_QUALITY,
    [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS,
  };
  return brotliCompressSync(bytes, { params });
}

/**
 * For a file that seldom changes.
 * @param {Buffer} bytes
 * @param {"gzip" | "brotli"} method
 * @returns {Buffer}
 */
export function compressOnce(bytes, method) {
  const path = join(KEPT, `${digest(bytes)}.${method}`);
  if (!existsSync(path)) {
    mkdirSync(KEPT, { recursive: true });
    // So that a build that is stopped leaves no half of a file.
    writeFileSync(`${path}.${process.pid}`, method === "gzip" ? gzipSync(bytes) : brotli(bytes, false));
    renameSync(`${path}.${process.pid}`, path);
  }
  return readFileSync(path);
}
