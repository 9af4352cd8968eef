import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { freshProfile, open, phone } from "./driver.js";

const fixture = (name) => readFile(new URL(`../../tests/fixtures/${name}.ron`, import.meta.url), "utf8");
const stored = (tab, name) => tab.page.evaluate((name) => localStorage.getItem(`baby-shark/${name}`), name);

async function nameIt(tab, name) {
  await tab.tapField("Name");
  await tab.page.keyboard.insertText(name);
  await tab.keys("Enter");
}

async function paint(tab, brush, row, col) {
  await tab.tap(brush);
  await tab.page.touchscreen.tap(...(await tab.cell(row, col, 8)));
}

test("on a phone, a pack of five levels is made, revised, shared and replaced", async (t) => {
  const tab = await open(await freshProfile(t, phone(390, 844)), "design");
  await tab.tap("Pack");
  await tab.tap("New pack");
  await nameIt(tab, "For Mina");
  await tab.see("No levels yet");
  for (const [place, name] of ["One", "Two", "Three", "Four", "Five"].entries()) {
    if (place > 0) {
      await tab.tap("New level");
    }
    await tab.tap("Draw");
    await paint(tab, "Shark", 0, 0);
    await paint(tab, "Fish 1", 0, place + 1);
    await tab.tap("Pack");
    await tab.tap("Add this level");
    await nameIt(tab, name);
    await tab.see(`${place + 1}. ${name} · Very easy · Best: ${place + 1} s`);
  }
  await tab.tap("Share “For Mina”");
  const first = await tab.copy("Copy the link");
  await tab.tap("Close");
  await tab.tap("Move it earlier");
  await tab.see("4. Five");
  await tab.tap("Draw");
  await paint(tab, "Fish 1", 1, 5);
  await tab.tap("Save");
  await tab.tap("Pack");
  await tab.see("4. Five · Very easy · Best: 6 s");
  await tab.screenshot("pack-strip");
  await tab.tap("Share “For Mina”");
  const second = await tab.copy("Copy the link");
  await tab.page.close();

  const friend = await open(await freshProfile(t, phone(390, 844)), first.split("#")[1]);
  await friend.see("For Mina · 1 of 5");
  await friend.page.touchscreen.tap(...(await friend.cell(0, 1, 8)));
  await friend.see("Perfect!");
  await friend.page.evaluate((link) => (location.hash = link), second.split("#")[1]);
  await friend.see("of which 4 unchanged");
  await friend.screenshot("second-version");
  await friend.tap("Replace mine");
  await friend.see("For Mina · 2 of 5");
  await friend.reload();
  await friend.tap("Menu");
  await friend.tap("More levels");
  await friend.tap("Mine");
  await friend.see("1 of 5 won");
  await friend.see("Bin (1)");
  await friend.screenshot("library");
});

test("a scroll that starts on a number box changes nothing", async (t) => {
  const tab = await open(await freshProfile(t, phone(390, 844)), "design/example-2");
  await tab.tap("Level");
  await tab.frames(4);
  const field = tab.page.getByLabel("Start size");
  const { x, y } = await field.boundingBox();
  await tab.touch([0, 1, 2, 3, 4, 5].map((step) => [x + 10 + 12 * step, y + 10 - 20 * step]));
  await tab.until(async () => (await tab.place("Rows"))[1] < y, "the panel to scroll");
  assert.match(await stored(tab, "recovery/draft-1.ron"), /start_size: 2,.*unchanged: true/s);
});

test("only what is kept is listed, and Ctrl+S works within a field", async (t) => {
  const tab = await open(await freshProfile(t), "design");
  await tab.choose("Open", "chosen.ron", '(name: "Chosen", rows: ["S1"])');
  await tab.see("Greedy seconds: 1");
  await tab.click("File");
  assert.match(String(await tab.download("Download")), /name: "Chosen"/);
  await tab.see("Downloaded as chosen.ron");
  await tab.click("Levels");
  await tab.see("Levels that you save in Design appear here.");
  assert.equal(tab.find("Other files"), undefined);
  await tab.keys("Escape");

  await tab.click("Level");
  await tab.page.getByRole("textbox", { name: "Name" }).fill("Kept");
  await tab.keys("Control+s");
  await tab.see("Saved “Kept” in My levels.");
  await tab.reload();
  await tab.click("Levels");
  await tab.see("More about “Kept”");
});

test("two tabs each add a level to one pack", async (t) => {
  const profile = await freshProfile(t);
  const tabs = [];
  for (let count = 0; count < 2; count += 1) {
    const tab = await open(profile, "watch");
    await tab.place("Design");
    await tab.paste('Pack(name: "Ours", levels: [(name: "First", rows: ["S1"])])');
    await tab.see("Ours · 1 of 1");
    await tab.keys("e");
    await tab.see("First, in Ours");
    tabs.push(tab);
  }
  for (const [place, tab] of tabs.entries()) {
    await tab.page.bringToFront();
    await tab.paste(`(name: "From tab ${place}", rows: ["S.1"])`);
    await tab.click("Add this level");
    await tab.see(`From tab ${place}, in Ours`);
  }
  assert.match(await stored(tabs[0], "packs/1.ron"), /First.*From tab 0.*From tab 1/s);
});

test("mended code outlives a visit to Watch and a reload", async (t) => {
  const tab = await open(await freshProfile(t), "check");
  await tab.click("Paste code");
  await tab.page.getByLabel("Your code").fill("print('상어')");
  await tab.click("Watch");
  await tab.seeAddress("watch/the-reef");
  await tab.page.goBack();
  await tab.see("Edit your code");
  await tab.reload();
  await tab.click("Edit your code");
  assert.equal(await tab.page.getByLabel("Your code").textContent(), "print('상어')");
});

test("what an earlier release stored in the browser opens whole", async (t) => {
  const profile = await freshProfile(t, { viewport: { width: 1280, height: 960 } });
  const texts = {
    "progress.ron": await fixture("progress-1"),
    "playing.ron": await fixture("progress-2"),
    "settings.ron": (await fixture("settings-2")).replace("Some(Korean)", "Some(English)"),
    "course.ron": await fixture("course-1"),
    "files.ron": await fixture("files-1"),
    "packs/004711000815.ron": await fixture("pack-1"),
    "levels/half.ron": '(rows: ["S"])',
    "levels/every-passage.ron": await fixture("level-2"),
    "recovery/draft-1.ron": await fixture("recovery-1"),
    "recovery/draft-2.ron": await fixture("recovery-2"),
  };
  await profile.addInitScript((texts) => {
    for (const [name, text] of Object.entries(texts)) {
      localStorage.setItem(`baby-shark/${name}`, text);
    }
  }, texts);
  const tab = await open(profile, "design");
  await tab.see("half.ron, in My levels · unsaved");
  await tab.click("Levels");
  for (const listed of ["Not yet a level", "Every passage", 'Two "small" ones', "1 of 2 won"]) {
    await tab.see(listed);
  }
  await tab.page.evaluate(() => (location.hash = "learn"));
  await tab.see("2 of 20");
});
