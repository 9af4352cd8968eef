// Starts WebKit, which is Safari's engine, and Firefox, each on a display of its own. Both come as a
// page with the few methods of Playwright's that engines.test.js uses.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";

import { PATIENCE, SOFTWARE_RENDERER, chromiumPath } from "./driver.js";

async function startDisplay() {
  const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1024x768x24"], { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(server.stdout, "data");
  return { server, env: { ...process.env, DISPLAY: `:${String(number).trim()}` } };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** Playwright sends commands that the system's Firefox does not know, and Puppeteer does not. */
export async function startFirefox(test) {
  const { server, env } = await startDisplay();
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
    headless: false,
    defaultViewport: null,
    protocolTimeout: 2 * PATIENCE,
    extraPrefsFirefox: { "webgl.force-enabled": true },
    env,
  });
  test.after(async () => {
    await browser.close();
    server.kill();
  });
  return browser.newPage();
}

/** Playwright takes a crash of any frame for one of the whole page, and Puppeteer does not. */
export async function startChromium(test) {
  // Filling the usual heap would take 4 GB of the machine.
  const smallHeap = "--js-flags=--max-old-space-size=300";
  const args = [smallHeap, ...SOFTWARE_RENDERER, ...(process.getuid() === 0 ? ["--no-sandbox"] : [])];
  // Among its own is one that keeps a sandboxed frame in the page's process, as no visitor's browser does.
  // Unless a browser is named, these are the flags of the one that was launched last.
  const defaults = puppeteer.defaultArgs({ browser: "chrome" });
  const ignoreDefaultArgs = defaults.filter((flag) => flag.startsWith("--disable-features"));
  const browser = await puppeteer.launch({ executablePath: chromiumPath(), args, ignoreDefaultArgs, protocolTimeout: 3 * PATIENCE });
  test.after(() => browser.close());
  return browser.newPage();
}

/** Playwright needs a WebKit of its own making, so this speaks WebDriver to the system's. */
export async function startWebKit(test) {
  const { server, env } = await startDisplay();
  const port = await freePort();
  // Its compiler's signals can corrupt WebAssembly that is running, so the page waits for it: see docs/systems.md.
  env.JSC_useConcurrentJIT = "false";
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  let session = `http://127.0.0.1:${port}/session`;

  async function send(path, body, method = "POST") {
    const response = await fetch(session + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) {
      throw new Error(`${path}: ${JSON.stringify(value)}`);
    }
    return value;
  }

  test.after(async () => {
    await send("", undefined, "DELETE").catch(() => {});
    driver.kill();
    server.kill();
  });
  while (driver.exitCode === null && !(await fetch(new URL("status", session)).catch(() => null))) {
    await sleep(100);
  }
  session += `/${(await send("", { capabilities: { alwaysMatch: { timeouts: { script: 2 * PATIENCE } } } })).sessionId}`;
  const act = (type, actions) => send("/actions", { actions: [{ type, id: type, actions }] });
  return {
    goto: (url) => send("/url", { url }),
    reload: () => send("/refresh", {}),
    evaluate: (task, ...args) => send("/execute/sync", { script: `return (${task})(...arguments)`, args }),
    keyboard: { press: (value) => act("key", [{ type: "keyDown", value }, { type: "keyUp", value }]) },
    mouse: {
      click: (x, y) =>
        act("pointer", [{ type: "pointerMove", x, y }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }]),
    },
    screenshot: async ({ path }) => writeFile(path, await send("/screenshot", undefined, "GET"), "base64"),
  };
}

/** The processor time of all that this test has started, in hundredths of a second. */
export function ticksOfChildren(pid = process.pid) {
  const read = (path) => readFileSync(`/proc/${path}`, "utf8");
  const children = readdirSync(`/proc/${pid}/task`).flatMap((task) => read(`${pid}/task/${task}/children`).split(" "));
  let ticks = 0;
  for (const child of children.filter(Boolean)) {
    const [user, system] = read(`${child}/stat`).split(") ")[1].split(" ").slice(11);
    ticks += Number(user) + Number(system) + ticksOfChildren(child);
  }
  return ticks;
}
