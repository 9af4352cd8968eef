// The editor's colours, as src/game/ui/code_editor has them.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const [GROUND, INK, TEXT, MUTED] = ["#061425", "#0b2239", "#f0f8ff", "#a3c0d9"];
const [AQUA, GOLD, CORAL, LILAC] = ["#3fd8e8", "#ffd94a", "#ff857d", "#cbbcff"];

const theme = EditorView.theme(
  {
    "&": { height: "100%", background: GROUND, color: TEXT, borderRadius: "6px", overflow: "hidden" },
    "&.cm-focused": { outline: `1px solid ${MUTED}`, outlineOffset: "-1px" },
    ".cm-scroller": { font: "1em/1.35 ui-monospace, Menlo, Consolas, monospace", scrollbarColor: "#27537e transparent" },
    ".cm-gutters": { background: GROUND, color: MUTED, border: "none" },
    ".cm-lineNumbers .cm-gutterElement": { minWidth: "2.6em", padding: "0 6px" },
    ".cm-placeholder": { color: MUTED, fontFamily: "system-ui, sans-serif", whiteSpace: "normal" },
    ".cm-line.Running": { background: `${GOLD}40` },
    ".cm-line.Faulty": { background: `${CORAL}40` },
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
