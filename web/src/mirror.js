// A real element over each of the game's widgets, for screen readers and for Tab. Each is unseen and lets
// the pointer through. src/game/window/mirror.rs is the other side.

import { codeFrame, focusCodeField, showCodeField } from "./code-field.js";
import { deliver } from "./deliveries.js";
import { makeField, updateField } from "./fields.js";

/**
 * `PageElement` in src/platform/mirror.rs.
 * @typedef {object} Widget
 * @property {string} id
 * @property {keyof typeof KINDS | "Field"} role
 * @property {string} name
 * @property {string | null} value
 * @property {[number, number] | null} range
 * @property {number[]} place
 * @property {boolean | null} isOn
 * @property {boolean} isDisabled
 * @property {boolean} takesTab
 * @property {boolean} isInert
 * @property {boolean} isLive
 * @property {boolean} isInDialog
 * @property {{text: string, kind: any, seen: number[] | null} | null} field
 */
/** @typedef {{element: HTMLElement, widget: Widget, json: string}} Shown */

/** The tag and the attributes of each role. */
const KINDS = {
  Text: ["p", {}],
  Heading: ["h2", {}],
  Button: ["button", {}],
  Checkbox: ["button", { role: "checkbox" }],
  List: ["button", { "aria-haspopup": "true" }],
  Slider: ["div", { role: "slider", "aria-valuemin": "0" }],
  Dialog: ["div", { role: "dialog" }],
  Board: ["div", { role: "application" }],
};

/** A screen reader may not have come to a sentence by the time of the next. */
const NEWS_KEPT = 8;

const canvas = /** @type {HTMLElement} */ (document.getElementById("game"));
const mirror = /** @type {HTMLElement} */ (document.getElementById("mirror"));
const news = /** @type {HTMLElement} */ (document.getElementById("news"));

/** @type {Map<string, Shown>} */
let shown = new Map();
/** The id of what has the keys in the game. */
let gamesFocus = "";
/** @type {Set<string>} Elements that were given the focus here, and that the game has yet to answer for. */
const asked = new Set();
let isFollowingTheGame = false;

/**
 * @param {Widget} widget
 * @returns {HTMLElement}
 */
function create({ id, role, field }) {
  if (role === "Field") {
    return field?.kind.Code ? codeFrame : makeField(id, field?.kind);
  }
  const [tag, attributes] = KINDS[role];
  const element = document.createElement(String(tag));
  element.className = "widget";
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
  if (tag === "button") {
    element.onclick = () => deliver({ Clicked: id });
  }
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Widget} widget
 * @returns {void}
 */
function update(element, widget) {
  const { role, name, value, range, isOn, field } = widget;
  element.inert = widget.isInert;
  if (element === codeFrame) {
    return;
  }
  const [left, top, width, height] = (field?.seen ?? widget.place).map((pixels) => `${pixels}px`);
  Object.assign(element.style, { left, top, width, height });
  if (field) {
    updateField(element, name, field.text, field.seen !== null);
    return;
  }
  const hasContents = element.localName !== "div";
  if (hasContents) {
    element.textContent = value ? `${name}: ${value}` : name;
  }
  const attributes = {
    "aria-label": hasContents ? null : name,
    "aria-disabled": widget.isDisabled && role !== "Text" ? true : null,
    [role === "Checkbox" ? "aria-checked" : "aria-pressed"]: isOn,
    "aria-valuenow": range?.[0],
    "aria-valuemax": range?.[1],
    tabindex: ["Text", "Heading"].includes(role) ? null : widget.takesTab ? 0 : -1,
  };
  for (const [attribute, setting] of Object.entries(attributes)) {
    if (setting === null || setting === undefined) {
      element.removeAttribute(attribute);
    } else {
      element.setAttribute(attribute, String(setting));
    }
  }
}

/**
 * An element that is moved loses the focus, so the others are put round that one.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 * @returns {void}
 */
function arrange(parent, children) {
  /** @type {Element | null} */
  let next = null;
  for (const child of [...children].reverse()) {
    const isInPlace = child.parentElement === parent && (child.nextElementSibling === next || child.contains(document.activeElement));
    if (!isInPlace) {
      parent.insertBefore(child, next);
    }
    next = child;
  }
}

/**
 * Not within the game's own frame, which a change of focus would interrupt.
 * @param {HTMLElement} element
 * @returns {void}
 */
function giveFocus(element) {
  queueMicrotask(() => {
    isFollowingTheGame = true;
    if (element === codeFrame) {
      focusCodeField();
    } else {
      // What a dialog has just left can be inert for one more frame.
      (element.inert ? canvas : element).focus({ preventScroll: true });
    }
    isFollowingTheGame = false;
  });
}

/**
 * Gives the focus to whatever has the keys in the game.
 * @returns {void}
 */
export function focusTheGame() {
  giveFocus(shown.get(gamesFocus)?.element ?? canvas);
}

/**
 * @param {string} focus
 * @param {Element | null} active What had the focus before this update.
 * @param {HTMLElement | undefined} before The element of the game's last focus.
 * @returns {void}
 */
function followFocus(focus, active, before) {
  const hasMoved = focus !== gamesFocus && !asked.delete(focus);
  gamesFocus = focus;
  const isLost = active !== null && active !== document.body && (!active.isConnected || active.closest("[inert], [hidden]") !== null);
  // Whoever has gone on to another element, or uses the pointer, is not called back to the board.
  const isResting = (shown.get(focus)?.widget.role ?? "Board") === "Board";
  const isWanted = hasMoved && (!isResting || Boolean(before?.contains(active)));
  // A game in a frame takes nothing from the page round it.
  if ((isLost || isWanted) && (window === top || document.hasFocus())) {
    asked.clear();
    focusTheGame();
  }
}

/**
 * @param {Widget[]} widgets
 * @param {Map<string, Shown>} before
 * @returns {void}
 */
function announce(widgets, before) {
  const known = new Set([...before.values()].filter(({ widget }) => widget.isLive).map(({ widget }) => widget.name));
  const fresh = widgets.filter(({ isLive, isInert, name }) => isLive && !isInert && !known.has(name));
  news.append(...fresh.map(({ name }) => Object.assign(document.createElement("p"), { textContent: name })));
  [...news.children].slice(0, -NEWS_KEPT).forEach((old) => old.remove());
}

/**
 * @param {string} json A `Mirror`.
 * @returns {void}
 */
export function showMirror(json) {
  /** @type {{elements: Widget[], focus: string}} */
  const { elements: widgets, focus } = JSON.parse(json);
  const before = shown;
  const active = document.activeElement;
  shown = new Map();
  for (const widget of widgets) {
    const old = before.get(widget.id);
    const element = old?.widget.role === widget.role ? old.element : create(widget);
    const now = { element, widget, json: JSON.stringify(widget) };
    if (now.json !== old?.json) {
      update(element, widget);
    }
    shown.set(widget.id, now);
  }
  for (const [id, { element }] of before) {
    if (shown.get(id)?.element !== element && element !== codeFrame) {
      element.onblur = null;
      element.remove();
    }
  }
  const all = [...shown.values()];
  showCodeField(all.find(({ element }) => element === codeFrame)?.widget);
  const dialog = all.find(({ widget }) => widget.role === "Dialog")?.element;
  /** @type {(isInDialog: boolean) => HTMLElement[]} */
  const those = (isInDialog) => all.filter(({ widget }) => widget.isInDialog === isInDialog).map(({ element }) => element);
  arrange(mirror, those(false));
  if (dialog) {
    arrange(dialog, those(true));
  }
  followFocus(focus, active, before.get(gamesFocus)?.element);
  announce(widgets, before);
}

mirror.addEventListener("focusin", ({ target }) => {
  const owners = [...shown].filter(([, { element }]) => element.contains(/** @type {Node} */ (target)));
  const [id] = owners.at(-1) ?? [];
  if (id && !isFollowingTheGame) {
    if (id !== gamesFocus) {
      asked.add(id);
    }
    deliver({ Focused: id });
  }
});
