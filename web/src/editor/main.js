// CodeMirror, as the site's editor of programs. It is a script of its own, fetched when Check is first shown.

import { defaultKeymap, history, historyKeymap, indentLess, indentMore, isolateHistory } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { Compartment, EditorState, RangeSet, Transaction } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutterLineClass, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { look } from "./look.js";

/**
 * `CodeField` in src/platform/mirror.rs.
 * @typedef {object} CodeField
 * @property {string | null} language
 * @property {string} hint
 * @property {number} revision
 * @property {[number, string][]} marks
 * @property {[number, number] | null} reveal
 * @property {number} fontSize
 * @property {number[][]} covered
 */

/** Kotlin, Go and Rust cannot be checked here, and look enough like these. */
const LANGUAGES = { Python: python, C: cpp, Cpp: cpp, Java: java, JavaScript: javascript, Kotlin: java, Go: cpp, Rust: cpp };

class MarkedNumber extends GutterMarker {
  /** @param {string} mark */
  constructor(mark) {
    super();
    this.elementClass = mark;
  }
}

/**
 * Python refuses a mixture, so it is what the text already uses.
 * @param {string} text
 * @returns {string}
 */
function unitOf(text) {
  const margins = text.match(/^(?:\t+| {2,})(?=\S)/gm) ?? ["    "];
  return margins.reduce((shortest, margin) => (margin.length < shortest.length ? margin : shortest));
}

/** @type {import("@codemirror/view").Command} */
function indent(view) {
  const { state } = view;
  if (!state.selection.main.empty) {
    return indentMore(view);
  }
  view.dispatch(state.replaceSelection(state.facet(indentUnit)), { scrollIntoView: true, userEvent: "input" });
  return true;
}

export class Editor {
  #view;
  #settings = new Compartment();
  #marks = new Compartment();
  /** What each part was last set from. */
  #shown = { revision: -1, settings: "", reveal: "" };

  /**
   * @param {HTMLElement} parent
   * @param {(text: string, isSubmitted: boolean) => void} tell
   * @param {() => void} leave
   */
  constructor(parent, tell, leave) {
    /** @type {(act: () => void) => () => boolean} */
    const handled = (act) => () => {
      act();
      return true;
    };
    const keys = [
      { key: "Mod-Enter", run: handled(() => tell(this.#view.state.doc.toString(), true)) },
      { key: "Escape", run: handled(leave) },
      { key: "Tab", run: indent, shift: indentLess },
    ];
    const extensions = [
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      keymap.of([...keys, ...historyKeymap, ...defaultKeymap]),
      look,
      this.#settings.of([]),
      this.#marks.of([]),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (docChanged && !transactions.some((transaction) => transaction.isUserEvent("game"))) {
          tell(state.doc.toString(), false);
        }
      }),
    ];
    this.#view = new EditorView({ parent, state: EditorState.create({ extensions }) });
  }

  focus() {
    this.#view.focus();
  }

  /**
   * @param {string} name
   * @param {string} text
   * @param {CodeField} field
   */
  show(name, text, { language, hint, revision, marks, reveal }) {
    const view = this.#view;
    if (revision !== this.#shown.revision) {
      this.#replace(text);
    }
    const unit = unitOf(text);
    const settings = JSON.stringify([name, language, hint, unit]);
    const effects = [this.#marks.reconfigure(this.#marking(marks))];
    if (settings !== this.#shown.settings) {
      const grammar = language ? LANGUAGES[/** @type {keyof typeof LANGUAGES} */ (language)]().language : [];
      const label = EditorView.contentAttributes.of({ "aria-label": name, tabindex: "0" });
      effects.push(this.#settings.reconfigure([grammar, indentUnit.of(unit), placeholder(hint), label]));
    }
    if (reveal && String(reveal) !== this.#shown.reveal && reveal[0] <= view.state.doc.lines) {
      effects.push(EditorView.scrollIntoView(view.state.doc.line(reveal[0]).from, { y: "nearest", yMargin: 80 }));
    }
    view.dispatch({ effects });
    this.#shown = { revision, settings, reveal: String(reveal) };
  }

  /**
   * It can be undone, but for the first.
   * @param {string} text
   */
  #replace(text) {
    const view = this.#view;
    const old = view.state.doc.toString();
    // What stays the same keeps its place on the screen.
    let from = 0;
    while (from < Math.min(old.length, text.length) && old[from] === text[from]) {
      from += 1;
    }
    view.dispatch({
      changes: { from, to: old.length, insert: text.slice(from) },
      userEvent: "game",
      annotations: [isolateHistory.of("full"), Transaction.addToHistory.of(this.#shown.revision >= 0)],
    });
  }

  /**
   * @param {[number, string][]} marks
   * @returns {import("@codemirror/state").Extension}
   */
  #marking(marks) {
    const { doc } = this.#view.state;
    // Of two marks on one line, the later counts.
    const starts = [...new Map(marks)].filter(([line]) => line <= doc.lines).map(([line, mark]) => ({ start: doc.line(line).from, mark }));
    const lines = Decoration.set(starts.map(({ start, mark }) => Decoration.line({ class: mark }).range(start)), true);
    const numbers = RangeSet.of(starts.map(({ start, mark }) => new MarkedNumber(mark).range(start)), true);
    // They are of this text alone, and the game takes them away only on its next frame.
    return [
      EditorView.decorations.compute(["doc"], (state) => (state.doc === doc ? lines : Decoration.none)),
      gutterLineClass.compute(["doc"], (state) => (state.doc === doc ? numbers : RangeSet.empty)),
    ];
  }
}
