// The site's frame rate in Chromium's software renderer, beside that of an empty window.
//
//     scripts/build-web && scripts/build-web --empty-window
//     BABY_SHARK=target/debug/baby-shark node web/tools/frames.js

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const DIST = new URL("../../dist/", import.meta.url);
// Nothing listens there: the browser's requests are answered from dist/.
const SITE = "http://localhost/";
const ROUNDS = 3;
const MILLISECONDS = 3000;

const EMPTY_PAGE = `<!doctype html><body style="margin: 0; height: 100vh; overflow: hidden"><canvas id="game"></canvas>
<script type="module">import start from "./empty/empty_window.js"; start().catch(() => {});</script>`;

// Both programs draw on every frame that the browser gives them.
const COUNT_FRAMES = `(async () => {
  const nextFrame = () => new Promise(requestAnimationFrame);
  const first = await nextFrame();
  for (let frames = 1; ; frames += 1) {
    const passed = (await nextFrame()) - first;
    if (passed > ${MILLISECONDS}) return (1000 * frames) / passed;
  }
})()`;

/** @param {string[]} args @param {string} [input] */
function desktop(args, input) {
  return execFileSync(process.env.BABY_SHARK ?? "baby-shark", args, { encoding: "utf8", input }).trim();
}

/** @param {import("playwright-core").Browser} browser @param {string} address */
async function rate(browser, address) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });
  await page.route(`${SITE}**`, (route) => {
    const name = new URL(route.request().url()).pathname.slice(1) || "index.html";
    const path = fileURLToPath(new URL(name, DIST));
    return route.fulfill(name === "empty.html" ? { body: EMPTY_PAGE, contentType: "text/html" } : { path });
  });
  await page.goto(SITE + address);
  await page.locator("#curtain").waitFor({ state: "hidden" });
  await page.waitForTimeout(MILLISECONDS);
  const frames = Number(await page.evaluate(COUNT_FRAMES));
  if (process.env.SCREENSHOTS) {
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${address.slice(0, 6).replace(/\W/g, "")}.png` });
  }
  await page.close();
  return frames;
}

const level = desktop(["generate", "--size", "20", "--fish", "200", "--seed", "1"]);
const addresses = { "empty window": "empty.html", "20 × 20": `#watch/${desktop(["share"], level)}` };
const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"] });
for (const [name, address] of Object.entries(addresses)) {
  const rates = [];
  for (let round = 0; round < ROUNDS; round += 1) {
    rates.push(await rate(browser, address));
  }
  const median = rates.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)];
  console.log(`${name}: ${median.toFixed(1)} frames a second`);
}
await browser.close();
