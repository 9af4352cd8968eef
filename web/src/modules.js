// Downloads a WebAssembly module of ours, and compiles it as it comes.
//
// Brotli makes a module a third smaller than gzip does. Common hosts only gzip, and Chromium has no
// DecompressionStream for Brotli, so the site brings a decoder.

import loadDecoder, { BrotliStreamResultCode, DecompressStream } from "brotli-dec-wasm/web";

/** The folder of this version of the site. */
export const VERSION_FOLDER = new URL(".", import.meta.url);

const CHUNK_BYTES = 1 << 20;

/**
 * @param {string} name
 * @returns {Promise<Response>}
 */
export async function fetchOwn(name) {
  const response = await fetch(new URL(name, VERSION_FOLDER));
  if (!response.ok) {
    throw new Error(`${name}: ${response.status}`);
  }
  return response;
}

/** @type {Promise<unknown> | undefined} */
let decoderLoaded;

/** @returns {Promise<unknown>} */
function fetchDecoder() {
  decoderLoaded ??= fetchOwn("brotli.wasm").then(async (response) => loadDecoder({ module_or_path: await response.arrayBuffer() }));
  return decoderLoaded;
}

/**
 * @param {Response} response
 * @param {(bytes: number) => void} [count] It is told of each piece that comes.
 * @returns {Promise<ReadableStream<Uint8Array>>}
 */
export async function decompress(response, count) {
  await fetchDecoder();
  const decoder = new DecompressStream();
  const decoding = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, output) {
      count?.(chunk.length);
      let rest = chunk;
      let hasMore = true;
      while (hasMore) {
        const step = decoder.decompress(rest, CHUNK_BYTES);
        output.enqueue(step.buf);
        rest = rest.subarray(step.input_offset);
        hasMore = step.code === BrotliStreamResultCode.NeedsMoreOutput;
        step.free();
      }
    },
    flush: () => decoder.free(),
  });
  return /** @type {ReadableStream} */ (response.body).pipeThrough(decoding);
}

/**
 * @param {string} name
 * @param {(bytes: number) => void} [count]
 * @returns {Promise<WebAssembly.Module>}
 */
export async function fetchModule(name, count) {
  const [response] = await Promise.all([fetchOwn(name), fetchDecoder()]);
  const bytes = await decompress(response, count);
  return WebAssembly.compileStreaming(new Response(bytes, { headers: { "Content-Type": "application/wasm" } }));
}
