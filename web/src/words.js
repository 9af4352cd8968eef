// The page's own sentences, for when the game cannot speak.

const ENGLISH = {
  noWebGl: "Baby Shark needs WebGL2. Turn on hardware acceleration in this browser, or try another browser.",
  noDownload: "The game could not be downloaded. Check your connection.",
  lostPicture: "The browser took the graphics away.",
  stopped: "The game has stopped.",
  again: "Try again",
  start: "▶ Start",
  openInFull: "Open in a new tab",
  notCopied: "The browser did not let the game copy this. Select it and copy it yourself.",
  textNotSaved: "This app's browser cannot save files. Copy the text, and paste it into the game in your usual browser.",
  pictureNotSaved: "This app's browser cannot save files. Press and hold the picture, or export it in your usual browser.",
  copy: "Copy",
  copied: "Copied",
  openOutside: "Open in my browser",
  close: "Close",
};

/** @type {typeof ENGLISH} */
const KOREAN = {
  noWebGl: "아기 상어에는 WebGL2가 필요합니다. 브라우저의 하드웨어 가속을 켜거나 다른 브라우저를 써 보세요.",
  noDownload: "게임을 내려받지 못했습니다. 인터넷 연결을 확인하세요.",
  lostPicture: "브라우저가 그래픽을 중단했습니다.",
  stopped: "게임이 멈췄습니다.",
  again: "다시 시도",
  start: "▶ 시작",
  openInFull: "새 탭에서 열기",
  notCopied: "브라우저가 복사를 막았습니다. 직접 선택해서 복사하세요.",
  textNotSaved: "이 앱의 브라우저는 파일을 저장하지 못합니다. 글을 복사한 뒤, 평소 쓰는 브라우저에서 게임을 열고 붙여 넣으세요.",
  pictureNotSaved: "이 앱의 브라우저는 파일을 저장하지 못합니다. 그림을 길게 누르거나, 평소 쓰는 브라우저에서 내보내세요.",
  copy: "복사",
  copied: "복사했습니다",
  openOutside: "다른 브라우저로 열기",
  close: "닫기",
};

/** @typedef {keyof typeof ENGLISH} Sentence */

/**
 * @param {string} tag
 * @returns {void}
 */
export function setLanguage(tag) {
  document.documentElement.lang = tag.startsWith("ko") ? "ko" : "en";
}

/**
 * @param {Sentence} id
 * @returns {string}
 */
export function say(id) {
  return (document.documentElement.lang === "ko" ? KOREAN : ENGLISH)[id];
}
