// Carries out requests. Its module is the program built without the window, which the page has compiled.

import init, { work } from "built:work";
import * as programs from "./check/programs.js";
import { setSite } from "./packages.js";

/** @typedef {{module: WebAssembly.Module, site: string, request: string, fonts: Uint8Array[]}} Job */

/**
 * Work that is not wanted is ended. Safari notices that only in a call into the browser, such as this.
 * @returns {boolean}
 */
const babySharkIsWanted = () => structuredClone(true);

Object.assign(globalThis, { babySharkIsWanted, babySharkPrograms: programs });

// A panic in the middle of a check has no caller to catch it.
onunhandledrejection = (event) => postMessage(JSON.stringify({ Failed: String(event.reason) }));

onmessage = async (/** @type {MessageEvent<Job>} */ { data }) => {
  try {
    setSite(data.site);
    await init({ module_or_path: data.module });
    await work(data.request, data.fonts);
    postMessage(JSON.stringify("Done"));
  } catch (error) {
    postMessage(JSON.stringify({ Failed: String(error) }));
  }
};
