import assert from "node:assert/strict";
import { test } from "node:test";

import { freshProfile, open, phone } from "./driver.js";

test("a level is won by a tap and by swipes, in Korean, at three pixels to the point", async (t) => {
  const tab = await open(await freshProfile(t, { ...phone(390, 844, 3), locale: "ko-KR" }), "first-bite");
  await tab.page.touchscreen.tap(...(await tab.cell(1, 2, 5, "보드")));
  await tab.see("먹은 수: 1");
  for (const to of [[300, 200], [300, 210], [190, 300]]) {
    await tab.touch([[200, 200], to]);
  }
  await tab.see("2마리, 5초");
  await tab.screenshot("korean");
  const size = await tab.page.locator("#game").evaluate(({ width, height }) => [width, height]);
  assert.deepEqual(size, [3 * 390, 3 * 844]);
});

test("a dense phone with small textures starts, and is never asked for more than it can draw", async (t) => {
  const profile = await freshProfile(t, phone(360, 640, 3.5));
  await profile.addInitScript(() => {
    const { getParameter } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === this.MAX_TEXTURE_SIZE ? 4096 : getParameter.call(this, name);
    };
  });
  const tab = await open(profile, "first-bite");
  const drawn = async () => {
    await tab.frames(4);
    return String(await tab.page.locator("#game").evaluate(({ width, height }) => [width, height]));
  };
  await tab.see("Board");
  await tab.until(async () => (await drawn()) === "1260,2240", "the whole screen");
  await tab.page.setViewportSize({ width: 1300, height: 360 });
  await tab.until(async () => (await drawn()) === "4095,1260", "as much of a wide one as it can draw");
  await tab.screenshot("dense");
  assert.ok(await tab.page.locator("#curtain").isHidden());
});

test("a finger draws, two zoom, and a name is typed in Hangul", async (t) => {
  const tab = await open(await freshProfile(t, phone(844, 390)), "design");
  await tab.page.touchscreen.tap(...(await tab.cell(0, 0, 8)));
  await tab.tap("Fish 1");
  await tab.touch([await tab.cell(0, 2, 8), await tab.cell(0, 4, 8)]);
  await tab.see("Greedy 4 s");

  const [left, top, right] = await tab.place("Board");
  const [x, y] = [(left + right) / 2, top + 100];
  await tab.touch([[x - 20, y], [x - 60, y]], [[x + 20, y], [x + 60, y]]);
  await tab.until(async () => {
    const [newLeft, , newRight] = await tab.place("Board");
    return newRight - newLeft > 2.5 * (right - left);
  }, "the zoom");

  await tab.tap("Level");
  await tab.tapField("Name");
  const session = await tab.page.context().newCDPSession(tab.page);
  for (const syllable of [["ㅅ", "사", "상"], ["ㅇ", "어"]]) {
    for (const text of syllable) {
      await session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    }
    await session.send("Input.insertText", { text: syllable.at(-1) });
  }
  await tab.screenshot("hangul");
  const { x: fieldX, y: fieldY } = await tab.page.getByLabel("Notes").boundingBox();
  const [, before] = await tab.place("Start size");
  await tab.page.mouse.move(fieldX + 20, fieldY + 10);
  await tab.page.mouse.wheel(0, 60);
  await tab.until(async () => (await tab.place("Start size"))[1] < before, "the panel to scroll under a field");
  await tab.tap("Watch it");
  await tab.see("Over at 4 s");
  assert.equal(await tab.see("상어"), "상어");
});

test("a board is pasted into a real field", async (t) => {
  const tab = await open(await freshProfile(t, phone(390, 844)));
  await tab.tap("Paste");
  await tab.tapField("Paste or type");
  await tab.paste("3\n0 0 1\n0 0 0\n0 9 0");
  await tab.tap("Open it");
  await tab.see("Over at 3 s");
});
