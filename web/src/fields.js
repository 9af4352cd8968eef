// Real fields over the game's own, which cannot take an input method or call up a phone's keyboard.
// Each is unseen, and lets drags through, until it has the focus. src/platform/fields.rs is the other side.

import { showCodeField } from "./code-field.js";
import { deliver } from "./deliveries.js";

/**
 * @typedef {object} Field
 * @property {string} id
 * @property {string} name
 * @property {string} text
 * @property {"Line" | "Lines" | "Number"} kind
 * @property {number[]} place
 * @property {boolean} takesFocus
 */
/** @typedef {HTMLInputElement | HTMLTextAreaElement} FieldElement */

/** In pixels. Anything longer is a drag. */
const LONGEST_TAP = 8;

const canvas = /** @type {HTMLElement} */ (document.getElementById("game"));

/** @type {Map<string, FieldElement>} */
const elements = new Map();

/**
 * @param {number} x
 * @param {number} y
 * @returns {FieldElement | undefined}
 */
function fieldAt(x, y) {
  return [...elements.values()].find((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return left <= x && x <= right && top <= y && y <= bottom;
  });
}

/** @returns {void} */
export function passInputToFields() {
  let pressed = { x: 0, y: 0 };
  canvas.addEventListener("pointerdown", ({ x, y }) => (pressed = { x, y }));
  // A phone shows its keyboard only for a focus that is given within the tap itself.
  canvas.addEventListener("click", ({ x, y }) => {
    if (Math.hypot(x - pressed.x, y - pressed.y) < LONGEST_TAP) {
      fieldAt(x, y)?.focus();
    }
  });
}

/**
 * The game gets the key, with those that are held, as if it had been pressed there.
 * @param {KeyboardEvent} event
 * @returns {void}
 */
function passOn({ key, code, shiftKey, ctrlKey, metaKey }) {
  const keys = [
    ...(shiftKey ? [{ key: "Shift", code: "ShiftLeft" }] : []),
    ...(ctrlKey ? [{ key: "Control", code: "ControlLeft" }] : []),
    ...(metaKey ? [{ key: "Meta", code: "MetaLeft" }] : []),
    { key, code },
  ];
  for (const type of ["keydown", "keyup"]) {
    for (const pressed of keys) {
      canvas.dispatchEvent(new KeyboardEvent(type, { ...pressed, shiftKey, ctrlKey, metaKey }));
    }
  }
}

/**
 * @param {Field} field
 * @returns {FieldElement}
 */
function create({ id, kind }) {
  const hasLines = kind === "Lines";
  /** @type {HTMLElement & FieldElement} */
  const element = document.createElement(hasLines ? "textarea" : "input");
  element.className = "field";
  element.tabIndex = -1;
  element.inputMode = kind === "Number" ? "numeric" : "text";
  element.spellcheck = false;
  element.autocapitalize = "off";
  const tell = (/** @type {string} */ state) => deliver({ Typed: { field: id, text: element.value, state } });
  element.oninput = () => tell("GoesOn");
  element.onblur = () => tell("Left");
  element.onfocus = () => kind === "Number" && element.select();
  element.onkeydown = (event) => {
    const isEntered = event.key === "Enter" && !hasLines;
    // AltGr, which types a letter, can arrive as Ctrl and Alt.
    const isSave = (event.ctrlKey || event.metaKey) && !event.altKey && event.code === "KeyS";
    const leavesField = !event.isComposing && (isEntered || ["Escape", "Tab"].includes(event.key));
    if (!isSave && !leavesField) {
      return;
    }
    event.preventDefault();
    canvas.focus();
    if (isEntered) {
      tell("Entered");
    } else if (isSave || event.key === "Tab") {
      passOn(event);
    }
  };
  // The game would take a paste for a level to open.
  for (const type of ["copy", "cut", "paste"]) {
    element.addEventListener(type, (event) => event.stopPropagation());
  }
  document.body.append(element);
  elements.set(id, element);
  return element;
}

/**
 * @param {string} json All the fields that are on the screen.
 * @returns {void}
 */
export function showFields(json) {
  /** @type {any[]} */
  const all = JSON.parse(json);
  showCodeField(all.find((field) => field.kind.Code));
  /** @type {Field[]} */
  const fields = all.filter((field) => !field.kind.Code);
  for (const [id, element] of elements) {
    if (!fields.some((field) => field.id === id)) {
      if (element === document.activeElement) {
        // Not within the game's own frame, which a change of focus would interrupt.
        queueMicrotask(() => canvas.focus());
      }
      element.onblur = null;
      element.remove();
      elements.delete(id);
    }
  }
  for (const field of fields) {
    const element = elements.get(field.id) ?? create(field);
    const [left, top, width, height] = field.place.map((pixels) => `${pixels}px`);
    Object.assign(element.style, { left, top, width, height });
    element.setAttribute("aria-label", field.name);
    // While it is typed into, it is ahead of the game.
    if (element !== document.activeElement) {
      element.value = field.text;
    }
    if (field.takesFocus) {
      queueMicrotask(() => element.focus());
    }
  }
}
