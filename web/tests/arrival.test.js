import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { freshProfile, host, open, site } from "./driver.js";

async function expectExplained(page, cause) {
  await page.getByRole("button", { name: "Try again" }).waitFor();
  assert.match(await page.getByRole("alert").textContent(), cause);
}

test("a failed download and a lack of WebGL2 each get a sentence and a way on", async (t) => {
  const offline = await freshProfile(t);
  await offline.route("**/game.bin", (route) => route.abort());
  await expectExplained((await open(offline)).page, /could not be downloaded/);

  await offline.route("**/main.js", (route) => route.abort());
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
  await tab.see("Bronze: Eat 2 fish");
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
  t.after(() => Object.assign(host, { isDown: false, rename: (name) => name, revise: (page) => page }));
  await tab.reload();
  // The solver's worker has to start without the network too.
  await tab.see("Bronze: Eat 2 fish");
  const loaded = await tab.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const versioned = loaded.filter((url) => /\.(js|bin|wasm)$/.test(url) && !url.includes("/fonts/"));
  assert.ok(versioned.length >= 5 && versioned.every((url) => url.includes("/second/")), String(loaded));
});

test("a tab that outlives its version still starts workers and fetches fonts", async (t) => {
  const tab = await open(await freshProfile(t), "first-bite");
  await tab.see("Bronze: Eat 2 fish");
  host.rename = (name) => (name.startsWith("fonts/") ? name : "gone");
  t.after(() => (host.rename = (name) => name));
  const ask = (request) =>
    new Promise((heard) => window.babyShark.startWork(request, false, (news) => news.includes("Reply") || heard(news)));
  // A check has workers of its own, so this one is new.
  const source = { name: "mine.js", text: "}", language: null, companions: [] };
  const request = { CheckSolution: { source, options: { time: null, megabytes: null, is_strict: false }, language: "English" } };
  assert.equal(await tab.page.evaluate(ask, JSON.stringify(request)), '"Done"');
  assert.ok(await tab.page.evaluate(() => new Promise((found) => window.babyShark.findFont("Emoji", (font) => found(font.length)))));
});

test("a font is fetched only when its script is on the screen", async (t) => {
  const profile = await freshProfile(t);
  const fonts = [];
  profile.on("request", (request) => fonts.push(...(request.url().match(/(?<=fonts\/)[a-z]+/i) ?? [])));
  const tab = await open(profile, "first-bite");
  await tab.see("Bronze: Eat 2 fish");
  assert.deepEqual(fonts, []);
  for (const [name, font] of [["아기", "Pretendard"], ["아기 🦈", "NotoEmoji"], ["아기 🦈 大韓民國 鯊魚 🥲", "PretendardJP"]]) {
    await tab.paste(`(name: "${name}", rows: ["S.1"])`);
    await tab.see(name);
    await tab.until(() => fonts.at(-1) === font, font);
  }
  await tab.frames(20);
  await tab.screenshot("scripts");
  assert.equal(fonts.length, 3);
});

test("the site can be installed, and a link to it has a card", async (t) => {
  const { page } = await open(await freshProfile(t));
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

  const card = await page.locator("meta[property='og:image']").getAttribute("content");
  for (const { src, sizes } of [...JSON.parse(data).icons, { src: card, sizes: "1200x630" }]) {
    const png = Buffer.from(await (await fetch(new URL(src, site))).arrayBuffer());
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
});
