// What covers the game while it downloads, and says why if it cannot go on.

const ENGLISH = {
  noWebGl: "Baby Shark needs WebGL2. Turn on hardware acceleration in this browser, or try another browser.",
  noDownload: "The game could not be downloaded. Check your connection.",
  lostPicture: "The browser took the graphics away. Your progress is saved.",
  stopped: "The game has stopped. Your progress is saved.",
  again: "Try again",
};

/** @type {typeof ENGLISH} */
const KOREAN = {
  noWebGl: "아기 상어에는 WebGL2가 필요합니다. 브라우저의 하드웨어 가속을 켜거나 다른 브라우저를 써 보세요.",
  noDownload: "게임을 내려받지 못했습니다. 인터넷 연결을 확인하세요.",
  lostPicture: "브라우저가 그래픽을 중단했습니다. 기록은 저장되어 있습니다.",
  stopped: "게임이 멈췄습니다. 기록은 저장되어 있습니다.",
  again: "다시 시도",
};

const curtain = /** @type {HTMLElement} */ (document.getElementById("curtain"));
const bar = /** @type {HTMLProgressElement} */ (curtain.querySelector("progress"));
const sentence = /** @type {HTMLElement} */ (curtain.querySelector("[role=alert]"));
const button = /** @type {HTMLButtonElement} */ (curtain.querySelector("button"));

/**
 * @param {number} share From 0 to 1.
 * @returns {void}
 */
export function showProgress(share) {
  bar.value = share;
}

/** @returns {void} */
export function lift() {
  curtain.hidden = sentence.hidden;
}

/**
 * @param {Exclude<keyof typeof ENGLISH, "again">} cause
 * @returns {void}
 */
export function explain(cause) {
  // The first cause is the true one, and the others follow from it.
  if (!sentence.hidden) {
    return;
  }
  const words = navigator.language.startsWith("ko") ? KOREAN : ENGLISH;
  sentence.textContent = words[cause];
  button.textContent = words.again;
  button.onclick = () => location.reload();
  bar.hidden = true;
  for (const part of [curtain, sentence, button]) {
    part.hidden = false;
  }
}
