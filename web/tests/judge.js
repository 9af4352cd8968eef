// Asks the site's worker for checks as the game does.

import { PATIENCE, freshProfile, site } from "./driver.js";

const ENDINGS = { Python: "py", C: "c", Cpp: "cpp", Java: "java", JavaScript: "js" };

function request(language, code, { seconds, megabytes = null }) {
  const source = { name: `mine.${ENDINGS[language]}`, text: code, language: null, companions: [] };
  const time = seconds ? { secs: seconds, nanos: 0 } : null;
  return JSON.stringify({ CheckSolution: { source, options: { time, megabytes, is_strict: false }, language: "English" } });
}

/** Unless it `goesOn`, a wrong program's check is called off at its verdict. */
function hearAll([request, goesOn]) {
  return new Promise((resolve, reject) => {
    window.news = [];
    window.job = window.babyShark.startWork(request, false, (text) => {
      const { Reply, Failed } = JSON.parse(text);
      if (Failed) {
        reject(new Error(Failed));
      } else if (!Reply) {
        resolve(window.news);
      } else {
        window.news.push(Reply.CheckSolution);
        if (Reply.CheckSolution.Judged?.finding.Failed && !goesOn) {
          window.babyShark.endWork(window.job);
          resolve(window.news);
        }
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

/** `page` is Playwright's, or any other with an `evaluate`. */
export async function checkIn(page, test, language, code, terms = {}) {
  const start = Date.now();
  const news = await page.evaluate(hearAll, [request(language, code, terms), terms.goesOn]);
  const { Recorded: recording, Searched: mend, ...ending } = Object.assign({}, ...news);
  const report = ending.Judged;
  const verdict = verdictOf(ending);
  const seconds = (Date.now() - start) / 1000;
  test.diagnostic(`${language}: ${verdict} in ${seconds} s`);
  const downloads = news.map(({ Progress }) => Progress).filter((progress) => progress?.stage === "Downloading");
  return { verdict, seconds, report, downloads, recording, mend, complaint: report?.error_message.text, failure: report?.finding.Failed };
}

export async function openJudge(test, options) {
  const page = await (await freshProfile(test, options)).newPage();
  const judge = {
    page,
    async reload() {
      await page.goto(site);
      await page.locator("#curtain").waitFor({ state: "hidden", timeout: PATIENCE });
    },
    check: (...args) => checkIn(page, test, ...args),
  };
  await judge.reload();
  return judge;
}
