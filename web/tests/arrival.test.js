import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { freshProfile, host, open } from "./driver.js";

async function expectExplained(page, cause) {
  await page.getByRole("button", { name: "Try again" }).waitFor();
  assert.match(await page.getByRole("alert").textContent(), cause);
}

test("a failed download and a lack of WebGL2 each get a sentence and a way on", async (t) => {
  const offline = await freshProfile(t);
  await offline.route("**/*.wasm", (route) => route.abort());
  await expectExplained((await open(offline)).page, /could not be downloaded/);

  await offline.route("**/curtain.js", (route) => route.abort());
  const { page } = await open(offline, "first-bite");
  await Promise.all([page.waitForEvent("load"), page.getByRole("link", { name: "Try again" }).click()]);
  assert.equal(new URL(page.url()).hash, "#first-bite");

  const old = await freshProfile(t);
  await old.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await expectExplained((await open(old)).page, /needs WebGL2/);
});

test("it draws nothing while nothing moves, and a lost context gets a way on", async (t) => {
  const profile = await freshProfile(t);
  await profile.addInitScript(() => {
    window.draws = 0;
    for (const name of ["drawElements", "drawElementsInstanced"]) {
      const draw = WebGL2RenderingContext.prototype[name];
      WebGL2RenderingContext.prototype[name] = function (...args) {
        window.draws += 1;
        draw.apply(this, args);
      };
    }
  });
  const tab = await open(profile, "first-bite");
  await tab.see("Best possible: 5 s");
  await tab.until(async () => {
    const before = await tab.page.evaluate(() => window.draws);
    await sleep(3000);
    return before > 0 && before === (await tab.page.evaluate(() => window.draws));
  }, "rest");

  await tab.page.evaluate(() => {
    document.getElementById("game").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
  });
  await expectExplained(tab.page, /took the graphics away/);
});

test("a second visit works offline, and a new version replaces the old one whole", async (t) => {
  const tab = await open(await freshProfile(t, { serviceWorkers: "allow" }), "first-bite");
  const inCharge = () => tab.page.evaluate(() => navigator.serviceWorker.controller?.scriptURL.split("=")[1]);
  const first = await tab.until(inCharge, "the service worker");

  host.rename = (name) => name.replace(first, "gone").replace("second", first);
  host.revise = (page) => page.replaceAll(first, "second");
  await tab.reload();
  await tab.until(async () => (await inCharge()) === "second", "the second version");

  host.isDown = true;
  await tab.reload();
  // The solver's worker has to start without the network too.
  await tab.see("Best possible: 5 s");
  const loaded = await tab.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.ok(loaded.length > 5 && loaded.every((url) => url.includes("/second/")), String(loaded));
});
