import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { freshProfile, open, phone } from "./driver.js";
import { openJudge } from "./judge.js";

const read = (name) => readFileSync(new URL(`../../tests/solutions/followed/${name}`, import.meta.url), "utf8");
const PYTHON = read("plain.py");
const lineOf = (text, code) => code.slice(0, code.indexOf(text)).split("\n").length;

test("a stack is seen at its line in the editor, and its mend can be made and undone", async (t) => {
  const tab = await open(await freshProfile(t, { viewport: { width: 1280, height: 720 } }), "check");
  const editor = tab.page.getByRole("textbox", { name: "Your code" });
  await editor.fill(PYTHON.replace("popleft", "pop"));
  await tab.keys("Control+Enter");
  await tab.see("as from a stack");
  await tab.see(`Changing line ${lineOf("popleft", PYTHON)} makes it pass`);
  assert.equal((await tab.page.locator(".cm-line.Faulty").innerText()).trim(), "r, c = waiting.pop()");
  await tab.screenshot("stack");
  await tab.click("One line back");
  assert.equal((await tab.page.locator(".cm-line.Running").innerText()).trim(), "while waiting:");

  await tab.click("Show the change");
  await tab.click("Change it and check");
  await tab.see("Accepted");
  await editor.focus();
  await tab.keys("Control+z");
  assert.match(await editor.innerText(), /waiting\.pop\(\)/);
});

test("on a phone Tab and Enter indent, and an error leads to its line", async (t) => {
  const tab = await open(await freshProfile(t, phone(390, 844)), "check");
  await tab.tap("Paste code");
  await tab.page.locator(".cm-focused").waitFor();
  await tab.page.keyboard.insertText("const fs = require('fs');\nif (fs) {\n  console.log(0);");
  await tab.keys("Enter", "Tab", "Space", "@");
  await tab.tap("Check it");
  await tab.see("does not compile");
  assert.equal(await tab.page.locator(".cm-line.Faulty").textContent(), "     @");
  await tab.screenshot("editor-on-a-phone");
});

test("C and JavaScript get their variables at each meal, and a mend", async (t) => {
  const judge = await openJudge(t);
  for (const [language, name, right, wrong] of [
    ["C", "from_one.c", "d[r][c] < best", "d[r][c] <= best"],
    ["JavaScript", "flat.js", "sea[cell] < size", "sea[cell] <= size"],
  ]) {
    const code = read(name).replace(right, wrong);
    const { mend, recording } = await judge.check(language, code, { goesOn: true });
    assert.deepEqual([mend?.line, mend?.new.includes(right)], [lineOf(wrong, code), true]);
    assert.ok(recording.variables.some(({ name, text }) => name === "size" && text === "2"), JSON.stringify(recording));
  }
});
