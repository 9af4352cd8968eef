// A sandbox from the inside: the script of its worker, which passes each call on to a runner.
//
// The files of this folder arrive as text and have no address, so none can import another.
// Every runner exports `start(tools)`. One that compiles exports `compile(source, name, megabytes, standard)`,
// and one that runs exports `reset(code, input, inputFiles, megabytes)` and `run()`. Only `run` is timed.

/** @typedef {{code?: unknown, errors?: string, warnings?: string}} Compiled */

/**
 * @typedef {object} Ending
 * @property {string} [failure]
 * @property {boolean} [isOutOfMemory]
 * @property {boolean} [isSpent] Whether the next run needs a new worker.
 */

/**
 * @typedef {object} Tools
 * @property {typeof write} write
 * @property {(name: string) => Promise<any>} load Imports one of the texts, or of the runtime's files.
 * @property {Record<string, string>} texts
 * @property {unknown} snapshot
 */

/** Where a runtime believes that its files are. */
const FOLDER = "file:///runtime/";
/** So many writes go out one by one, so that they arrive even if the program then hangs. */
const PROMPT_WRITES = 5000;
const BATCH_BYTES = 1 << 16;
const BATCH_MILLISECONDS = 10;

/** @type {(message: unknown) => void} */
let post;
/** @type {Record<string, (...args: any[]) => unknown>} */
let runner;
let writes = 0;
let lastFlush = 0;
const unsent = {
  1: { bytes: new Uint8Array(BATCH_BYTES), size: 0 },
  2: { bytes: new Uint8Array(BATCH_BYTES), size: 0 },
};
const now = performance.now.bind(performance);

/** @returns {void} */
function flush() {
  for (const stream of /** @type {const} */ ([1, 2])) {
    const batch = unsent[stream];
    if (batch.size > 0) {
      post({ stream, bytes: batch.bytes.slice(0, batch.size) });
      batch.size = 0;
    }
  }
  lastFlush = now();
}

/**
 * @param {1 | 2} stream
 * @param {Uint8Array} bytes
 * @returns {void}
 */
function write(stream, bytes) {
  const batch = unsent[stream];
  for (let start = 0; start < bytes.length; start += BATCH_BYTES) {
    const piece = bytes.subarray(start, start + BATCH_BYTES);
    if (batch.size + piece.length > BATCH_BYTES) {
      flush();
    }
    batch.bytes.set(piece, batch.size);
    batch.size += piece.length;
  }
  writes += 1;
  if (writes <= PROMPT_WRITES || now() - lastFlush > BATCH_MILLISECONDS) {
    flush();
  }
}

/**
 * @param {string} name
 * @param {string} text
 * @returns {Promise<any>}
 */
function importText(name, text) {
  const placed = text.replaceAll("import.meta.url", JSON.stringify(FOLDER + name));
  // Without a name, each line of a stack trace would quote the whole text.
  return import(`data:text/javascript,${encodeURIComponent(`${placed}\n//# sourceURL=${name}`)}`);
}

/**
 * @param {import("../check/sandbox.js").Kit} kit
 * @returns {Promise<unknown>}
 */
async function start({ runner: runnerText, texts, files, snapshot }) {
  /** @type {(name: string) => Response} */
  const open = (name) =>
    new Response(new Response(files[name]).body?.pipeThrough(new DecompressionStream("gzip")), {
      headers: { "Content-Type": name.endsWith(".wasm") ? "application/wasm" : "text/plain" },
    });
  const load = async (/** @type {string} */ name) => importText(name, texts[name] ?? (await open(name).text()));
  globalThis.fetch = async (url) => open(String(url).slice(FOLDER.length));
  runner = await importText("runner", runnerText);
  const started = await runner.start({ write, load, texts, snapshot });
  // The frame already forbids what these do. A judge would not have them at all.
  for (const name of ["fetch", "XMLHttpRequest", "WebSocket", "WebTransport", "EventSource", "Worker", "postMessage"]) {
    Reflect.set(globalThis, name, undefined);
  }
  return started;
}

onmessage = ({ ports: [port] }) => {
  onmessage = null;
  post = port.postMessage.bind(port);
  port.onmessage = async ({ data: { name, args } }) => {
    writes = 0;
    try {
      const reply = await (name === "start" ? start(args[0]) : runner[name](...args));
      flush();
      post({ reply });
    } catch (error) {
      post({ error: String(error) });
    }
  };
};

export {};
