// The same journey in WebKit and in Firefox.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { PATIENCE, host, readWidgets, site } from "./driver.js";
import { startChromium, startFirefox, startWebKit, ticksOfChildren } from "./engines.js";
import { checkIn } from "./judge.js";

const listing = (name) => readFileSync(new URL(`../../assets/listings/${name}`, import.meta.url), "utf8");

// WebDriver does not pass the console on, so the page keeps any errors.
const KEEP_ERRORS = `<script>
  window.errors = [];
  console.error = (error) => window.errors.push(error);
  addEventListener("error", ({ message }) => window.errors.push(message));
</script>`;

async function until(condition, what) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(200)) {
    const result = await condition();
    if (result) {
      return result;
    }
  }
  assert.fail(`waited in vain for ${await what()}`);
}

const see = (page, text) =>
  until(
    async () => (await page.evaluate(readWidgets)).find(([name]) => name.includes(text)),
    async () => `${text} in ${await page.evaluate(() => `${document.body.innerText} ${window.errors}`)}`,
  );

async function click(page, text) {
  const [, [left, top, right, bottom]] = await see(page, text);
  await page.mouse.click(Math.round((left + right) / 2), Math.round((top + bottom) / 2));
}

async function screenshot(page, name) {
  if (process.env.SCREENSHOTS) {
    await sleep(2000);
    await page.screenshot({ path: join(process.env.SCREENSHOTS, `web-${name}.png`) });
  }
}

/** A loop that was not stopped would take a whole core, or its share of one, for ever. */
async function comesToRest(after) {
  const isResting = async () => {
    const before = ticksOfChildren();
    await sleep(2000);
    return ticksOfChildren() - before < 20;
  };
  // A process may end while it is being read.
  await until(() => isResting().catch(() => false), () => `rest after ${after}`);
}

for (const [engine, start] of Object.entries({ WebKit: startWebKit, Firefox: startFirefox })) {
  test(engine, async (t) => {
    host.revise = (page) => page.replace("</head>", `${KEEP_ERRORS}</head>`);
    const page = await start(t);
    const check = (...args) => checkIn(page, t, ...args);
    await page.goto(`${site}#first-bite`);

    await t.test("a level is won, and its medal outlasts a reload", async () => {
      await see(page, "Bronze: Eat 2 fish");
      for (const key of "dddds") {
        await page.keyboard.press(key);
        await sleep(300);
      }
      await see(page, "Perfect!");
      await screenshot(page, engine);
      await page.reload();
      await see(page, "Gold: 2 fish in 5 s");
    });

    await t.test("Back closes a sheet", async () => {
      await click(page, "Menu");
      await click(page, "Settings");
      await see(page, "High contrast");
      await page.evaluate(() => history.back());
      await until(async () => !String(await page.evaluate(readWidgets)).includes("High contrast"), () => "the sheet to close");
      await see(page, "First bite");
    });

    await t.test("Python is checked, and an endless program is stopped", async () => {
      const right = await check("Python", listing("rings.py"));
      assert.equal(right.verdict, "accepted", JSON.stringify(right.report));
      assert.equal((await check("Python", "while True: pass", { seconds: 1 })).verdict, "time-limit");
      await comesToRest("Python");
    });

    await t.test("C++ is checked, and an endless program is stopped", async () => {
      assert.equal((await check("Cpp", listing("rings.cpp"))).verdict, "accepted");
      const endless = "int main() { for (volatile int n = 0;; n = n + 1); }";
      assert.equal((await check("Cpp", endless, { seconds: 1 })).verdict, "time-limit");
      await comesToRest("C++");
    });

    await t.test("JavaScript's errors have their text and their line", async () => {
      assert.match((await check("JavaScript", "\nnull.cell")).complaint, /^mine\.js:2: TypeError/);
      assert.match((await check("JavaScript", "\n\nsetTimeout(() => missing)")).complaint, /^mine\.js:3: ReferenceError/);
      assert.match((await check("JavaScript", "\n(async () => null.cell)()")).complaint, /TypeError/);
      assert.match((await check("JavaScript", "let a;\nlet b = ;\nlet c;")).complaint, /\.js:2[^]*SyntaxError/);
    });
  });
}

test("in Chromium, JavaScript that fills the heap is out of memory, and the next program runs", async (t) => {
  const page = await startChromium(t);
  await page.goto(site);
  await see(page, "Design");
  const hoarder = "for (const kept = []; ; ) kept.push(new Array(1e6).fill(1.5));";
  assert.equal((await checkIn(page, t, "JavaScript", hoarder, { seconds: 60 })).verdict, "memory-limit");
  assert.equal((await checkIn(page, t, "JavaScript", "console.log(-1)")).verdict, "wrong-answer");
});
