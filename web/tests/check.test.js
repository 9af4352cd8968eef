import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { host, site } from "./driver.js";
import { openJudge } from "./judge.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const PYTHON = read("assets/listings/rings.py");
const C = read("tests/solutions/solution.c");
const CPP = read("assets/listings/rings.cpp");

/** It defines `solve(text)`. */
const JAVASCRIPT = `
function solve(text) {
  const [n, ...sea] = text.trim().split(/\\s+/).map(Number);
  let [at, size, eaten, seconds] = [sea.indexOf(9), 2, 0, 0];
  for (;;) {
    sea[at] = 0;
    const far = new Map([[at, 0]]);
    for (const [cell, steps] of far) {
      for (const next of [cell - n, cell + n, cell % n ? cell - 1 : -1, (cell + 1) % n ? cell + 1 : -1]) {
        if (sea[next] <= size && !far.has(next)) far.set(next, steps + 1);
      }
    }
    const [prey] = [...far].filter(([cell]) => sea[cell] && sea[cell] < size).sort((a, b) => a[1] - b[1] || a[0] - b[0]);
    if (!prey) return seconds;
    at = prey[0];
    seconds += prey[1];
    if (++eaten === size) [size, eaten] = [size + 1, 0];
  }
}
`;

function changed(code, from, to) {
  assert.ok(code.includes(from), from);
  return code.replace(from, to);
}

function expect(result, verdict, complaint) {
  assert.equal(result.verdict, verdict, JSON.stringify(result.report));
  if (complaint) {
    assert.match(result.complaint, complaint);
  }
}

/** The files that the server is asked for, from now until the test ends. */
function watchTheServer(t) {
  const names = [];
  host.rename = (name) => {
    names.push(name);
    return name;
  };
  t.after(() => (host.rename = (name) => name));
  return names;
}

test("Python is fetched on first use, and judged however it reads and ends", async (t) => {
  const asked = watchTheServer(t);
  const judge = await openJudge(t);
  assert.match((await judge.check("Java", "class Main {}")).verdict, /Java.*needs the desktop program/);
  assert.ok(!asked.some((name) => name.startsWith("runtimes/")), String(asked));

  const right = await judge.check("Python", PYTHON);
  expect(right, "accepted");
  assert.ok(right.downloads.length > 2 && right.downloads.at(-1).done === right.downloads.at(-1).total);
  assert.ok(!asked.some((name) => name.includes("runtimes/clang")), String(asked));

  // Each run also leaves what would spoil the next, and reads in a way that the board picks.
  const untidy = `
import builtins, io, math, os, sys, threading
assert sys.getrecursionlimit() == 1000 and not hasattr(math, "seen") and not os.path.exists("left")
sys.setrecursionlimit(10**6)
math.seen = open("left", "w")
board = open("data/in.txt").read()
ways = [
    sys.stdin.read,
    lambda: "".join(iter(sys.stdin.readline, "")),
    lambda: sys.stdin.buffer.read().decode(),
    lambda: open(0).read(),
    lambda: open("/dev/stdin").read(),
    lambda: os.read(0, os.fstat(0).st_size).decode(),
]
assert ways[sum(map(ord, board)) % len(ways)]() == board
builtins.input = io.StringIO(board).readline
def deep(n): return n and deep(n - 1)
deep(20000)
${changed(PYTHON, "\nmain()", "\nthreading.Thread(target=main).start()")}
exit()
print("too late")`;
  const again = await judge.check("Python", untidy);
  expect(again, "accepted");
  assert.deepEqual(again.downloads, []);

  const wrong = await judge.check("Python", changed(PYTHON, "0 < sea[r][c] < size", "0 < sea[r][c] <= size"));
  expect(wrong, "wrong-answer");
  assert.ok(wrong.failure.diagnosis.Named, JSON.stringify(wrong.failure));
  expect(await judge.check("Python", "n = 1\nif n\n"), "compile-error", /^mine\.py:2: SyntaxError/);
  const crash = await judge.check("Python", "n = int(input())\nprint([][n])");
  expect(crash, "crash", /^mine\.py:2: IndexError/);
  assert.doesNotMatch(crash.complaint, /harness|<string>/);

  // Its meals are known only if what it logged before the time-out has arrived.
  const endless = await judge.check("Python", changed(PYTHON, "print(seconds)", "while seconds: pass\n    print(0)"), { seconds: 1 });
  expect(endless, "time-limit");
  assert.equal(endless.failure.shark.meals.length, 1);
  const greedy = "hoard = []\nwhile True: hoard.append(bytearray(10**7))";
  expect(await judge.check("Python", greedy, { megabytes: 100 }), "memory-limit");
});

test("C and C++ are compiled and judged", async (t) => {
  const judge = await openJudge(t);
  const fromAFile = changed(C, "int n,", 'freopen("input.txt", "r", stdin);\nint n,');
  expect(await judge.check("C", `#if defined ONLINE_JUDGE && defined BOJ\n${fromAFile}\n#endif`), "accepted");
  expect(await judge.check("C", changed(C, "sea[cell] < size", "sea[cell] <= size")), "wrong-answer");
  expect(await judge.check("C", "int main() {\n  return missing;\n}"), "compile-error", /\.c:2:.*missing/);
  expect(await judge.check("C", "int main() { __builtin_trap(); }"), "crash");
  expect(await judge.check("C", "int main() { for (;;); }", { seconds: 1 }), "time-limit");

  const wide = changed(C, "int n,", "volatile long top = 1; top <<= 20; top <<= 20; if (!top) return 1;\nint n,");
  assert.match((await judge.check("C", wide)).verdict, /has no verdict here.*32 bits/);
  assert.match((await judge.check("Cpp", "int main() { throw 1; }")).verdict, /no `try` or `throw`/);

  const modern = `#include <bits/stdc++.h>
static_assert(std::popcount(7u) == 3);
int runs = 0;
struct Start { Start() {
  volatile char large[7 << 20];
  large[runs] = 1;
  int side = 0;
  std::ifstream("/dev/stdin") >> side;
  assert(side > 0 && runs++ == 0);
} } before_main;
${CPP}`;
  expect(await judge.check("Cpp", modern), "accepted");
  const hoarder = "#include <vector>\nint main() { std::vector<int> all; while (all.size() < 1e9) all.push_back(1); return all[7]; }";
  expect(await judge.check("Cpp", hoarder, { megabytes: 32 }), "memory-limit");
});

test("JavaScript is judged as Node would run it", async (t) => {
  const judge = await openJudge(t);
  const anyWay = `${JAVASCRIPT}
if (globalThis.seen || [].seen || process.platform !== "linux") throw new Error("not fresh");
seen = Array.prototype.seen = true;
const fs = require("fs");
const lines = [];
const ways = [
  () => console.log(solve(fs.readFileSync("/dev/stdin").toString())),
  () => process.stdout.write(solve(fs.readFileSync(0, "utf8")) + "\\n"),
  () => process.stdin.on("data", (data) => lines.push(data)).on("end", () => console.log("%d", solve(lines.join("")))),
  () => require("readline").createInterface({ input: process.stdin }).on("line", (line) => lines.push(line)).on("close", () => {
    console.log(solve(lines.join(" ")));
    process.exit();
    console.log(-1);
  }),
  async () => {
    for await (const line of require("node:readline").createInterface({ input: process.stdin })) lines.push(line);
    setTimeout(() => console.log(solve(lines.join(" "))), 5);
  },
];
ways[fs.readFileSync("./input.txt").reduce((sum, byte) => sum + byte) % ways.length]();`;
  expect(await judge.check("JavaScript", anyWay), "accepted");
  const byDescriptor = `${JAVASCRIPT}
const fs = require("fs");
const [started, buffer, fd] = [process.hrtime(), Buffer.alloc(9999), fs.openSync("/dev/stdin", "r")];
console.log(solve(buffer.toString("utf8", 0, fs.readSync(fd, buffer))));
fs.closeSync(fd);
console.error(process.hrtime(started), process.hrtime.bigint());`;
  expect(await judge.check("JavaScript", byDescriptor), "accepted");
  const promising = `${JAVASCRIPT}
(async () => {
  const lines = require("readline/promises").createInterface({ input: process.stdin });
  let text = "";
  for await (const line of lines) text += line + " ";
  console.log(solve(text));
})();`;
  expect(await judge.check("JavaScript", promising), "accepted");
  for (const [code, why] of [
    ['import fs from "fs";', /run as a script/],
    ['require("fs").statSync(0)', /fs.statSync is not available/],
    ['require("vm")', /Cannot find module/],
    ["const deep = (n) => n && 1 + deep(n - 1);\ndeep(3e5)", /recurses more deeply/],
  ]) {
    assert.match((await judge.check("JavaScript", code)).verdict, why);
  }
  expect(await judge.check("JavaScript", "console.log(-1)"), "wrong-answer");
  expect(await judge.check("JavaScript", "let a;\nlet b = ;\nlet c;"), "compile-error", /\.js:2[^]*SyntaxError/);
  expect(await judge.check("JavaScript", "\n(async () => null.cell)()"), "crash", /^mine\.js:2: TypeError/);
  expect(await judge.check("JavaScript", "for (;;) console.log('7'.repeat(99999))"), "flood");
});

test("a program finds none of the game's saved data, and no network", async (t) => {
  const judge = await openJudge(t);
  await judge.page.evaluate(async () => {
    localStorage.setItem("progress.ron", "saved");
    await caches.open("saved");
    await new Promise((opened) => (indexedDB.open("saved").onsuccess = opened));
    navigator.locks.request("saved", () => new Promise(() => {}));
  });
  const asked = watchTheServer(t);
  const curious = `
const looks = [
  () => localStorage.getItem("progress.ron"),
  () => indexedDB.databases(),
  () => caches.keys(),
  () => navigator.locks.query(),
  () => navigator.storage.getDirectory(),
  () => postMessage('"Done"'),
  () => fetch("${site}told"),
  () => WorkerGlobalScope.prototype.fetch.call(self, "${site}told", { mode: "no-cors" }),
  () => import("${site}told"),
];
Promise.allSettled(looks.map(async (look) => look())).then((results) => {
  console.log(origin, "found", results.filter(({ status }) => status === "fulfilled").length, "things");
  process.exit();
});
setInterval(() => {}, 100);`;
  assert.equal((await judge.check("JavaScript", curious)).failure.printed, "null found 0 things");
  assert.ok(!asked.includes("told"));
});

test("a check that is called off leaves nothing running", async (t) => {
  const { page, check } = await openJudge(t);
  check("JavaScript", "for (;;);").catch(() => {});
  await page.waitForFunction(() => document.querySelector("iframe"));
  await page.evaluate(() => window.babyShark.endWork(window.job));
  assert.equal(await page.locator("iframe").count(), 0);
  expect(await check("JavaScript", "}"), "compile-error");
});

test("a failed download can be tried again, and what has come works offline", async (t) => {
  const judge = await openJudge(t, { serviceWorkers: "allow" });
  const asked = watchTheServer(t);
  await judge.page.evaluate(() => navigator.serviceWorker.ready);
  assert.ok(!asked.some((name) => name.startsWith("runtimes/")), String(asked));

  host.rename = (name) => (name.includes("python_stdlib") ? "index.html" : name);
  assert.match((await judge.check("Python", "if")).verdict, /Python could not be downloaded/);
  host.rename = (name) => name;
  expect(await judge.check("Python", "if"), "compile-error");

  host.isDown = true;
  t.after(() => (host.isDown = false));
  await judge.reload();
  expect(await judge.check("Python", "if"), "compile-error");
});
