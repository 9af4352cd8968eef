// The site as a screen reader has it: by roles and names, with no pointer and no picture.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";

import { freshProfile, open, phone } from "./driver.js";

/** As a screen reader does it. Unlike Playwright, it cannot find what is still inert as a dialog closes. */
const press = (page, name) => page.getByRole("button", { name }).and(page.locator(":not([inert])")).first().press("Enter");
const hear = (page, words) => page.getByRole("log").getByText(words).last().waitFor({ state: "attached" });
const hasFocus = (locator) => locator.and(locator.page().locator(":focus")).waitFor({ state: "attached" });

test("a level is explored and won, and a lesson is passed", async (t) => {
  const { page } = await open(await freshProfile(t));
  await page.locator("#curtain").waitFor({ state: "hidden" });
  await press(page, /^Play/);
  await hasFocus(page.getByRole("application", { name: "Board" }));
  await page.getByText(/The shark is size 2, at/).waitFor();
  await page.keyboard.press("Tab");
  await hasFocus(page.getByRole("application", { name: /^Explore/ }));
  await hear(page, "The shark, size 2");
  await page.keyboard.press("ArrowRight");
  await hear(page, "1 step away");
  await page.keyboard.press("Escape");
  await hasFocus(page.getByRole("application", { name: "Board" }));
  for (const [second, way] of ["right", "right", "right", "right", "down"].entries()) {
    await press(page, `Swim ${way}`);
    await page.getByText(`Seconds: ${second + 1}`).waitFor();
  }
  await hear(page, "Perfect!");

  await press(page, "Menu");
  await hasFocus(page.getByRole("dialog", { name: "First bite" }));
  await press(page, /^More$/);
  await press(page, /^Learn$/);
  await page.getByRole("heading", { name: "1. Rings find the shortest way" }).waitFor();
  await press(page, "Now you try");
  await hear(page, "Which fish comes next?");
  await press(page, "(3, 1) Fish of size 1");
  await hear(page, "Right!");
  await page.getByRole("button", { name: "1. Rings find the shortest way, passed" }).waitFor();
});

test("a program is checked, and a list and a field are worked by keys", async (t) => {
  const { page } = await open(await freshProfile(t, { viewport: { width: 1280, height: 720 } }), "check/example-4");
  await page.getByRole("textbox", { name: "Your code" }).fill("console.log(0);");
  await page.keyboard.press("Escape");
  await hasFocus(page.getByRole("application", { name: "Board" }));
  await page.keyboard.press("End");
  await hear(page, "Over at 60 s");
  await press(page, /^Language/);
  await hasFocus(page.getByRole("button", { pressed: true }).last());
  await press(page, /^JavaScript$/);
  await hasFocus(page.getByRole("button", { name: "Language: JavaScript" }));
  await page.getByRole("textbox", { name: /^Or type the answer/ }).fill("56");
  await page.getByRole("button", { name: "Explain", disabled: false }).waitFor();
  await page.keyboard.press("Tab");
  await hasFocus(page.getByRole("button", { name: "Explain" }));
  await page.keyboard.press("Enter");
  await hear(page, "consistent with");
  await press(page, "Check it");
  await hear(page, "Wrong answer");
});

test("axe finds nothing serious on any screen, in either theme", async (t) => {
  const tab = await open(await freshProfile(t, { viewport: { width: 1280, height: 720 } }));
  const examine = async (name) => {
    await tab.place(name);
    const { violations, passes } = await tab.page.evaluate(`${axe.source}; axe.run()`);
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    assert.deepEqual(serious.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]), [], name);
    assert.ok(passes.some(({ id }) => id === "button-name"));
  };
  await examine("Design");
  const screens = {
    map: "1. First bite",
    "play/first-bite": "Restart",
    "watch/example-4@9": "Take over",
    "algorithm/rings+stack/example-4@9": "Stack, newest first",
    design: "Not saved yet",
    "lesson/practice-pop": "Which cell",
    "compare/eats-equal/example-4": "The mistake",
    "check/example-4": "Your code",
  };
  for (const [address, name] of Object.entries(screens)) {
    await tab.page.evaluate((address) => (location.hash = address), address);
    await examine(name);
  }
  await tab.page.getByRole("textbox", { name: "Your code" }).fill("# a comment\nif True: print('one', 1)");
  await examine("Your code");
  await press(tab.page, "Settings");
  await examine("Light theme");
  await tab.page.getByRole("checkbox", { name: "Light theme" }).press("Space");
  await tab.page.getByRole("checkbox", { name: "Light theme", checked: true }).waitFor();
  await tab.keys("Escape");
  await tab.page.getByRole("dialog").waitFor({ state: "detached" });
  await examine("Your code");
  await tab.screenshot("light-check");
});

test("on a phone the setting makes text twice as large", async (t) => {
  const tab = await open(await freshProfile(t, phone(390, 844)), "lesson/eats-equal");
  const area = async () => {
    const [left, top, right, bottom] = await tab.place("The shark eats only fish");
    return (right - left) * (bottom - top);
  };
  const usual = await area();
  await tab.tap("More");
  await tab.tap("Settings");
  await press(tab.page, "200%");
  await tab.frames(6);
  await tab.screenshot("large-settings");
  await press(tab.page, "Close");
  await tab.until(async () => (await area()) > 3 * usual, "larger text");
  await tab.screenshot("large-lesson");
});
