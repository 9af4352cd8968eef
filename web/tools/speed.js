// Measures built sites in Chromium's software renderer, in turn, so that they can be compared:
//
//     scripts/build-web && scripts/build-web --empty-window
//     BABY_SHARK=target/debug/baby-shark node web/tools/speed.js dist [ANOTHER_DIST...]

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

const ROUNDS = Number(process.env.ROUNDS ?? 5);
const MILLISECONDS = 4000;
const LINE = { offline: false, latency: 20, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".wasm": "application/wasm" };

const EMPTY_PAGE = `<!doctype html><body style="margin: 0; height: 100vh; overflow: hidden"><canvas id="game"></canvas>
<script type="module">import start from "./empty/empty_window.js"; start().catch(() => {});</script>`;

// The first frame is the first that the browser shows with something drawn in it.
const NOTE_FIRST_FRAME = `window.firstFrame = new Promise((shown) => {
  const { drawElements, drawElementsInstanced } = WebGL2RenderingContext.prototype;
  for (const [name, draw] of Object.entries({ drawElements, drawElementsInstanced })) {
    WebGL2RenderingContext.prototype[name] = function (...args) {
      Object.assign(WebGL2RenderingContext.prototype, { drawElements, drawElementsInstanced });
      requestAnimationFrame(() => shown(performance.now()));
      draw.apply(this, args);
    };
  }
});`;

const BYTES_SO_FAR = `window.firstFrame.then((time) => performance.getEntries()
  .filter(({ responseEnd }) => responseEnd < time).reduce((sum, { transferSize }) => sum + transferSize, 0))`;

// Both programs draw on every frame that the browser gives them.
const COUNT_FRAMES = `(async () => {
  const nextFrame = () => new Promise(requestAnimationFrame);
  const first = await nextFrame();
  for (let frames = 1; ; frames += 1) {
    const passed = (await nextFrame()) - first;
    if (passed > ${MILLISECONDS}) return { frames, passed };
  }
})()`;

const sites = process.argv.slice(2);
/** @type {Map<string, Buffer>} */
const gzipped = new Map();

// Like GitHub Pages, it only gzips. Site N is under /N/.
const server = createServer((request, response) => {
  const [, site, ...rest] = new URL(String(request.url), "http://localhost").pathname.split("/");
  const name = rest.join("/") || "index.html";
  const path = join(sites[Number(site)] ?? "", name);
  if (name !== "empty.html" && !existsSync(path)) {
    response.writeHead(404).end();
    return;
  }
  const bytes = gzipped.get(path) ?? gzipSync(name === "empty.html" ? EMPTY_PAGE : readFileSync(path));
  gzipped.set(path, bytes);
  const type = TYPES[extname(name)] ?? "application/octet-stream";
  response.writeHead(200, { "Content-Type": type, "Content-Encoding": "gzip" }).end(bytes);
});
await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();

/** @typedef {Record<string, number>} Figures */
/** @typedef {(page: import("playwright-core").Page, session: import("playwright-core").CDPSession) => Promise<Figures>} Trial */

/**
 * A new browser each time, so that nothing that it has compiled is used again.
 * @type {(trial: Trial) => Promise<Figures>}
 */
async function inANewBrowser(trial) {
  const browser = await chromium.launch({ executablePath, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"] });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en-GB", serviceWorkers: "block" });
  await page.addInitScript(NOTE_FIRST_FRAME);
  const figures = await trial(page, await page.context().newCDPSession(page));
  await browser.close();
  return figures;
}

/** @type {(address: string) => Trial} */
const arriving = (address) => async (page, session) => {
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", LINE);
  await page.goto(address, { waitUntil: "commit" });
  const seconds = Number(await page.evaluate("window.firstFrame")) / 1000;
  return { "MB before the first frame": Number(await page.evaluate(BYTES_SO_FAR)) / 1e6, "s to the first frame": seconds };
};

/** @type {(address: string) => Trial} */
const running = (address) => async (page, session) => {
  await page.goto(address);
  await page.evaluate("window.firstFrame");
  // The browser optimises the module meanwhile.
  await page.waitForTimeout(3 * MILLISECONDS);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const { frames, passed } = /** @type {{frames: number, passed: number}} */ (await page.evaluate(COUNT_FRAMES));
  const { metrics } = await session.send("Performance.getMetrics");
  const busy = Number(metrics.find(({ name }) => name === "TaskDuration")?.value);
  return { "ms of the main thread a frame": (1000 * busy) / frames, "frames a second": (1000 * frames) / passed };
};

/** @type {(args: string[], input?: string) => string} */
const desktop = (args, input) => execFileSync(process.env.BABY_SHARK ?? "baby-shark", args, { encoding: "utf8", input }).trim();

const level = desktop(["generate", "--size", "20", "--fish", "200", "--seed", process.env.SEED ?? "1"]);
const board = `#watch/${desktop(["share"], level)}`;
/** @type {[string, Trial][]} */
const trials = [];
for (const [place, site] of sites.entries()) {
  const address = `http://127.0.0.1:${port}/${place}/`;
  // So that the server's own gzipping is not timed.
  await inANewBrowser(arriving(address));
  trials.push([site, arriving(address)], [site, running(address + board)]);
  if (existsSync(join(site, "empty"))) {
    trials.push(["an empty window", running(`${address}empty.html`)]);
  }
}

/** @type {Record<string, number[]>} */
const results = {};
for (let round = 0; round < ROUNDS; round += 1) {
  for (const [name, trial] of trials) {
    for (const [figure, value] of Object.entries(await inANewBrowser(trial))) {
      (results[`${figure}, ${name}`] ??= []).push(value);
    }
  }
}
for (const [name, values] of Object.entries(results)) {
  const sorted = values.sort((a, b) => a - b).map((value) => value.toFixed(2));
  console.log(`${sorted[Math.floor(ROUNDS / 2)]} (${sorted[0]} to ${sorted.at(-1)}) ${name}`);
}
server.close();
