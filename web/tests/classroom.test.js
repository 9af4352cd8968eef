import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";

import { freshProfile, open, site } from "./driver.js";

test("a presentation fills the screen, a clicker steps it, and a reload finds the same step", async (t) => {
  const tab = await open(await freshProfile(t, { viewport: { width: 1280, height: 720 } }), "algorithm/rings/example-4@0");
  await tab.see("Push the shark's own cell");
  await tab.keys("p");
  await tab.until(() => tab.page.evaluate(() => document.fullscreenElement !== null), "the full screen");
  await tab.keys("PageDown", "PageDown", "PageDown", "PageUp");
  await tab.seeAddress("algorithm/rings/example-4@2");
  const caption = await tab.see("Looking up");
  await tab.screenshot("presenting");
  await tab.keys("Control+e");
  await tab.click("This step as a PNG");
  await tab.click("Python");
  await tab.click("Save as");
  assert.equal((await tab.download("Download")).readUInt32BE(16), 1200);
  await tab.page.evaluate(() => document.exitFullscreen());
  await tab.see("Priority queue");
  await tab.reload();
  await tab.see(caption);
});

test("an embedded view waits for a click, keeps nothing, and leaves the page its keys, wheel and history", async (t) => {
  const teacher = await open(await freshProfile(t), "algorithm/stack/example-3@9");
  const caption = await teacher.see("Looking");
  await teacher.click("Share");
  const snippet = await teacher.copy("Copy HTML");
  await teacher.page.close();

  const blog = createServer((_, response) => {
    response.writeHead(200, { "Content-Type": "text/html" });
    response.end(`<link rel="icon" href="data:,"><a href="#">Before</a>${snippet}<a href="#">After</a><p style="height: 200vh">`);
  }).listen(0, "127.0.0.1");
  t.after(() => blog.close());
  await once(blog, "listening");
  const address = `http://127.0.0.1:${blog.address().port}/`;
  const profile = await freshProfile(t, { serviceWorkers: "allow", alsoAsks: address });
  const reader = await open(profile, "", address);
  const { page } = reader;
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.reload({ waitUntil: "networkidle" });
  assert.deepEqual(asked.filter((url) => /\.(bin|wasm)$/.test(url)), []);
  const entries = await page.evaluate(() => history.length);
  const game = page.frames().find((frame) => frame.url().startsWith(site));
  await reader.screenshot("embed-waiting");

  await game.getByRole("button", { name: "Start" }).click();
  await game.getByText(caption).first().waitFor();
  await game.locator("#curtain").waitFor({ state: "hidden" });
  assert.equal(await game.getByRole("button", { name: "Settings" }).count(), 0);
  await page.keyboard.press("End");
  await game.getByText("Over at").first().waitFor();
  await game.getByRole("button", { name: "Faster" }).press("Enter");
  await game.getByText("2×").waitFor();
  await reader.screenshot("embed");
  for (let presses = 0; presses < 30 && !(await page.evaluate(() => document.activeElement.textContent === "After")); presses += 1) {
    await page.keyboard.press("Tab");
  }
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "After");
  const scrolled = await page.evaluate(() => scrollY);
  await page.mouse.move(300, 200);
  await page.mouse.wheel(0, 200);
  await reader.until(() => page.evaluate((before) => scrollY > before, scrolled), "the page to scroll");
  assert.equal(await page.evaluate(() => history.length), entries);
  const kept = async () => [localStorage.length, sessionStorage.length, await caches.keys(), await navigator.serviceWorker.getRegistrations()];
  assert.deepEqual(await game.evaluate(kept), [0, 0, [], []]);
});
