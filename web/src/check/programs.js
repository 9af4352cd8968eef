// What the judge asks of a browser, one thing at a time. src/platform/web/programs.rs is the other side.

import { sandboxTexts } from "built:facts";
import { fetchPackage } from "../packages.js";
import { Capture } from "./capture.js";
import { Crashed, Ended, Sandbox } from "./sandbox.js";

/** @typedef {{runner: string, texts?: string[], runtime?: string}} Tool The files are in ../sandbox. */
/** @typedef {{language: string, code: unknown, warnings: string, inputFiles: string[], megabytes: number}} Program */
/** @typedef {(done: number, total: number) => void} Progress */

const CLANG = { runner: "clang.js", texts: ["all-headers.h"], runtime: "clang" };
const WASI = { runner: "wasi.js", texts: ["wasi-shim.js"] };

/** @type {Record<string, {compiler?: Tool, runner: Tool}>} By the ending of a source's name. */
const LANGUAGES = {
  py: { runner: { runner: "python.js", texts: ["harness.py"], runtime: "pyodide" } },
  c: { compiler: CLANG, runner: WASI },
  cpp: { compiler: CLANG, runner: WASI },
  js: { runner: { runner: "javascript.js", texts: ["node.js"] } },
};

/** A runtime holds hundreds of megabytes, which are given back once the person has moved on. */
const KEEP_LOADED_MILLISECONDS = 300_000;

/** @type {{language: string, compiler: Sandbox, runner: Sandbox} | undefined} */
let loaded;
let unloading = 0;

/**
 * @param {Tool} tool
 * @param {Progress} progress
 * @returns {Promise<Sandbox>}
 */
async function makeSandbox({ runner, texts = [], runtime }, progress) {
  return new Sandbox({
    main: sandboxTexts["main.js"],
    runner: sandboxTexts[runner],
    texts: Object.fromEntries(texts.map((name) => [name, sandboxTexts[name]])),
    files: runtime ? await fetchPackage(runtime, progress) : {},
  });
}

/** @returns {NonNullable<typeof loaded>} */
function tools() {
  if (!loaded) {
    throw new Error("no language is loaded");
  }
  return loaded;
}

/** @returns {void} */
function unload() {
  interrupt();
  loaded = undefined;
}

/**
 * @param {string} language
 * @returns {boolean}
 */
export function canRun(language) {
  return language in LANGUAGES;
}

/**
 * @param {string} language
 * @param {Progress} progress
 * @returns {Promise<void>}
 */
export async function load(language, progress) {
  clearTimeout(unloading);
  if (loaded?.language !== language) {
    unload();
    const needs = LANGUAGES[language];
    const runner = await makeSandbox(needs.runner, progress);
    const compiler = needs.compiler ? await makeSandbox(needs.compiler, progress) : runner;
    loaded = { language, compiler, runner };
  }
}

/**
 * @param {string} source
 * @param {number} standard Of C++.
 * @param {string[]} inputFiles In which each run finds its board.
 * @param {number} megabytes
 * @returns {Promise<Program | string>} A string is the compiler's errors.
 */
export async function compile(source, standard, inputFiles, megabytes) {
  const { compiler, language } = tools();
  const compiled = await compiler.call("compile", source, `solution.${language}`, megabytes, standard);
  const { code, errors, warnings = "" } = /** @type {import("../sandbox/main.js").Compiled} */ (compiled);
  return errors ?? { language, code, warnings, inputFiles, megabytes };
}

/**
 * @param {Program} program
 * @returns {string}
 */
export function warnings(program) {
  return program.warnings;
}

/**
 * @param {Program} program
 * @param {string} input
 * @param {number} allowance In milliseconds.
 * @param {number} keptBytes
 * @param {number} mostBytes
 * @returns {Promise<string>} The judge's `Ran`.
 */
export async function run({ language, code, inputFiles, megabytes }, input, allowance, keptBytes, mostBytes) {
  // A post may have had a program in another language tried since.
  await load(language, () => {});
  const { runner } = tools();
  await runner.call("reset", code, new TextEncoder().encode(input), inputFiles, megabytes);
  const streams = { 1: new Capture(keptBytes), 2: new Capture(keptBytes) };
  const isFlooded = () => streams[1].size > mostBytes || streams[2].size > mostBytes;
  let exit;
  try {
    const reply = await runner.run(allowance, (stream, bytes) => {
      streams[stream].add(bytes);
      if (isFlooded()) {
        runner.end();
      }
    });
    const ending = /** @type {import("../sandbox/main.js").Ending} */ (Object(reply));
    exit = ending.failure ? { Failure: String(ending.failure).slice(0, 200) } : "Success";
    exit = ending.isOutOfMemory ? "OutOfMemory" : exit;
    if (ending.isSpent) {
      runner.retireWorker();
    }
  } catch (error) {
    if (!(error instanceof Ended)) {
      throw error;
    }
    const limit = error instanceof Crashed ? "OutOfMemory" : "OutOfTime";
    exit = isFlooded() ? "Flood" : limit;
  }
  const nanos = Math.round(runner.milliseconds * 1e6);
  return JSON.stringify({
    exit,
    output: streams[1].text(),
    errors: streams[2].text(),
    cpu: { secs: Math.floor(nanos / 1e9), nanos: nanos % 1e9 },
  });
}

/** @returns {void} */
export function interrupt() {
  loaded?.compiler.end();
  loaded?.runner.end();
}

/** @returns {void} */
export function rest() {
  clearTimeout(unloading);
  unloading = setTimeout(unload, KEEP_LOADED_MILLISECONDS);
}
