// Runs what clang.js made, with as much of a system as a solution uses: its streams and its board.

/** @typedef {{isBoard?: boolean, stream?: 1 | 2, position: number}} OpenFile Any other is a sink. */

const [OK, BAD_FILE, NO_SUCH_FILE, NOT_SUPPORTED] = [0, 8, 44, 52];
const [DIRECTORY, REGULAR_FILE] = [3, 4];
const ROOT = 3;
const CREATE = 1;

class Exit {
  /** @param {number} status */
  constructor(status) {
    this.status = status;
  }
}

/** @type {import("./main.js").Tools["write"]} */
let write;
/** @type {WebAssembly.Exports} */
let program;
/** @type {Uint8Array} */
let board;
/** @type {string[]} */
let boardNames;
/** @type {(OpenFile | undefined)[]} */
let files;
let mostBytes = 0;

const memory = () => /** @type {WebAssembly.Memory} */ (program.memory).buffer;
const bytesAt = (/** @type {number} */ at, /** @type {number} */ length) => new Uint8Array(memory(), at >>> 0, length);
const view = (/** @type {number} */ at) => new DataView(memory(), at >>> 0);

/** @type {(at: number, value: number) => number} */
function give32(at, value) {
  view(at).setUint32(0, value, true);
  return OK;
}

/** @type {(at: number, value: number) => number} */
function give64(at, value) {
  view(at).setBigUint64(0, BigInt(Math.round(value)), true);
  return OK;
}

/** @type {(list: number, count: number) => Uint8Array[]} */
function buffers(list, count) {
  const word = (/** @type {number} */ place) => view(list).getUint32(4 * place, true);
  return Array.from({ length: count }, (_, place) => bytesAt(word(2 * place), word(2 * place + 1)));
}

/** @type {Record<string, (file: OpenFile, ...args: any[]) => number>} Each is given an open file. */
const FILE_CALLS = {
  fd_read(file, list, count, result) {
    const from = file.position;
    for (const buffer of file.isBoard ? buffers(list, count) : []) {
      const piece = board.subarray(file.position, file.position + buffer.length);
      buffer.set(piece);
      file.position += piece.length;
    }
    return give32(result, file.position - from);
  },
  fd_write(file, list, count, result) {
    let written = 0;
    for (const buffer of buffers(list, count)) {
      if (file.stream) {
        write(file.stream, buffer);
      }
      written += buffer.length;
    }
    return give32(result, written);
  },
  fd_seek(file, offset, whence, result) {
    file.position = Math.max(0, [0, file.position, board.length][whence] + Number(offset));
    return give64(result, file.position);
  },
  fd_tell: (file, result) => give64(result, file.position),
  fd_fdstat_set_flags: () => OK,
  fd_fdstat_get(file, result) {
    // Every right, after a type and no flags.
    bytesAt(result, 24).fill(0xff).fill(0, 0, 8)[0] = file === files[ROOT] ? DIRECTORY : REGULAR_FILE;
    return OK;
  },
  fd_filestat_get(file, result) {
    bytesAt(result, 64).fill(0)[16] = REGULAR_FILE;
    return give64(result + 32, file.isBoard ? board.length : 0);
  },
};

/** @type {Record<string, (...args: any[]) => number>} */
const OTHER_CALLS = {
  args_sizes_get: (count, size) => give32(count, 0) || give32(size, 0),
  args_get: () => OK,
  environ_sizes_get: (count, size) => give32(count, 0) || give32(size, 0),
  environ_get: () => OK,
  clock_time_get: (clock, _precision, result) => give64(result, 1e6 * (clock === 0 ? Date.now() : performance.now())),
  random_get(at, length) {
    crypto.getRandomValues(bytesAt(at, length));
    return OK;
  },
  fd_prestat_get: (fd, result) => (fd === ROOT ? give32(result, 0) || give32(result + 4, 1) : BAD_FILE),
  fd_prestat_dir_name(_fd, at) {
    bytesAt(at, 1).set(new TextEncoder().encode("/"));
    return OK;
  },
  path_open(_fd, _lookup, path, length, flags, _rights, _inherited, _fdFlags, result) {
    const name = new TextDecoder().decode(bytesAt(path, length));
    const isBoard = boardNames.includes(name.replace(/^(\.\/)+/, ""));
    const stream = name === "dev/stdout" ? 1 : name === "dev/stderr" ? 2 : undefined;
    if (!isBoard && !stream && !(flags & CREATE)) {
      return NO_SUCH_FILE;
    }
    return give32(result, files.push({ isBoard, stream, position: 0 }) - 1);
  },
  fd_renumber(from, to) {
    files[to] = files[from];
    files[from] = undefined;
    return OK;
  },
  fd_close(fd) {
    files[fd] = undefined;
    return OK;
  },
  // Any call into the browser will do: see CALL_OUT in clang.js.
  sched_yield: () => structuredClone(OK),
  proc_exit(status) {
    throw new Exit(status);
  },
};

/** @type {(name: string) => (...args: any[]) => number} */
function systemCall(name) {
  if (name in FILE_CALLS) {
    return (fd, ...args) => (files[fd] ? FILE_CALLS[name](files[fd], ...args) : BAD_FILE);
  }
  return OTHER_CALLS[name] ?? (() => NOT_SUPPORTED);
}

/** @param {import("./main.js").Tools} tools */
export function start(tools) {
  write = tools.write;
}

/**
 * @param {Uint8Array<ArrayBuffer>} code
 * @param {Uint8Array} input
 * @param {string[]} inputFiles
 * @param {number} megabytes
 * @returns {Promise<void>}
 */
export async function reset(code, input, inputFiles, megabytes) {
  const module = await WebAssembly.compile(code);
  const calls = WebAssembly.Module.imports(module).map(({ name }) => [name, systemCall(name)]);
  program = (await WebAssembly.instantiate(module, { wasi_snapshot_preview1: Object.fromEntries(calls) })).exports;
  board = input;
  boardNames = ["dev/stdin", ...inputFiles];
  files = [{ isBoard: true, position: 0 }, { stream: 1, position: 0 }, { stream: 2, position: 0 }, { position: 0 }];
  mostBytes = megabytes * 2 ** 20;
}

/** @returns {import("./main.js").Ending} */
export function run() {
  let failure;
  try {
    /** @type {() => void} */ (program._start)();
  } catch (error) {
    if (!(error instanceof Exit)) {
      failure = String(error);
      write(2, new TextEncoder().encode(`${failure}\n`));
    } else if (error.status !== 0) {
      failure = `exit status: ${error.status}`;
    }
  }
  // A refused allocation shows only in how the program then fails.
  const isOutOfMemory = Boolean(failure) && memory().byteLength > 0.9 * mostBytes;
  // Memory never shrinks, and is given back soonest with its worker.
  return { failure, isOutOfMemory, isSpent: memory().byteLength > 0.5 * mostBytes };
}
