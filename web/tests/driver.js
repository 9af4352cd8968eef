// Serves dist/ under a sub-path, and drives it in Chromium with real keys, clicks and touches.
//
// It reads the screen from the elements that the page lays over the game's widgets for screen readers.
// CHROMIUM names the browser; SCREENSHOTS, if set, names a folder for pictures.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

const DIST = new URL("../../dist/", import.meta.url);
const SUB_PATH = "/some/where/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".png": "image/png" };
export const PATIENCE = 1000 * Number(process.env.PATIENCE ?? 120);

const browsers = new Map();
export let site;

/** A test may take the server down, or have it serve dist/ as another version. */
export const host = { isDown: false, rename: (name) => name, revise: (page) => page };

const server = createServer(async (request, response) => {
  if (host.isDown) {
    request.destroy();
    return;
  }
  const { pathname } = new URL(request.url, site);
  const name = host.rename(pathname.slice(SUB_PATH.length) || "index.html");
  const bytes = pathname.startsWith(SUB_PATH) && (await readFile(new URL(name, DIST)).catch(() => null));
  response.writeHead(bytes ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
  response.end(bytes && name.endsWith(".html") ? host.revise(bytes.toString()) : bytes || "");
});

before(async () => {
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
});

after(async () => {
  for (const browser of browsers.values()) {
    await browser.close();
  }
  server.close();
});

export const SOFTWARE_RENDERER = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];

export function chromiumPath() {
  return process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
}

/** An emulated pixel ratio does not reach a canvas's true size, so each ratio has its own browser. */
async function browserWith(ratio) {
  if (!browsers.has(ratio)) {
    const args = [...SOFTWARE_RENDERER, `--force-device-scale-factor=${ratio}`];
    browsers.set(ratio, await chromium.launch({ executablePath: chromiumPath(), args }));
  }
  return browsers.get(ratio);
}

export function phone(width, height, deviceScaleFactor = 1) {
  return { viewport: { width, height }, deviceScaleFactor, hasTouch: true, isMobile: true };
}

/** A browser profile that has never seen the site. It is closed when the test ends. */
export async function freshProfile(test, { keepsStorage = true, alsoAsks = site, ...options } = {}) {
  const browser = await browserWith(options.deviceScaleFactor ?? 1);
  const profile = await browser.newContext({
    viewport: { width: 800, height: 600 },
    locale: "en-GB",
    permissions: ["clipboard-read", "clipboard-write"],
    serviceWorkers: "block",
    ...options,
  });
  if (keepsStorage) {
    await profile.addInitScript(() => globalThis.StorageManager && (StorageManager.prototype.persisted = async () => true));
  }
  const strays = [];
  profile.on("request", (request) => {
    if (![site, alsoAsks].some((start) => request.url().startsWith(start)) && !/^(blob|data):/.test(request.url())) {
      strays.push(request.url());
    }
  });
  test.after(async () => {
    await profile.close();
    assert.deepEqual(strays, []);
  });
  return profile;
}

const DESKTOP = process.env.BABY_SHARK ?? new URL("../../target/debug/baby-shark", import.meta.url).pathname;

/** What the desktop program prints. */
export function desktop(...args) {
  return execFileSync(DESKTOP, args, { encoding: "utf8" });
}

/** In the page: each widget's name and corners. */
export function readWidgets() {
  return [...document.querySelectorAll("#mirror .widget, #mirror [aria-label]")].map((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return [element.getAttribute("aria-label") ?? element.textContent, [left, top, right, bottom]];
  });
}

export async function open(profile, link = "", page = site) {
  const tab = new Tab(await profile.newPage());
  await tab.page.exposeFunction("tellWidgets", (widgets) => (tab.widgets = widgets));
  await tab.page.addInitScript(`
    new MutationObserver(() => window === top && tellWidgets((${readWidgets})()))
      .observe(document, { subtree: true, childList: true, attributes: true, characterData: true });`);
  await tab.page.goto(`${page}#${link}`);
  return tab;
}

class Tab {
  widgets = [];
  log = [];

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => this.log.push(error.message));
    page.on("console", (message) => this.log.push(message.text()));
  }

  async until(condition, what) {
    for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(50)) {
      const result = await condition();
      if (result) {
        return result;
      }
    }
    assert.fail(`waited in vain for ${what}; saw ${this.widgets.map(([name]) => name)}\n${this.log.join("\n")}`);
  }

  /** The widget with that name, or else one whose name holds that text. */
  find(text) {
    return this.widgets.filter(([name]) => name.includes(text)).sort((a, b) => a[0].length - b[0].length)[0];
  }

  async see(text) {
    return (await this.until(() => this.find(text), text))[0];
  }

  /** The game draws on the page's frames, however slow they are, for as long as anything is changing. */
  async frames(count) {
    await this.page.locator("#curtain").waitFor({ state: "hidden" });
    for (let frame = 0; frame < count; frame += 1) {
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  /** Waits until the widget has stopped moving, and gives its corners in the page's pixels. */
  async place(text) {
    const [, corners] = await this.until(async () => {
      const earlier = String(this.find(text));
      await this.frames(4);
      return earlier === String(this.find(text)) && this.find(text);
    }, text);
    return corners;
  }

  async click(text) {
    const [left, top, right, bottom] = await this.place(text);
    await this.page.mouse.click((left + right) / 2, (top + bottom) / 2);
  }

  async tap(text) {
    const [left, top, right, bottom] = await this.place(text);
    await this.page.touchscreen.tap((left + right) / 2, (top + bottom) / 2);
  }

  async tapField(name) {
    await this.frames(4);
    const { x, y, width, height } = await this.page.getByRole("textbox", { name }).boundingBox();
    await this.page.touchscreen.tap(x + width / 2, y + height / 2);
    await this.frames(4);
  }

  /** Each finger is the points that it passes through. */
  async touch(...fingers) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const moment of fingers[0].keys()) {
      const touchPoints = fingers.map((finger, id) => ({ id, x: finger[moment][0], y: finger[moment][1] }));
      await session.send("Input.dispatchTouchEvent", { type: moment ? "touchMove" : "touchStart", touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** Clicks what leads to a download, and gives its bytes. */
  async download(text) {
    const downloading = this.page.waitForEvent("download");
    await this.click(text);
    return readFile(await (await downloading).path());
  }

  async choose(text, name, contents) {
    const choosing = this.page.waitForEvent("filechooser");
    await this.click(text);
    await (await choosing).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
  }

  async copy(text) {
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await this.click(text);
    return this.until(() => this.page.evaluate(() => navigator.clipboard.readText()), "the clipboard");
  }

  async seeAddress(address) {
    await this.until(() => new URL(this.page.url()).hash.slice(1) === address, `#${address}`);
  }

  async cell(row, col, cols, board = "Board") {
    const [left, top, right] = await this.place(board);
    const side = (right - left) / cols;
    return [left + (col + 0.5) * side, top + (row + 0.5) * side];
  }

  async keys(...keys) {
    for (const key of keys) {
      await this.frames(1);
      await this.page.keyboard.press(key);
    }
  }

  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.keys("Control+v");
  }

  async reload() {
    await this.page.reload({ waitUntil: "commit" });
    this.widgets = [];
  }

  async screenshot(name) {
    if (process.env.SCREENSHOTS) {
      await this.frames(10);
      await this.page.screenshot({ path: join(process.env.SCREENSHOTS, `web-${name}.png`) });
    }
  }
}
