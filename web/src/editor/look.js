// The editor's colours, as src/game/ui/code_editor has them.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

// index.html sets them for each theme.
const [GROUND, INK, TEXT, MUTED] = ["well", "inverse", "text", "muted"].map((name) => `var(--${name})`);
const [AQUA, GOLD, CORAL, LILAC] = ["aqua", "gold", "coral", "lilac"].map((name) => `var(--${name})`);

const theme = EditorView.theme(
  {
    "&": { height: "100%", background: GROUND, color: TEXT, borderRadius: "6px", overflow: "hidden" },
    "&.cm-focused": { outline: `1px solid ${MUTED}`, outlineOffset: "-1px" },
    ".cm-scroller": { font: "1em/1.35 ui-monospace, Menlo, Consolas, monospace", scrollbarColor: "var(--line) transparent" },
    ".cm-content.cm-content": { caretColor: TEXT },
    ".cm-gutters": { background: GROUND, color: MUTED, border: "none" },
    ".cm-lineNumbers .cm-gutterElement": { minWidth: "2.6em", padding: "0 6px" },
    ".cm-placeholder": { color: MUTED, fontFamily: "system-ui, sans-serif", whiteSpace: "normal" },
    ".cm-line.Running": { background: "var(--gold-line)" },
    ".cm-line.Faulty": { background: "var(--coral-line)" },
    ".cm-gutterElement.Running": { background: GOLD, color: INK },
    ".cm-gutterElement.Faulty": { background: CORAL, color: INK },
  },
  { dark: true },
);

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null, tags.standard(tags.typeName), tags.processingInstruction], color: AQUA },
  { tag: tags.number, color: CORAL },
  { tag: [tags.string, tags.character, tags.regexp], color: LILAC },
  { tag: tags.comment, color: MUTED },
]);

export const look = [theme, syntaxHighlighting(colours)];
