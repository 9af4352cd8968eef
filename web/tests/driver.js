// Serves dist/ under a sub-path, and drives it in Chromium with real keys, clicks and touches.
//
// With ?log=screen=trace the game logs its widgets' names and places, and this reads the screen from
// that log. CHROMIUM names the browser; SCREENSHOTS, if set, names a folder for pictures.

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
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
const PATIENCE = 1000 * Number(process.env.PATIENCE ?? 120);

let browser;
let site;

const server = createServer(async (request, response) => {
  const { pathname } = new URL(request.url, site);
  const name = pathname.slice(SUB_PATH.length) || "index.html";
  const bytes = pathname.startsWith(SUB_PATH) && (await readFile(new URL(name, DIST)).catch(() => null));
  response.writeHead(bytes ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
  response.end(bytes || "");
});

before(async () => {
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  });
});

after(async () => {
  await browser.close();
  server.close();
});

/** A browser profile that has never seen the site. It is closed when the test ends. */
export async function freshProfile(test, options = {}) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const profile = await browser.newContext({ viewport: { width: 800, height: 600 }, locale: "en-GB", permissions, ...options });
  const strays = [];
  profile.on("request", (request) => {
    if (!request.url().startsWith(site) && !request.url().startsWith("blob:")) {
      strays.push(request.url());
    }
  });
  test.after(async () => {
    await profile.close();
    assert.deepEqual(strays, []);
  });
  return profile;
}

export async function open(profile, link = "") {
  const tab = new Tab(await profile.newPage());
  await tab.page.goto(`${site}?log=screen=trace#${link}`);
  return tab;
}

class Tab {
  widgets = [];
  log = [];

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => this.log.push(error.message));
    page.on("console", (message) => {
      const screen = message.text().match(/\[\[.*\]\]/s);
      if (screen) {
        this.widgets = JSON.parse(screen[0]);
      } else {
        this.log.push(message.text());
      }
    });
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

  /** Waits until the widget has stopped moving, and gives its corners in the page's pixels. */
  async place(text) {
    const [, corners] = await this.until(async () => {
      const earlier = String(this.find(text));
      await sleep(600);
      return earlier === String(this.find(text)) && this.find(text);
    }, text);
    const ratio = await this.page.evaluate(() => devicePixelRatio);
    return corners.map((pixels) => pixels / ratio);
  }

  async click(text) {
    const [left, top, right, bottom] = await this.place(text);
    await this.page.mouse.click((left + right) / 2, (top + bottom) / 2);
  }

  async cell(row, col, cols, board = "Board") {
    const [left, top, right] = await this.place(board);
    const side = (right - left) / cols;
    return [left + (col + 0.5) * side, top + (row + 0.5) * side];
  }

  async keys(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
  }

  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.keys("Control+v");
  }

  async reload() {
    await this.page.reload();
    this.widgets = [];
  }

  async screenshot(name) {
    if (process.env.SCREENSHOTS) {
      await sleep(1500);
      await this.page.screenshot({ path: join(process.env.SCREENSHOTS, `web-${name}.png`) });
    }
  }
}
