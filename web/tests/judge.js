// Asks the site's worker for checks as the game does, from a page that does not start the game.

import { freshProfile, host, site } from "./driver.js";

const ENDINGS = { Python: "py", C: "c", Cpp: "cpp", Java: "java", JavaScript: "js" };

function request(language, code, { seconds, megabytes = null }) {
  const source = { name: `mine.${ENDINGS[language]}`, text: code, language: null, companions: [] };
  const time = seconds ? { secs: seconds, nanos: 0 } : null;
  return JSON.stringify({ CheckSolution: { source, terms: { time, megabytes, is_strict: false }, language: "English" } });
}

async function startWorkers() {
  const files = new URL(".", document.querySelector("link[rel=icon]").href);
  const { makeWorkers } = await import(`${files}src/workers.js`);
  const module = await WebAssembly.compile(await (await fetch(`${files}baby-shark_bg.wasm`)).arrayBuffer());
  window.workers = makeWorkers(module, new Uint8Array());
  return files.pathname.split("/").at(-2);
}

function hearAll(request) {
  return new Promise((resolve, reject) => {
    window.news = [];
    window.job = window.workers.startWork(request, false, (text) => {
      const { Reply, Failed } = JSON.parse(text);
      if (Reply) {
        window.news.push(Reply.CheckSolution);
      } else if (Failed) {
        reject(new Error(Failed));
      } else {
        resolve(window.news);
      }
    });
  });
}

/** As `--json` has it, or else why the program could not be run. */
function verdictOf({ Judged, Unrunnable }) {
  const response = Judged?.finding.Failed?.response;
  const limits = { Crash: "crash", OutOfTime: "time-limit", OutOfMemory: "memory-limit", Flood: "flood" };
  if (response) {
    return typeof response === "string" && response in limits ? limits[response] : "wrong-answer";
  }
  return Unrunnable ?? (Judged.finding.Accepted ? "accepted" : "compile-error");
}

export async function openJudge(test, options) {
  host.revise = (page) => page.replace(/<script.*<\/script>/, "");
  const page = await (await freshProfile(test, options)).newPage();
  const judge = {
    page,
    async reload() {
      await page.goto(site);
      judge.version = await page.evaluate(startWorkers);
    },
    async check(language, code, terms = {}) {
      const start = Date.now();
      const news = await page.evaluate(hearAll, request(language, code, terms));
      const report = news.at(-1).Judged;
      const verdict = verdictOf(news.at(-1));
      const seconds = (Date.now() - start) / 1000;
      test.diagnostic(`${language}: ${verdict} in ${seconds} s`);
      const downloads = news.map(({ Progress }) => Progress).filter((progress) => progress?.stage === "Downloading");
      return { verdict, seconds, report, downloads, complaint: report?.complaint.text, failure: report?.finding.Failed };
    },
  };
  await judge.reload();
  return judge;
}
