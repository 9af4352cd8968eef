// Lays the editor of programs over the game's own. It is kept while out of sight, and so is its undo.

import { deliver } from "./deliveries.js";
import { VERSION_FOLDER } from "./modules.js";

/** @typedef {import("./editor/main.js").CodeField} CodeField */
/** @typedef {Omit<import("./fields.js").Field, "kind"> & {kind: {Code: CodeField}}} Field */

/** Under this, an iPhone zooms in on a field. */
const LEAST_FONT_FOR_A_FINGER = 16;

const canvas = /** @type {HTMLElement} */ (document.getElementById("game"));
const frame = /** @type {HTMLElement} */ (document.getElementById("code"));

/** @type {Field | undefined} */
let wanted;
/** @type {import("./editor/main.js").Editor | undefined} */
let editor;
let isFetched = false;
let isOwedTheFocus = false;
let id = "";

/**
 * If it fails, the game's own editor is still there.
 * @returns {Promise<void>}
 */
async function fetchEditor() {
  /** @type {typeof import("./editor/main.js")} */
  const { Editor } = await import(new URL("editor.js", VERSION_FOLDER).href);
  /** @type {(text: string, isSubmitted: boolean) => void} */
  const tell = (text, isSubmitted) => deliver({ Typed: { field: id, text, state: isSubmitted ? "Entered" : "GoesOn" } });
  editor = new Editor(frame, tell, () => canvas.focus());
  // The game would take a paste for a level to open.
  for (const type of ["copy", "cut", "paste"]) {
    frame.addEventListener(type, (event) => event.stopPropagation());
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
 * @param {Field | undefined} field
 * @returns {void}
 */
export function showCodeField(field) {
  wanted = field;
  isOwedTheFocus = Boolean(field && (field.takesFocus || isOwedTheFocus));
  if (field && !isFetched) {
    isFetched = true;
    fetchEditor().catch(() => {});
  }
  if (!field && frame.contains(document.activeElement)) {
    // Not within the game's own frame, which a change of focus would interrupt.
    queueMicrotask(() => canvas.focus());
  }
  frame.hidden = !field || !editor;
  if (!field || !editor) {
    return;
  }
  const code = field.kind.Code;
  const [left, top, width, height] = field.place.map((pixels) => `${pixels}px`);
  const least = matchMedia("(pointer: coarse)").matches ? LEAST_FONT_FOR_A_FINGER : 0;
  const fontSize = `${Math.max(code.fontSize, least)}px`;
  Object.assign(frame.style, { left, top, width, height, fontSize, clipPath: outline(field.place, code.covered) });
  id = field.id;
  editor.show(field.name, field.text, code);
  if (isOwedTheFocus) {
    isOwedTheFocus = false;
    queueMicrotask(() => editor?.focus());
  }
}
