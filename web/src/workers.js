// A worker for each job. One that has finished is used again, and one that is called off is ended.

import { fontsInUse } from "./fonts.js";
import { makeFrames } from "./frames.js";
import { VERSION_FOLDER, fetchModule, fetchOwn } from "./modules.js";

/** A stroke in Design calls work off many times a second, and most of it need never start. */
const SETTLING_MILLISECONDS = 30;
const MOST_IDLE = 3;
const DONE = JSON.stringify("Done");
const SITE = new URL("..", VERSION_FOLDER).href;

/** @typedef {(news: string) => void} Listener */
/** @typedef {{script: string, module: WebAssembly.Module}} Code */
/** @typedef {{worker: Worker, frames: ReturnType<typeof makeFrames>}} Helper */

/** @type {Promise<Code> | undefined} */
let code;
/** @type {Helper[]} */
const idleForWork = [];
/** @type {Helper[]} Kept apart, because each still has its last language loaded. */
const idleForChecks = [];
/** @type {Map<number, () => void>} How to call each job off. */
const jobs = new Map();
let lastJob = 0;

/** @returns {Promise<Code>} */
async function download() {
  const text = fetchOwn("worker.js").then((response) => response.text());
  const [script, module] = await Promise.all([text, fetchModule("work.bin")]);
  return { script: URL.createObjectURL(new Blob([script], { type: "text/javascript" })), module };
}

/**
 * It is kept in memory, since the host drops this version's files when the next one is out.
 * @returns {Promise<Code>}
 */
export function fetchWorkerCode() {
  code ??= download().catch((error) => {
    code = undefined;
    throw error;
  });
  return code;
}

/** @type {(job: number, request: string, needsFonts: boolean, listener: Listener) => Promise<void>} */
async function run(job, request, needsFonts, listener) {
  const { script, module } = await fetchWorkerCode();
  const fonts = needsFonts ? await fontsInUse() : [];
  if (!jobs.has(job)) {
    return;
  }
  const idle = request.startsWith('{"CheckSolution"') ? idleForChecks : idleForWork;
  const { worker, frames } = idle.pop() ?? { worker: new Worker(script), frames: makeFrames() };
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
  worker.postMessage({ module, site: SITE, request, fonts });
}

/**
 * @param {string} request
 * @param {boolean} needsFonts
 * @param {Listener} listener
 * @returns {number} The job.
 */
export function startWork(request, needsFonts, listener) {
  lastJob += 1;
  const job = lastJob;
  const fail = (/** @type {unknown} */ error) => listener(JSON.stringify({ Failed: String(error) }));
  const timer = setTimeout(() => run(job, request, needsFonts, listener).catch(fail), SETTLING_MILLISECONDS);
  jobs.set(job, () => clearTimeout(timer));
  return job;
}

/**
 * @param {number} job
 * @returns {void}
 */
export function endWork(job) {
  jobs.get(job)?.();
  jobs.delete(job);
}
