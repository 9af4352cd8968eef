import assert from "node:assert/strict";
import { test } from "node:test";

import { freshProfile, open } from "./driver.js";

test("two tabs keep each other's medals and settings", async (t) => {
  const profile = await freshProfile(t);
  const [first, second] = [await open(profile, "first-bite"), await open(profile, "example-1")];
  await second.see("Example 1");
  await first.page.bringToFront();
  await first.see("Bronze: Eat 2 fish");
  await first.keys("g", "d", "d", "d", "d", "s");
  await first.see("Perfect!");
  await second.page.bringToFront();
  await second.keys("v", "Control+2");
  await second.see("0 fish, 0 s");
  const stored = (name) => second.page.evaluate((name) => localStorage.getItem(`baby-shark/${name}`), name);
  await second.until(async () => /Example 1.*First bite/s.test(await stored("progress.ron")), "both medals");
  assert.match(await stored("settings.ron"), /wave: false,\s+ghost: false/);
});

test("with storage forbidden there is one notice, and a backup takes the medal elsewhere", async (t) => {
  const profile = await freshProfile(t, { viewport: { width: 800, height: 700 } });
  await profile.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("forbidden", "SecurityError");
      },
    });
  });
  const tab = await open(profile, "first-bite");
  await tab.see("does not let the game store");
  await tab.keys("Escape", "g", "d", "d", "d", "d", "s");
  await tab.see("Perfect!");
  await tab.click("Menu");
  await tab.click("Settings");
  await tab.place("Save a backup");
  assert.equal(tab.find("Dismiss"), undefined);
  await tab.click("Save a backup");
  const backup = await tab.download("Download");
  await tab.page.close();

  const elsewhere = await open(await freshProfile(t), "first-bite");
  await elsewhere.click("Menu");
  await elsewhere.click("More");
  await elsewhere.choose("Open", "backup.ron", backup);
  await elsewhere.see("Gold: 2 fish in 5 s");
});

test("full storage is told as that", async (t) => {
  const profile = await freshProfile(t);
  await profile.addInitScript(() => {
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try {
        localStorage.setItem(`filler-${size}`, "x".repeat(size));
      } catch {
        // The next is half as long.
      }
    }
  });
  await (await open(profile, "first-bite")).see("storage is full");
});

test("without HTTPS each of two tabs keeps its own draft, and gets that one back", async (t) => {
  const profile = await freshProfile(t);
  await profile.addInitScript(() => delete Navigator.prototype.locks);
  const tabs = [];
  for (const col of [2, 5]) {
    const tab = await open(profile, "design");
    await tab.page.mouse.click(...(await tab.cell(0, 0, 8)));
    await tab.keys("1");
    await tab.page.mouse.click(...(await tab.cell(0, col, 8)));
    await tab.see(`Greedy seconds: ${col}`);
    tabs.push(tab);
  }
  await tabs[0].page.close();
  await tabs[1].reload();
  await tabs[1].see("Greedy seconds: 5");
  await (await open(profile, "design")).see("Greedy seconds: 2");
});
