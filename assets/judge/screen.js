// Tries many edited copies of a solution in one process. src/judge/mend/screen.rs has the input and the output.

const fs = require("fs");
const { format } = require("util");

/** Thrown to leave a program that has finished. */
const EXIT = Symbol("exit");

/** @typedef {(...values: string[]) => void} Listener */

/**
 * A stream that keeps its listeners, to be called once the program's top level has run.
 * @param {[string, Listener][]} listeners
 * @returns {object}
 */
function makeStream(listeners) {
  const stream = {
    /** @type {(event: string, listener: Listener) => object} */
    on(event, listener) {
      listeners.push([event, listener]);
      return stream;
    },
    setEncoding: () => stream,
    resume: () => stream,
    close() {},
  };
  return stream;
}

/**
 * @param {Function} program
 * @param {string} board
 * @param {number} fuel
 * @returns {string}
 */
function outputOf(program, board, fuel) {
  let output = "";
  /** @type {[string, Listener][]} */
  const listeners = [];
  const stream = makeStream(listeners);
  const write = (/** @type {string} */ text) => (output += text);
  /** @type {Record<string, object>} */
  const modules = { fs: { readFileSync: () => board, existsSync: () => true }, readline: { createInterface: () => stream } };
  const exit = () => {
    throw EXIT;
  };
  const burnFuel = () => {
    fuel -= 1;
    if (fuel < 0) {
      throw new RangeError("out of fuel");
    }
  };
  /** @type {(event: string, ...values: string[]) => void} */
  const tell = (event, ...values) => listeners.filter(([own]) => own === event).forEach(([, listener]) => listener(...values));
  try {
    program(
      (/** @type {string} */ name) => modules[name.replace("node:", "")] ?? require(name),
      { log: (/** @type {unknown[]} */ ...values) => write(`${format(...values)}\n`), error() {} },
      { platform: "linux", env: {}, argv: [], stdin: stream, stdout: { write }, exit },
      burnFuel,
      ".",
    );
    board.trimEnd().split("\n").forEach((line) => tell("line", line));
    tell("data", board);
    tell("end");
    tell("close");
  } catch (thrown) {
    if (thrown !== EXIT) {
      throw thrown;
    }
  }
  return output.trim();
}

/**
 * @param {string} source
 * @param {string[][]} boards
 * @returns {boolean}
 */
function passes(source, boards) {
  try {
    // The block lets the program declare any of those names itself.
    const program = new Function("require", "console", "process", "burnFuel", "__dirname", `{${source.replace(/^#!/, "//")}\n}`);
    return boards.every(([answer, fuel, ...rows]) => outputOf(program, rows.join("\n"), Number(fuel)) === answer);
  } catch {
    return false;
  }
}

const [head, edits] = fs.readFileSync(0, "utf8").split("\n\n");
const boards = head.split("\n").map((line) => line.split(";"));
for (const line of edits.trimEnd().split("\n")) {
  process.stdout.write(passes(JSON.parse(line), boards) ? "+" : "-");
}
