// Carries out requests, with the module that the page has already compiled.

import init, { work } from "../baby-shark.js";

/** @typedef {{module: WebAssembly.Module, request: string, font?: Uint8Array}} Job */

onmessage = async (/** @type {MessageEvent<Job>} */ { data }) => {
  try {
    await init({ module_or_path: data.module });
    work(data.request, data.font);
    postMessage(JSON.stringify("Done"));
  } catch (error) {
    postMessage(JSON.stringify({ Failed: String(error) }));
  }
};
