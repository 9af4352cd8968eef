// Carries out requests, with the module that the page has already compiled.

import init, { work } from "../baby-shark.js";

onmessage = async (/** @type {MessageEvent<{module: WebAssembly.Module, request: string}>} */ { data }) => {
  try {
    await init({ module_or_path: data.module });
    work(data.request);
    postMessage(JSON.stringify("Done"));
  } catch (error) {
    postMessage(JSON.stringify({ Failed: String(error) }));
  }
};
