import assert from "node:assert/strict";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { desktop, freshProfile, open, site } from "./driver.js";

test("a level is won by keys, with sound and music, and its medal is there after a reload", async (t) => {
  const profile = await freshProfile(t);
  await profile.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.speakers = [];
    AudioBufferSourceNode.prototype.start = function () {
      window.speakers.push(this.context);
      window.hasMusic ||= this.loop;
      start.call(this);
    };
  });
  const tab = await open(profile, "first-bite");
  await tab.see("Bronze: Eat 2 fish");
  await tab.keys("ArrowRight", "d", "d", "d", "s");
  await tab.until(() => tab.page.evaluate(() => window.speakers.at(-1)?.currentTime > 0), "a sound");
  await tab.until(() => tab.page.evaluate(() => window.hasMusic), "the music");
  await tab.see("Perfect!");
  await tab.screenshot("won");
  await tab.reload();
  await tab.see("Gold: 2 fish in 5 s");
});

test("a drawn level survives a reload, is kept, and opens from its link in a fresh profile", async (t) => {
  const tab = await open(await freshProfile(t));
  await tab.click("Design");
  await tab.page.mouse.click(...(await tab.cell(0, 0, 8)));
  await tab.click("Fish 1");
  await tab.page.mouse.click(...(await tab.cell(0, 2, 8)));
  await tab.see("Greedy seconds: 2");
  await tab.reload();
  await tab.see("Greedy seconds: 2");
  await tab.click("Save");
  await tab.place("Name this level");
  await tab.page.keyboard.type("Mina's reef");
  await tab.screenshot("save");
  await tab.keys("Enter");
  await tab.see("Saved “Mina's reef” in My levels.");
  await tab.reload();
  await tab.see("Mina's reef, in My levels");
  await tab.click("Share");
  const link = await tab.copy("Copy the link");
  await tab.page.close();

  assert.ok(link.startsWith(`${site}#shark1-`), link);
  const friend = await open(await freshProfile(t), link.split("#")[1]);
  await friend.see("Mina's reef");
  await friend.see("Bronze: Eat 1 fish");
  await friend.keys("d", "d");
  await friend.see("Perfect!");
});

test("a pasted board is watched, and a chosen or dropped file opens", async (t) => {
  const tab = await open(await freshProfile(t), "example-1");
  await tab.see("Example 1");
  await tab.paste("3\n0 0 1\n0 0 0\n0 9 0");
  await tab.see("Over at 3 s");
  await tab.choose("Open", "mine.ron", '(name: "Chosen", rows: ["S1"])');
  await tab.see("Chosen");
  await tab.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['(name: "Dropped", rows: ["S1"])'], "other.ron"));
    document.getElementById("game").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await tab.see("Dropped");
});

test("Back and Forward go through the screens that were seen", async (t) => {
  const tab = await open(await freshProfile(t));
  await tab.click("Play");
  await tab.seeAddress("play/first-bite");
  await tab.click("Menu");
  await tab.click("More");
  await tab.click("Learn");
  await tab.seeAddress("lesson/rings");
  await tab.page.goBack();
  await tab.see("First bite");
  await tab.page.goBack();
  await tab.see("Can you outwit him?");
  await tab.page.goForward();
  await tab.page.goForward();
  await tab.see("Now you try");
});

test("a seed, a best time and a GIF are the desktop's", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "baby-shark-"));
  t.after(() => rm(folder, { recursive: true }));
  const [level, gif] = [join(folder, "level.ron"), join(folder, "run.gif")];
  desktop("generate", "--size=9", "--fish=14", "--seed=4000000000", "--layout=rooms", "--beatable", "-o", level);
  desktop("render", "example-3", "-o", gif);

  const tab = await open(await freshProfile(t, { viewport: { width: 900, height: 700 } }), "design");
  await tab.click("Generate");
  for (const [name, number] of [["Side", "9"], ["Seed", "4000000000"]]) {
    await tab.page.getByLabel(name).fill(number);
    await tab.keys("Enter");
  }
  for (const button of ["Rooms", "The greedy shark must lose", "This seed"]) {
    await tab.click(button);
  }
  await tab.see(`Best seconds: ${JSON.parse(desktop("best", "--json", level)).seconds}`);
  await tab.click("File");
  const rows = (ron) => ron.slice(ron.indexOf("rows"));
  assert.equal(rows(await tab.copy("Copy as RON")), rows(await readFile(level, "utf8")));

  await tab.page.evaluate(() => (location.hash = "watch/example-3"));
  await tab.see("Example 3");
  await tab.click("Export");
  await tab.click("Save as");
  assert.ok((await tab.download("Download")).equals(await readFile(gif)));
  await tab.click("Export");
  await tab.click("This step as a PNG");
  await tab.click("Save as");
  assert.equal((await tab.download("Download")).subarray(1, 4).toString(), "PNG");
});

test("the daily level is that of the local date, and the new pieces are played", async (t) => {
  // At any hour, one of these two has another date than UTC.
  const timezoneId = new Date().getUTCHours() < 10 ? "Pacific/Pago_Pago" : "Pacific/Kiritimati";
  const tab = await open(await freshProfile(t, { timezoneId }), "daily");
  await tab.see(`Daily ${new Date().toLocaleDateString("sv", { timeZone: timezoneId })}`);
  await tab.paste('(name: "Race", rows: ["1...R..1.S1"])');
  await tab.see("Eat 2 fish");
  await tab.keys("a", "a", "d", "d", "d", "a");
  await tab.see("1 more fish than Greedy");
});

test("a search is stepped through from its link, and a lesson's tick outlasts a reload", async (t) => {
  const profile = await freshProfile(t, { viewport: { width: 1280, height: 720 }, locale: "ko-KR" });
  const tab = await open(profile, "algorithm/mark-on-pop+priority-queue/example-3");
  await tab.see("우선순위 큐, 전체: 14초");
  await tab.keys("Home", "Shift+ArrowDown", "ArrowDown");
  await tab.see("방문 처리 없이 넣습니다");
  await tab.screenshot("algorithm");
  await tab.click("배우기");
  await tab.click("이제 직접 풀기");
  await tab.click("(3, 1)");
  await tab.see("20문제 중 1문제 통과");
  await tab.reload();
  await tab.see("20문제 중 1문제 통과");
});

test("a pasted program is checked in the page, and its shark swims beside the right one", async (t) => {
  const right = await readFile(new URL("../../assets/listings/rings.py", import.meta.url), "utf8");
  const tab = await open(await freshProfile(t, { viewport: { width: 1280, height: 720 } }), "check");
  await tab.place("Choose a file");
  await tab.paste(right.replace("min(food)", "min(food, key=lambda fish: (fish[1], -fish[2] * size % 7))"));
  await tab.see("Variables after line");
  await tab.click("See both sharks");
  await tab.see("your program eats");
  await tab.see("It goes for");
  await tab.screenshot("their-shark");
  await tab.click("Check");
  await tab.choose("Choose a file", "Main.java", "class Main { public static void main(String[] words) {} }");
  await tab.see("needs the desktop program");
});
