// The game as a guest of the browser: its clipboard, its Back, its keys and its storage.

import assert from "node:assert/strict";
import { test } from "node:test";

import { freshProfile, open, phone, site } from "./driver.js";

test("a refused copy is not called copied, and the text is offered by hand", async (t) => {
  const profile = await freshProfile(t, phone(390, 844));
  await profile.addInitScript(() => {
    const { writeText } = Clipboard.prototype;
    Clipboard.prototype.writeText = function (text) {
      return window.mayCopy ? writeText.call(this, text) : Promise.reject(new DOMException("", "NotAllowedError"));
    };
    document.execCommand = () => false;
  });
  const tab = await open(profile, "first-bite");
  await tab.tap("Menu");
  await tab.tap("Share");
  await tab.tap("Copy the link");
  const dialog = tab.page.locator("#by-hand");
  assert.ok((await dialog.getByRole("textbox").inputValue()).startsWith(`${site}#shark1-`));
  await tab.screenshot("not-copied");
  await dialog.getByRole("button", { name: "Close" }).tap();
  await tab.frames(4);
  assert.equal(tab.find("Copied"), undefined);

  await tab.page.evaluate(() => (window.mayCopy = true));
  await tab.tap("Copy the link");
  await tab.see("Copied to the clipboard.");
});

test("a link goes to the phone's share sheet", async (t) => {
  const profile = await freshProfile(t, phone(390, 844));
  await profile.addInitScript(() => (navigator.share = async (shared) => (window.shared = shared)));
  const tab = await open(profile, "first-bite");
  await tab.tap("Menu");
  await tab.tap("Share");
  await tab.screenshot("share-sheet");
  await tab.tap("Send the link");
  const { url } = await tab.until(() => tab.page.evaluate(() => window.shared), "the sheet");
  assert.ok(url.startsWith(`${site}#shark1-`), url);
});

test("Back closes a sheet, and a sheet that was closed leaves no step in the history", async (t) => {
  const tab = await open(await freshProfile(t));
  const isGone = (name) => tab.until(() => !tab.find(name), `no ${name}`);
  await tab.click("Play");
  await tab.seeAddress("play/first-bite");
  await tab.click("Menu");
  await tab.click("Settings");
  await tab.see("High contrast");
  await tab.page.goBack();
  await isGone("High contrast");
  await tab.seeAddress("play/first-bite");

  await tab.click("Menu");
  await tab.click("Share");
  await tab.see("Copy the link");
  await tab.keys("Escape");
  await isGone("Copy the link");
  await tab.click("Menu");
  await tab.click("More levels");
  await tab.click("Once around");
  await tab.seeAddress("play/once-around");
  await tab.page.goBack();
  await tab.seeAddress("play/first-bite");
  await tab.page.goBack();
  await tab.see("Can you outwit him?");
});

test("the browser's own keys are not offered, and its wish for less motion is followed", async (t) => {
  const tab = await open(await freshProfile(t, { reducedMotion: "reduce", viewport: { width: 900, height: 1400 } }), "design");
  await tab.see("Board");
  await tab.keys("F1");
  await tab.see("Shift+N");
  assert.deepEqual(["Ctrl+N", "Ctrl+T", "Ctrl+Q"].filter((keys) => tab.find(keys)), []);
  await tab.keys("Escape");
  await tab.click("Settings");
  await tab.see("Reduced motion, as your system asks");
});

async function saveALevel(tab) {
  await tab.see("Board");
  await tab.keys("Control+s");
  await tab.see("Saved “First bite”");
}

test("where storage may be erased, the first saved level brings one offer to install or back up", async (t) => {
  const tab = await open(await freshProfile(t, { keepsStorage: false }), "design/first-bite");
  await tab.see("Board");
  await tab.page.evaluate(() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: () => (window.asked = true) })));
  assert.equal(tab.find("may erase"), undefined);
  await saveALevel(tab);
  await tab.see("may erase your levels");
  await tab.screenshot("at-risk");
  await tab.click("Install");
  await tab.until(() => tab.page.evaluate(() => window.asked), "the browser's question");

  await tab.reload();
  await tab.see("First bite, in My levels");
  await tab.frames(10);
  assert.equal(tab.find("may erase"), undefined);
});

test("in KakaoTalk's browser a backup is carried out by copying, and pasted elsewhere", async (t) => {
  const userAgent = "Mozilla/5.0 (Linux; Android 14; wv) Chrome/130.0 Mobile KAKAOTALK 10.8.0";
  const tab = await open(await freshProfile(t, { userAgent, keepsStorage: false }), "design/first-bite");
  await saveALevel(tab);
  await tab.click("Save a backup");
  await tab.click("Download");
  const dialog = tab.page.getByRole("dialog");
  await dialog.getByRole("button", { name: "Copy" }).click();
  await dialog.getByRole("button", { name: "Copied" }).waitFor();
  await tab.see("Nothing was downloaded");
  await tab.screenshot("in-app");
  const wayOut = new URL(await dialog.getByRole("link").getAttribute("href"));
  assert.deepEqual([wayOut.protocol, wayOut.searchParams.get("url")], ["kakaotalk:", tab.page.url()]);
  const backup = await tab.page.evaluate(() => navigator.clipboard.readText());

  const outside = await open(await freshProfile(t));
  await outside.see("Play");
  await outside.paste(backup);
  await outside.see("Levels: 1");
});
