// Real fields over the game's own, which cannot take an input method or call up a phone's keyboard.
// Each is unseen, and lets drags through, until it has the focus.

import { deliver } from "./deliveries.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement} FieldElement */

/** In pixels. Anything longer is a drag. */
const LONGEST_TAP = 8;

const canvas = /** @type {HTMLElement} */ (document.getElementById("game"));

/**
 * @param {number} x
 * @param {number} y
 * @returns {FieldElement | undefined}
 */
function fieldAt(x, y) {
  return [.../** @type {NodeListOf<FieldElement>} */ (document.querySelectorAll(".field.seen"))].find((element) => {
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
 * @param {string} id
 * @param {"Line" | "Lines" | "Number"} kind
 * @returns {FieldElement}
 */
export function makeField(id, kind) {
  const hasLines = kind === "Lines";
  /** @type {HTMLElement & FieldElement} */
  const element = document.createElement(hasLines ? "textarea" : "input");
  element.className = "field";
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
    const leavesField = !event.isComposing && (isEntered || event.key === "Escape");
    if (!isSave && !leavesField) {
      return;
    }
    event.preventDefault();
    canvas.focus();
    if (isEntered) {
      tell("Entered");
    } else if (isSave) {
      passOn(event);
    }
  };
  // The game would take a paste for a level to open.
  for (const type of ["copy", "cut", "paste"]) {
    element.addEventListener(type, (event) => event.stopPropagation());
  }
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {string} text
 * @param {boolean} isSeen Whether a tap can reach it.
 * @returns {void}
 */
export function updateField(element, name, text, isSeen) {
  element.setAttribute("aria-label", name);
  element.classList.toggle("seen", isSeen);
  // While it is typed into, it is ahead of the game.
  if (element !== document.activeElement) {
    /** @type {FieldElement} */ (element).value = text;
  }
}
