// A worker for each job. One that has finished is used again, and one that is called off is ended.

/** A stroke in Design calls work off many times a second, and most of it need never start. */
const SETTLING_MILLISECONDS = 30;
const MOST_IDLE = 3;
const DONE = JSON.stringify("Done");

/** @typedef {(news: string) => void} Listener */

/**
 * @param {WebAssembly.Module} module
 * @param {Uint8Array} font For Hangul in pictures.
 * @returns {{
 *   startWork: (request: string, needsFont: boolean, listener: Listener) => number,
 *   endWork: (job: number) => void,
 * }}
 */
export function makeWorkers(module, font) {
  /** @type {Worker[]} */
  const idle = [];
  /** @type {Map<number, () => void>} How to call each job off. */
  const jobs = new Map();
  let lastJob = 0;

  /** @type {(job: number, request: string, needsFont: boolean, listener: Listener) => void} */
  function run(job, request, needsFont, listener) {
    const worker = idle.pop() ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    jobs.set(job, () => worker.terminate());
    worker.onerror = (event) => listener(JSON.stringify({ Failed: event.message ?? "no worker" }));
    worker.onmessage = (/** @type {MessageEvent<string>} */ { data }) => {
      if (data === DONE && idle.length < MOST_IDLE && jobs.delete(job)) {
        idle.push(worker);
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
