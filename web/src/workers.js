// A worker for each job. One that has finished is used again, and one that is called off is ended.

import { makeFrames } from "./frames.js";

/** A stroke in Design calls work off many times a second, and most of it need never start. */
const SETTLING_MILLISECONDS = 30;
const MOST_IDLE = 3;
const DONE = JSON.stringify("Done");

/** @typedef {(news: string) => void} Listener */
/** @typedef {{worker: Worker, frames: ReturnType<typeof makeFrames>}} Helper */

/** @returns {Helper} */
function makeHelper() {
  return { worker: new Worker(new URL("worker.js", import.meta.url), { type: "module" }), frames: makeFrames() };
}

/**
 * @param {WebAssembly.Module} module
 * @param {Uint8Array} font For Hangul in pictures.
 * @returns {{
 *   startWork: (request: string, needsFont: boolean, listener: Listener) => number,
 *   endWork: (job: number) => void,
 * }}
 */
export function makeWorkers(module, font) {
  /** @type {Helper[]} */
  const idleForWork = [];
  /** @type {Helper[]} Kept apart, because each still has its last language loaded. */
  const idleForChecks = [];
  /** @type {Map<number, () => void>} How to call each job off. */
  const jobs = new Map();
  let lastJob = 0;

  /** @type {(job: number, request: string, needsFont: boolean, listener: Listener) => void} */
  function run(job, request, needsFont, listener) {
    const idle = request.startsWith('{"CheckSolution"') ? idleForChecks : idleForWork;
    const { worker, frames } = idle.pop() ?? makeHelper();
    jobs.set(job, () => {
      worker.onmessage = null;
      worker.terminate();
      frames.closeAll();
    });
    worker.onerror = (event) => listener(JSON.stringify({ Failed: event.message ?? "no worker" }));
    worker.onmessage = (/** @type {MessageEvent<string | import("./frames.js").Order>} */ { data }) => {
      if (typeof data !== "string") {
        frames.obey(data);
        return;
      }
      if (data === DONE && idle.length < MOST_IDLE && jobs.delete(job)) {
        idle.push({ worker, frames });
      }
      listener(data);
    };
    worker.postMessage({ module, request, font: needsFont ? font : undefined });
  }

  return {
    startWork(request, needsFont, listener) {
      lastJob += 1;
      const timer = setTimeout(run, SETTLING_MILLISECONDS, lastJob, request, needsFont, listener);
      jobs.set(lastJob, () => clearTimeout(timer));
      return lastJob;
    },
    endWork(job) {
      jobs.get(job)?.();
      jobs.delete(job);
    },
  };
}
