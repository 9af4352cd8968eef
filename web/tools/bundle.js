// Joins the page's scripts into one, and likewise the worker's and the editor's.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, buildSync } from "esbuild";

const SOURCE = fileURLToPath(new URL("../src", import.meta.url));
const ENTRIES = { "main.js": "main.js", "worker.js": "worker.js", "editor.js": "editor/main.js" };

/** @returns {Record<string, string>} */
function sandboxTexts() {
  const shim = { entryPoints: ["@bjorn3/browser_wasi_shim"], absWorkingDir: SOURCE };
  const texts = {
    "all-headers.h": readFileSync(join(SOURCE, "../../assets/judge/all-headers.h"), "utf8"),
    "wasi-shim.js": buildSync({ ...shim, bundle: true, minify: true, format: "esm", write: false }).outputFiles[0].text,
  };
  const folder = join(SOURCE, "sandbox");
  const own = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]);
  return { ...texts, ...Object.fromEntries(own) };
}

/**
 * It supplies the modules that src/built.d.ts declares.
 * @param {string} bindings The folder of wasm-bindgen's output.
 * @param {object} facts
 * @returns {import("esbuild").Plugin}
 */
function builtModules(bindings, facts) {
  return {
    name: "built",
    setup(build) {
      build.onResolve({ filter: /^built:(game|work)$/ }, ({ path }) => ({ path: join(bindings, `${path.split(":")[1]}.js`) }));
      build.onResolve({ filter: /^built:facts$/ }, ({ path }) => ({ path, namespace: "facts" }));
      build.onLoad({ filter: /./, namespace: "facts" }, () => ({ contents: JSON.stringify(facts), loader: "json" }));
    },
  };
}

/**
 * @param {string} bindings
 * @param {{gameBytes: number, packages: object}} facts
 * @returns {Promise<Record<string, Buffer>>} The scripts, by name.
 */
export async function bundle(bindings, facts) {
  /** @type {Record<string, Buffer>} */
  const scripts = {};
  for (const [name, entry] of Object.entries(ENTRIES)) {
    const { outputFiles } = await build({
      entryPoints: [join(SOURCE, entry)],
      format: name === "worker.js" ? "iife" : "esm",
      bundle: true,
      minify: true,
      charset: "utf8",
      target: "safari15",
      write: false,
      plugins: [builtModules(bindings, { ...facts, sandboxTexts: sandboxTexts() })],
      // Only the bindings' default address uses it, and they are handed their module.
      logOverride: { "empty-import-meta": "silent" },
    });
    scripts[name] = Buffer.from(outputFiles[0].contents);
  }
  return scripts;
}
