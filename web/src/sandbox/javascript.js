// Runs JavaScript as Node would. A program may change any global, so a worker serves for one run.

const NAME = "solution.js";
const { setTimeout: later, clearTimeout: cancel, setInterval: repeat } = globalThis;
const evaluate = globalThis.eval;

/** @type {import("./main.js").Tools["write"]} */
let write;
/** @type {typeof import("./node.js").makeNode} */
let makeNode;
/** @type {{source: string, input: Uint8Array, inputFiles: string[]}} */
let next;

/**
 * The wrapper shares the first line, so that lines keep their numbers.
 * @param {string} source
 * @returns {Function}
 */
function wrap(source) {
  const body = source.replace(/^#!/, "//");
  return evaluate(`(function (exports, require, module, __filename, __dirname) {${body}\n})\n//# sourceURL=${NAME}`);
}

/**
 * @param {unknown} error
 * @returns {string} With only the program's own part of the stack.
 */
function describe(error) {
  if (!(error instanceof Error)) {
    return `Uncaught ${String(error)}\n`;
  }
  const lines = String(error.stack).split("\n");
  const frames = lines.filter((line) => line.includes(`${NAME}:`));
  // Safari's stack has no places in evaluated code, but its error has the line, and then no file.
  if ("line" in error && !("sourceURL" in error)) {
    frames.push(`    at ${NAME}:${error.line}:1`);
  }
  return [String(error), ...frames, ""].join("\n");
}

/**
 * Replaces the timers with ones that are counted, because Node ends when none is left.
 * @param {(chore: () => void) => void} guard
 * @returns {Set<number>} Those that are still to fire.
 */
function countTimers(guard) {
  /** @type {Set<number>} */
  const pending = new Set();
  /** @type {(chore: Function, delay?: number, ...args: unknown[]) => number} */
  const once = (chore, delay, ...args) => {
    const timer = later(() => {
      pending.delete(timer);
      guard(() => chore(...args));
    }, delay);
    pending.add(timer);
    return timer;
  };
  const clear = (/** @type {number} */ timer) => {
    pending.delete(timer);
    cancel(timer);
  };
  Object.assign(globalThis, {
    setTimeout: once,
    setImmediate: (/** @type {Function} */ chore, /** @type {unknown[]} */ ...args) => once(chore, 0, ...args),
    setInterval(/** @type {Function} */ chore, /** @type {number} */ delay, /** @type {unknown[]} */ ...args) {
      const timer = repeat(() => guard(() => chore(...args)), delay);
      pending.add(timer);
      return timer;
    },
    clearTimeout: clear,
    clearImmediate: clear,
    clearInterval: clear,
  });
  return pending;
}

/**
 * @param {import("./main.js").Tools} tools
 * @returns {Promise<void>}
 */
export async function start(tools) {
  write = tools.write;
  ({ makeNode } = await tools.load("node.js"));
}

/**
 * Not every browser tells a syntax error's line. It is the first after which the text has that error.
 * @param {string[]} lines
 * @returns {number}
 */
function lineOfSyntaxError(lines) {
  const errorWithin = (/** @type {number} */ count) => {
    try {
      return evaluate(`throw 0; function unclosed() {${lines.slice(0, count).join("\n")}\n`);
    } catch (error) {
      return String(error);
    }
  };
  const error = errorWithin(lines.length);
  let count = lines.length;
  const isAtTheEnd = error === errorWithin(0);
  while (!isAtTheEnd && errorWithin(count - 1) === error) {
    count -= 1;
  }
  return count;
}

/**
 * @param {string} source
 * @returns {import("./main.js").Compiled}
 */
export function compile(source) {
  const body = source.replace(/^#!/, "//");
  try {
    // This only parses, even a source that closes the wrapper's bracket.
    new Function("exports", "require", "module", body);
    return { code: source };
  } catch (error) {
    const lines = body.trimEnd().split("\n");
    const number = lineOfSyntaxError(lines);
    return { errors: `${NAME}:${number}\n${lines[number - 1]}\n\n${error}` };
  }
}

/**
 * @param {string} source
 * @param {Uint8Array} input
 * @param {string[]} inputFiles
 * @returns {void}
 */
export function reset(source, input, inputFiles) {
  next = { source, input, inputFiles };
}

/** @returns {Promise<import("./main.js").Ending>} */
export function run() {
  return new Promise((resolve) => {
    const encoder = new TextEncoder();
    let isOver = false;
    /** @type {(stream: 1 | 2, text: string) => void} */
    const print = (stream, text) => {
      if (!isOver) {
        write(stream, encoder.encode(text));
      }
    };
    const end = (/** @type {number} */ status) => {
      isOver = true;
      const failure = status ? `exit status: ${status}` : undefined;
      resolve({ failure, isSpent: true });
    };
    const crash = (/** @type {unknown} */ error) => {
      print(2, describe(error));
      end(1);
    };
    // Safari tells nothing of an error that is not caught.
    const guard = (/** @type {() => void} */ chore) => {
      try {
        chore();
      } catch (error) {
        crash(error);
      }
    };
    const node = makeNode(new TextDecoder().decode(next.input), next.inputFiles, print, end);
    const timers = countTimers(guard);
    Object.assign(globalThis, node.globals);
    addEventListener("error", (event) => {
      event.preventDefault();
      crash(event.error);
    });
    addEventListener("unhandledrejection", (event) => {
      event.preventDefault();
      crash(event.reason);
    });

    // Between two steps the program's promises are settled, and a broken one is heard of.
    let quietSteps = 0;
    const step = () => {
      if (isOver) {
        return;
      }
      const isBusy = node.feed() || timers.size > 0;
      quietSteps = isBusy ? 0 : quietSteps + 1;
      if (quietSteps < 2) {
        later(() => guard(step));
      } else {
        node.finish();
      }
    };
    later(() => {
      later(() => guard(step));
      const { module, require } = node;
      guard(() => wrap(next.source).call(module.exports, module.exports, require, module, `./${NAME}`, "."));
    });
  });
}
