// Stand-ins for the parts of Node that solutions use to read a board and print an answer.

/** @typedef {(...args: any[]) => void} Listener */

class Emitter {
  /** @type {Record<string, Listener[]>} */
  #listeners = {};

  /** @type {(event: string, listener: Listener) => this} */
  on(event, listener) {
    this.#listeners[event] = [...(this.#listeners[event] ?? []), listener];
    return this;
  }

  /** @type {(event: string, listener: Listener) => this} */
  off(event, listener) {
    this.#listeners[event] = (this.#listeners[event] ?? []).filter((other) => other !== listener);
    return this;
  }

  /** @type {(event: string, listener: Listener) => this} */
  once(event, listener) {
    /** @type {Listener} */
    const first = (...args) => {
      this.off(event, first);
      listener.apply(this, args);
    };
    return this.on(event, first);
  }

  /** @type {(event: string, ...args: unknown[]) => void} */
  emit(event, ...args) {
    for (const listener of this.#listeners[event] ?? []) {
      listener.apply(this, args);
    }
  }

  /** @type {(event: string) => number} */
  listenerCount(event) {
    return this.#listeners[event]?.length ?? 0;
  }

  addListener = this.on;
  removeListener = this.off;
}

/** What Node calls a Buffer. */
class Bytes extends Uint8Array {
  toString(encoding = "utf8", start = 0, end = this.length) {
    return new TextDecoder(encoding).decode(this.subarray(start, end));
  }
}

const bytesOf = (/** @type {string} */ text) => new Bytes(new TextEncoder().encode(text));
const textOf = (/** @type {unknown} */ data) =>
  data instanceof Uint8Array ? new TextDecoder().decode(data) : String(data);

/** @type {(value: unknown) => string} */
function show(value) {
  if (Array.isArray(value)) {
    return `[ ${value.map(show).join(", ")} ]`;
  }
  if (value?.constructor === Object) {
    return `{ ${Object.entries(value).map(([key, item]) => `${key}: ${show(item)}`).join(", ")} }`;
  }
  return typeof value === "bigint" ? `${value}n` : String(value);
}

/** @type {(...values: unknown[]) => string} */
function format(...values) {
  if (typeof values[0] !== "string") {
    return values.map(show).join(" ");
  }
  const rest = values.slice(1);
  const filled = values[0].replace(/%[dfis]/g, (mark) => (rest.length > 0 ? show(rest.shift()) : mark));
  return [filled, ...rest.map(show)].join(" ");
}

/** @type {(name: string, functions: object) => object} Using one that it lacks says so, and is not blamed on the program. */
function partOf(name, functions) {
  /** @type {(key: string) => () => never} */
  const missing = (key) => () => {
    throw new Error(`${name}.${key} is not available in a browser`);
  };
  return new Proxy(functions, {
    get: (known, key) => (key in known || key === "then" ? Reflect.get(known, key) : missing(String(key))),
  });
}

/** @type {(since?: [number, number]) => [number, number]} */
function hrtime([seconds, nanoseconds] = [0, 0]) {
  const passed = Math.round(performance.now() * 1e6) - seconds * 1e9 - nanoseconds;
  return [Math.floor(passed / 1e9), passed % 1e9];
}
hrtime.bigint = () => BigInt(Math.round(performance.now() * 1e6));

/**
 * @param {string} board
 * @param {string[]} inputFiles
 * @param {(stream: 1 | 2, text: string) => void} print
 * @param {(status: number) => void} end
 */
export function makeNode(board, inputFiles, print, end) {
  let unread = board;
  /** @type {(() => void)[]} What hands the board to a listener, once the program's top level is over. */
  const deliveries = [];

  function take(most = Infinity) {
    const text = unread.slice(0, most);
    unread = unread.slice(text.length);
    return text;
  }

  const takeLine = () => take(unread.indexOf("\n") + 1 || Infinity).replace(/\n$/, "");
  const isBoardFile = (/** @type {unknown} */ path) => inputFiles.includes(String(path).replace(/^(\.\/+)*/, ""));
  const isStandardInput = (/** @type {unknown} */ path) => path === 0 || path === "/dev/stdin";

  let isText = false;
  let hasEnded = false;
  const chunk = () => (isText ? take() : bytesOf(take()));
  const stdin = Object.assign(new Emitter(), {
    fd: 0,
    setEncoding() {
      isText = true;
      return stdin;
    },
    resume: () => stdin,
    pause: () => stdin,
    read: () => (unread ? chunk() : null),
    async *[Symbol.asyncIterator]() {
      yield chunk();
    },
  });

  function deliverStandardInput() {
    hasEnded = true;
    stdin.emit("readable");
    if (unread && stdin.listenerCount("data") > 0) {
      stdin.emit("data", chunk());
    }
    stdin.emit("end");
    stdin.emit("close");
  }

  function createInterface() {
    /** @type {Listener[]} */
    const questions = [];
    let isClosed = false;
    const lines = Object.assign(new Emitter(), {
      close() {
        if (!isClosed) {
          isClosed = true;
          lines.emit("close");
        }
      },
      question: (/** @type {string} */ _prompt, /** @type {Listener} */ answer) => questions.push(answer),
      setPrompt() {},
      prompt() {},
      pause() {},
      resume() {},
      async *[Symbol.asyncIterator]() {
        while (unread) {
          yield takeLine();
        }
      },
    });
    deliveries.push(() => {
      // Node hands over every line that it has read, even after `close`.
      while (unread && (questions.length > 0 || lines.listenerCount("line") > 0)) {
        const answer = questions.shift() ?? ((/** @type {string} */ line) => lines.emit("line", line));
        answer(takeLine());
      }
      deliveries.push(lines.close);
    });
    return lines;
  }

  function createPromisingInterface() {
    const lines = createInterface();
    const ask = lines.question;
    return Object.assign(lines, {
      question: (/** @type {string} */ prompt) => new Promise((answer) => ask(prompt, answer)),
    });
  }

  const fs = {
    /** @type {(path: unknown) => number} The board is read once, so every name for it is standard input. */
    openSync(path) {
      const output = ["/dev/stdout", "/dev/stderr"].indexOf(String(path));
      if (output < 0 && !fs.existsSync(path)) {
        throw Object.assign(new Error(`ENOENT: no such file or directory, open '${path}'`), { code: "ENOENT" });
      }
      return output + 1;
    },
    closeSync() {},
    fstatSync: () => ({ size: board.length }),
    /** @type {(path: unknown, options?: string | {encoding?: string}) => string | Bytes} */
    readFileSync(path, options) {
      fs.openSync(path);
      const text = isBoardFile(path) ? board : take();
      return typeof options === "string" || options?.encoding ? text : bytesOf(text);
    },
    /** @type {(path: unknown, ...rest: any[]) => void} */
    readFile(path, ...rest) {
      const done = rest.pop();
      deliveries.push(() => done(null, fs.readFileSync(path, rest[0])));
    },
    /** @type {(fd: number, buffer: Uint8Array, offset?: number, length?: number) => number} */
    readSync(_fd, buffer, offset = 0, length = buffer.length - offset) {
      const bytes = bytesOf(take(length));
      buffer.set(bytes, offset);
      return bytes.length;
    },
    /** @type {(file: unknown, data: unknown) => void} */
    writeSync(file, data) {
      if (file === 1 || file === "/dev/stdout") {
        print(1, textOf(data));
      } else if (file === 2 || file === "/dev/stderr") {
        print(2, textOf(data));
      }
    },
    writeFileSync: (/** @type {unknown} */ file, /** @type {unknown} */ data) => fs.writeSync(file, data),
    existsSync: (/** @type {unknown} */ path) => isStandardInput(path) || isBoardFile(path),
    createReadStream(/** @type {unknown} */ path) {
      fs.openSync(path || 0);
      return stdin;
    },
  };

  const output = (/** @type {1 | 2} */ fd) => ({
    fd,
    write(/** @type {unknown} */ data) {
      print(fd, textOf(data));
      return true;
    },
  });
  const process = Object.assign(new Emitter(), {
    platform: "linux",
    argv: ["node", "solution.js"],
    env: {},
    exitCode: 0,
    stdin,
    stdout: output(1),
    stderr: output(2),
    cwd: () => ".",
    hrtime,
    nextTick: (/** @type {Listener} */ chore, /** @type {unknown[]} */ ...args) => queueMicrotask(() => chore(...args)),
    exit(/** @type {number | undefined} */ status) {
      finish(status);
      throw new Error("the program has exited");
    },
  });

  let isFinishing = false;
  /** @type {(status?: number) => void} */
  function finish(status = process.exitCode) {
    if (!isFinishing) {
      isFinishing = true;
      process.emit("exit", status);
    }
    end(status);
  }

  const printer = (/** @type {1 | 2} */ stream) => (/** @type {unknown[]} */ ...values) =>
    print(stream, `${format(...values)}\n`);
  const [log, error] = [printer(1), printer(2)];
  const join = (/** @type {string[]} */ ...parts) => parts.join("/");
  /** @type {Record<string, unknown>} */
  const modules = {
    fs: partOf("fs", fs),
    process,
    readline: partOf("readline", { createInterface, promises: { createInterface: createPromisingInterface } }),
    "readline/promises": partOf("readline", { createInterface: createPromisingInterface }),
    path: partOf("path", { join, resolve: join }),
    os: partOf("os", { EOL: "\n" }),
    util: partOf("util", { format }),
    perf_hooks: { performance },
  };
  const module = { exports: {} };

  /** @type {(name: string) => unknown} */
  function require(name) {
    const found = modules[name.replace(/^node:/, "")];
    if (!found) {
      throw new Error(`Cannot find module '${name}'`);
    }
    return found;
  }

  return {
    module,
    require: Object.assign(require, { main: module }),
    globals: {
      process,
      global: globalThis,
      console: { ...console, log, info: log, debug: log, table: log, error, warn: error },
      Buffer: {
        from: (/** @type {unknown} */ data) => bytesOf(textOf(data)),
        alloc: (/** @type {number} */ size) => new Bytes(size),
        concat: (/** @type {Bytes[]} */ pieces) => bytesOf(pieces.join("")),
      },
    },
    finish,
    /** @returns {boolean} Whether anything was waiting for input. */
    feed() {
      const isAwaited = !hasEnded && ["data", "readable", "end"].some((event) => stdin.listenerCount(event) > 0);
      const delivery = deliveries.shift() ?? (isAwaited ? deliverStandardInput : undefined);
      delivery?.();
      return Boolean(delivery);
    },
  };
}
