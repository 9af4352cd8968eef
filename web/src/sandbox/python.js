// Runs Python in Pyodide. Starting it takes seconds, so each run gets a copy of the memory that it
// had when it was new. It is entered only through C, which leaves nothing on JavaScript's side but files.

const HOME = "/home/pyodide";
const BOARD = "/dev/board";
const OUR_DEVICES = 100;
/** Beyond this a new worker is cheaper than clearing the memory, and gives it back. */
const MOST_REUSED_BYTES = 256 << 20;

/** @type {any} Emscripten's module, which Pyodide gives no type. */
let python;
/** @type {{memory: Uint8Array, stack: number, paths: Set<string>}} */
let fresh;
/** @type {import("./main.js").Tools["write"]} */
let write;
/** @type {typeof write} */
let writeOut;
let mostBytes = Infinity;
let wasRefusedMemory = false;

/** @type {(code: string) => number} */
const execute = (code) => python._PyRun_SimpleString(python.stringToNewUTF8(code));

/** @type {(folder: string) => string[]} Each folder comes after what is in it. */
function pathsUnder(folder) {
  const { FS } = python;
  const names = FS.readdir(folder || "/").filter((/** @type {string} */ name) => ![".", "..", "proc"].includes(name));
  return names.flatMap((/** @type {string} */ name) => {
    const path = `${folder}/${name}`;
    return FS.isDir(FS.lstat(path).mode) ? [...pathsUnder(path), path] : [path];
  });
}

/** @returns {void} */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * 65536 > mostBytes) {
      wasRefusedMemory = true;
      throw new RangeError("out of memory");
    }
    return grow.call(this, pages);
  };
}

/** @returns {void} */
function makeDevices() {
  const { FS } = python;
  FS.unlink("/dev/stdin");
  FS.symlink(BOARD, "/dev/stdin");
  for (const [stream, path] of /** @type {const} */ ([[1, "/dev/stdout"], [2, "/dev/stderr"]])) {
    const device = FS.makedev(OUR_DEVICES, stream);
    FS.registerDevice(device, {
      /** @type {(file: unknown, heap: Int8Array, at: number, length: number) => number} */
      write(_file, heap, at, length) {
        write(stream, new Uint8Array(heap.buffer, heap.byteOffset + at, length));
        return length;
      },
    });
    FS.unlink(path);
    FS.mkdev(path, device);
  }
}

/**
 * @param {import("./main.js").Tools} tools
 * @returns {Promise<Uint8Array | undefined>} A snapshot, from which the next worker starts several times sooner.
 */
export async function start({ load, texts, snapshot, write: writeToTheJudge }) {
  writeOut = writeToTheJudge;
  const { loadPyodide } = await load("pyodide.mjs");
  const pyodide = await loadPyodide({
    indexURL: "file:///runtime/",
    createPyodideModule: (await load("pyodide.asm.mjs")).default,
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  });
  python = pyodide._module;
  let made;
  if (!snapshot) {
    if (execute(`harness = {}\nexec(${JSON.stringify(texts["harness.py"])}, harness)`) !== 0) {
      throw new Error("Python did not start");
    }
    made = pyodide.makeMemorySnapshot();
  }
  // Safari does not end a worker that stays inside WebAssembly. With this, Python calls out to look for signals.
  pyodide.setInterruptBuffer(new Int32Array(1));
  makeDevices();
  limitMemory();
  fresh = { memory: python.HEAPU8.slice(), stack: python.stackSave(), paths: new Set(pathsUnder("")) };
  return made;
}

/**
 * @param {string} source
 * @param {Uint8Array} input
 * @param {string[]} inputFiles
 * @param {number} megabytes
 * @returns {void}
 */
export function reset(source, input, inputFiles, megabytes) {
  const { FS } = python;
  python.HEAPU8.set(fresh.memory);
  python.HEAPU8.fill(0, fresh.memory.length);
  python.stackRestore(fresh.stack);
  for (const file of FS.streams.filter(Boolean)) {
    FS.close(file);
  }
  FS.chdir(HOME);
  for (const path of pathsUnder("").filter((path) => !fresh.paths.has(path))) {
    FS[FS.isDir(FS.lstat(path).mode) ? "rmdir" : "unlink"](path);
  }
  // The deepest first, since what was taken for a file's name may be its folder's.
  for (const name of [...inputFiles].sort((a, b) => b.length - a.length)) {
    try {
      FS.mkdirTree(`${HOME}/${name}`.replace(/\/[^/]*$/, ""));
      FS.writeFile(name, input);
    } catch {
      // It is no file's name.
    }
  }
  FS.writeFile("solution.py", source);
  FS.writeFile(BOARD, input);
  // They get the numbers 0, 1 and 2.
  FS.open(BOARD, "r");
  FS.open("/dev/stdout", "w");
  FS.open("/dev/stderr", "w");
  write = writeOut;
  wasRefusedMemory = false;
  mostBytes = megabytes * 2 ** 20;
}

/**
 * @param {string} name One of the harness's functions, which all end by exiting.
 * @returns {string | undefined} How it failed.
 */
function callHarness(name) {
  try {
    execute(`harness["${name}"]()`);
    return "exit status: 1";
  } catch (error) {
    const { status } = /** @type {{status?: number}} */ (error);
    if (status !== undefined) {
      return status === 0 ? undefined : `exit status: ${status}`;
    }
    // The browser's stack can run out before Python's own limit is reached.
    const isTooDeep = /call stack|too much recursion/.test(String(error));
    const failure = isTooDeep ? "RecursionError: maximum recursion depth exceeded" : String(error);
    write(2, new TextEncoder().encode(`${failure}\n`));
    return failure;
  }
}

/**
 * @param {string} source
 * @returns {import("./main.js").Compiled}
 */
export function compile(source) {
  reset(source, new Uint8Array(), [], Infinity);
  let errors = "";
  const decoder = new TextDecoder();
  write = (_stream, bytes) => {
    errors += decoder.decode(bytes, { stream: true });
  };
  return callHarness("check_syntax") ? { errors: errors.trim() } : { code: source };
}

/** @returns {import("./main.js").Ending} */
export function run() {
  const failure = callHarness("run");
  const isOutOfMemory = Boolean(failure) && wasRefusedMemory;
  return { failure, isOutOfMemory, isSpent: python.HEAPU8.length > MOST_REUSED_BYTES };
}
