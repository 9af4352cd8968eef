import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { freshProfile, open } from "./driver.js";

test("a level is won by keys, and its medal is there after a reload", async (t) => {
  const tab = await open(await freshProfile(t), "first-bite");
  await tab.see("Best possible: 5 s");
  await tab.keys("ArrowRight", "d", "d", "d", "s");
  await tab.see("The best possible");
  await tab.screenshot("won");
  await tab.reload();
  await tab.see("Your best: 5 s");
});

test("a level is won by touch, in Korean", async (t) => {
  const tab = await open(await freshProfile(t, { hasTouch: true, locale: "ko-KR" }), "first-bite");
  for (const [row, col, eaten] of [[1, 2, 1], [2, 4, 2]]) {
    await tab.page.touchscreen.tap(...(await tab.cell(row, col, 5, "보드")));
    await tab.see(`먹은 수: ${eaten}`);
  }
  await tab.see("내 기록: 5초");
  await tab.screenshot("korean");
});

test("a drawn level survives a reload, is kept, and opens from its link in a fresh profile", async (t) => {
  const tab = await open(await freshProfile(t));
  await tab.click("Design");
  await tab.page.mouse.click(...(await tab.cell(0, 0, 8)));
  await tab.click("Fish 1");
  await tab.page.mouse.click(...(await tab.cell(0, 2, 8)));
  await tab.see("Greedy seconds: 2");
  await tab.reload();
  await tab.click("Recover");
  await tab.click("Save");
  await tab.screenshot("save");
  await tab.click("Keep in My levels");
  await tab.see("Saved as");
  await tab.click("Share");
  await tab.click("Copy the code");
  const code = await tab.until(() => tab.page.evaluate(() => navigator.clipboard.readText()), "the clipboard");
  await tab.page.close();

  const friend = await open(await freshProfile(t), code);
  await friend.see("Best possible: 2 s");
  await friend.keys("d", "d");
  await friend.see("The best possible");
});

test("a pasted board is watched and downloaded as a GIF, and a chosen file opens", async (t) => {
  const tab = await open(await freshProfile(t), "example-1");
  await tab.see("Example 1");
  await tab.paste("3\n0 0 1\n0 0 0\n0 9 0");
  await tab.see("Over at 3 s");
  await tab.click("Export");
  await tab.click("Save as");
  const downloading = tab.page.waitForEvent("download");
  await tab.click("Download");
  const gif = await readFile(await (await downloading).path());
  assert.equal(gif.subarray(0, 6).toString(), "GIF89a");

  const choosing = tab.page.waitForEvent("filechooser");
  await tab.click("Open");
  const buffer = Buffer.from('(name: "Mine", rows: ["S1"])');
  await (await choosing).setFiles({ name: "mine.ron", mimeType: "text/plain", buffer });
  await tab.see("Mine");
});

test("two tabs keep each other's medals and settings", async (t) => {
  const profile = await freshProfile(t);
  const [first, second] = [await open(profile, "first-bite"), await open(profile, "example-1")];
  await second.see("Example 1");
  await first.page.bringToFront();
  await first.see("Best possible: 5 s");
  await first.keys("g", "d", "d", "d", "d", "s");
  await first.see("Your best: 5 s");
  await second.page.bringToFront();
  await second.keys("v", "Control+2");
  await second.see("Your best: 0 s");
  const stored = (name) => second.page.evaluate((name) => localStorage.getItem(`baby-shark/${name}`), name);
  await second.until(async () => /Example 1.*First bite/s.test(await stored("progress.ron")), "both medals");
  assert.match(await stored("settings.ron"), /wave: false,\s+ghost: false/);
});

test("with storage forbidden the game says so and goes on", async (t) => {
  const profile = await freshProfile(t);
  await profile.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("forbidden", "SecurityError");
      },
    });
  });
  const tab = await open(profile, "first-bite");
  await tab.see("could not be saved");
  await tab.keys("d", "d", "d", "d", "s");
  await tab.see("The best possible");
});

test("a failed download and a lack of WebGL2 each get a sentence and a way on", async (t) => {
  const offline = await freshProfile(t);
  await offline.route("**/*.wasm", (route) => route.abort());
  const old = await freshProfile(t);
  await old.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  for (const [profile, cause] of [[offline, /could not be downloaded/], [old, /needs WebGL2/]]) {
    const { page } = await open(profile);
    await page.getByRole("button", { name: "Try again" }).waitFor();
    assert.match(await page.getByRole("alert").textContent(), cause);
  }
});
