// Lays the editor of programs over the game's own. It is kept while out of sight, and so is its undo.

import { deliver } from "./deliveries.js";
import { VERSION_FOLDER } from "./modules.js";

/** @typedef {import("./editor/main.js").CodeField} CodeField */
/** @typedef {import("./mirror.js").Widget} Widget */

/** Under this, an iPhone zooms in on a field. */
const LEAST_FONT_FOR_A_FINGER = 16;

const canvas = /** @type {HTMLElement} */ (document.getElementById("game"));
export const codeFrame = /** @type {HTMLElement} */ (document.getElementById("code"));

/** @type {Widget | undefined} */
let wanted;
/** @type {import("./editor/main.js").Editor | undefined} */
let editor;
let isFetched = false;
let isOwedTheFocus = false;
let id = "";

/**
 * Tab indents in the editor, so Escape is the way out. It leads to the board, from where Tab goes on.
 * @returns {void}
 */
function leave() {
  const board = /** @type {HTMLElement | null} */ (document.querySelector("#mirror [role=application]"));
  (board ?? canvas).focus();
  // No widget has this id, so none keeps the keys.
  deliver({ Focused: "0" });
}

/**
 * If it fails, the game's own editor is still there.
 * @returns {Promise<void>}
 */
async function fetchEditor() {
  /** @type {typeof import("./editor/main.js")} */
  const { Editor } = await import(new URL("editor.js", VERSION_FOLDER).href);
  /** @type {(text: string, isSubmitted: boolean) => void} */
  const tell = (text, isSubmitted) => deliver({ Typed: { field: id, text, state: isSubmitted ? "Entered" : "GoesOn" } });
  editor = new Editor(codeFrame, tell, leave);
  // The game would take a paste for a level to open.
  for (const type of ["copy", "cut", "paste"]) {
    codeFrame.addEventListener(type, (event) => event.stopPropagation());
  }
  showCodeField(wanted);
}

/**
 * @param {number[]} place
 * @param {number[][]} covered
 * @returns {string} The frame, with a hole for each of the game's notices that lie over it.
 */
function outline([left, top, width, height], covered) {
  const boxes = [[left, top, width, height], ...covered].map(([x, y, w, h]) => `M${x - left} ${y - top}h${w}v${h}h${-w}z`);
  return covered.length > 0 ? `path(evenodd, "${boxes.join("")}")` : "";
}

/**
 * The editor may still be on its way.
 * @returns {void}
 */
export function focusCodeField() {
  isOwedTheFocus = !editor || codeFrame.hidden;
  editor?.focus();
}

/**
 * @param {Widget | undefined} widget
 * @returns {void}
 */
export function showCodeField(widget) {
  wanted = widget;
  isOwedTheFocus &&= Boolean(widget);
  if (widget && !isFetched) {
    isFetched = true;
    fetchEditor().catch(() => {});
  }
  const field = widget?.field;
  codeFrame.hidden = !field?.seen || !editor;
  if (!widget || !field?.seen || !editor) {
    return;
  }
  /** @type {CodeField} */
  const code = field.kind.Code;
  const [left, top, width, height] = field.seen.map((pixels) => `${pixels}px`);
  const least = matchMedia("(pointer: coarse)").matches ? LEAST_FONT_FOR_A_FINGER : 0;
  const fontSize = `${Math.max(code.fontSize, least)}px`;
  Object.assign(codeFrame.style, { left, top, width, height, fontSize, clipPath: outline(field.seen, code.covered) });
  id = widget.id;
  editor.show(widget.name, field.text, code);
  if (isOwedTheFocus) {
    queueMicrotask(focusCodeField);
  }
}
