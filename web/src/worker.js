// Carries out requests, with the module that the page has already compiled.

import init, { work } from "../baby-shark.js";
import * as programs from "./check/programs.js";

/** @typedef {{module: WebAssembly.Module, request: string, font?: Uint8Array}} Job */

Object.assign(globalThis, { babySharkPrograms: programs });

// A panic in the middle of a check has no caller to catch it.
onunhandledrejection = (event) => postMessage(JSON.stringify({ Failed: String(event.reason) }));

onmessage = async (/** @type {MessageEvent<Job>} */ { data }) => {
  try {
    await init({ module_or_path: data.module });
    await work(data.request, data.font);
    postMessage(JSON.stringify("Done"));
  } catch (error) {
    postMessage(JSON.stringify({ Failed: String(error) }));
  }
};
