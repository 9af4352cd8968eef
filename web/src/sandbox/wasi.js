// Runs what clang.js made, on a WASI shim whose only files are the board and the two streams.

/** @type {typeof import("@bjorn3/browser_wasi_shim")} */
let shim;
/** @type {import("./main.js").Tools["write"]} */
let write;
/** @type {() => number} Runs the program that `reset` has set up, and gives its exit status. */
let runProgram;
/** @type {WebAssembly.Memory} */
let memory;
let mostBytes = 0;

/**
 * @param {import("./main.js").Tools} tools
 * @returns {Promise<void>}
 */
export async function start(tools) {
  write = tools.write;
  shim = await tools.load("wasi-shim.js");
}

/**
 * Not the shim's console, since C buffers its output otherwise for a terminal than on a judge.
 * @param {1 | 2} stream
 * @returns {import("@bjorn3/browser_wasi_shim").OpenFile}
 */
function openStream(stream) {
  const file = new shim.OpenFile(new shim.File([]));
  file.fd_write = (bytes) => {
    write(stream, bytes);
    return { ret: 0, nwritten: bytes.length };
  };
  return file;
}

/**
 * @param {Uint8Array} board
 * @param {string[]} inputFiles
 * @returns {import("@bjorn3/browser_wasi_shim").PreopenDirectory}
 */
function makeFiles(board, inputFiles) {
  const root = new shim.PreopenDirectory("/", new Map());
  /** @type {(path: string, file: import("@bjorn3/browser_wasi_shim").File) => void} */
  const put = (path, file) => {
    const parts = path.split("/");
    for (let depth = 1; depth < parts.length; depth += 1) {
      root.path_create_directory(parts.slice(0, depth).join("/"));
    }
    root.path_link(path, file, false);
  };
  for (const path of ["dev/stdin", ...inputFiles]) {
    put(path, new shim.File(board));
  }
  for (const [stream, path] of /** @type {const} */ ([[1, "dev/stdout"], [2, "dev/stderr"]])) {
    put(path, Object.assign(new shim.File([]), { path_open: () => ({ ret: 0, fd_obj: openStream(stream) }) }));
  }
  return root;
}

/**
 * @param {Uint8Array<ArrayBuffer>} code
 * @param {Uint8Array} input
 * @param {string[]} inputFiles
 * @param {number} megabytes
 * @returns {Promise<void>}
 */
export async function reset(code, input, inputFiles, megabytes) {
  const files = [new shim.OpenFile(new shim.File(input)), openStream(1), openStream(2), makeFiles(input, inputFiles)];
  const system = new shim.WASI([], [], files, { debug: false });
  // Any call into the browser will do: see CALL_OUT in clang.js.
  const calls = { ...system.wasiImport, sched_yield: () => structuredClone(0) };
  const { instance } = await WebAssembly.instantiate(code, { wasi_snapshot_preview1: calls });
  const exports = /** @type {{memory: WebAssembly.Memory, _start: () => unknown}} */ (instance.exports);
  runProgram = () => system.start({ exports });
  memory = exports.memory;
  mostBytes = megabytes * 2 ** 20;
}

/** @returns {import("./main.js").Ending} */
export function run() {
  let failure;
  try {
    const status = runProgram();
    failure = status === 0 ? undefined : `exit status: ${status}`;
  } catch (error) {
    failure = String(error);
    write(2, new TextEncoder().encode(`${failure}\n`));
  }
  // A refused allocation shows only in how the program then fails.
  const isOutOfMemory = Boolean(failure) && memory.buffer.byteLength > 0.9 * mostBytes;
  // Memory never shrinks, and is given back soonest with its worker.
  return { failure, isOutOfMemory, isSpent: memory.buffer.byteLength > 0.5 * mostBytes };
}
