// The box in which a rulebook is written.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { markdown } from "@codemirror/lang-markdown";
import { syntaxTree } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Range, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap } from "@codemirror/view";
import type { Problem } from "../../../core/types";
import { difference, endOfBlock, marked } from "./changes";

const LOOKS: Record<string, string> = {
  ATXHeading1: "md-title",
  ATXHeading2: "md-heading",
  ATXHeading3: "md-bold",
  StrongEmphasis: "md-bold",
  Emphasis: "md-italic",
  FencedCode: "md-block",
  Table: "md-block",
  Image: "md-block",
  HeaderMark: "md-mark",
  EmphasisMark: "md-mark",
  QuoteMark: "md-mark",
  ListMark: "md-mark",
};

const looks = EditorView.decorations.of((view) => {
  const marks: Range<Decoration>[] = [];
  syntaxTree(view.state).iterate({
    enter({ name, from, to }) {
      if (LOOKS[name] && from < to)
        marks.push(Decoration.mark({ class: LOOKS[name] }).range(from, to));
    },
  });
  return Decoration.set(marks, true);
});

interface Options {
  parent: HTMLElement;
  text: string;
  label: string;
  isLocked: boolean;
  onType: (text: string) => void;
}

export function markdownBox({ parent, text, label, isLocked, onType }: Options): EditorView {
  const extensions = [
    history(),
    markdown(),
    looks,
    lintGutter(),
    keymap.of([{ key: "Mod-b", run: embolden }, ...defaultKeymap, ...historyKeymap]),
    EditorView.lineWrapping,
    EditorState.readOnly.of(isLocked),
    EditorView.contentAttributes.of({ "aria-label": label, spellcheck: "true", tabindex: "0" }),
    EditorView.updateListener.of((update) => {
      const isTyped = !update.transactions.some((each) => each.annotation(Transaction.remote));
      if (update.docChanged && isTyped) onType(update.state.doc.toString());
    }),
  ];
  return new EditorView({ parent, doc: text, extensions });
}

/** Show a text that has changed elsewhere. */
export function replaceText(view: EditorView, text: string): void {
  const annotations = [Transaction.remote.of(true), Transaction.addToHistory.of(false)];
  view.dispatch({ changes: difference(view.state.doc.toString(), text), annotations });
}

function lineAt(view: EditorView, number: number) {
  return view.state.doc.line(Math.min(Math.max(number, 1), view.state.doc.lines));
}

export function markProblems(view: EditorView, problems: Problem[]): void {
  const marks = problems.map(({ line, severity, message, fix }): Diagnostic => {
    const { from, to } = lineAt(view, line);
    return { from, to, severity, message: `${message} ${fix}`.trim() };
  });
  view.dispatch(setDiagnostics(view.state, marks));
}

export function goToLine(view: EditorView, number: number): void {
  view.dispatch({ selection: { anchor: lineAt(view, number).from }, scrollIntoView: true });
  view.focus();
}

export function markLines(view: EditorView, mark: string): void {
  const { doc, selection } = view.state;
  const [from, to] = [doc.lineAt(selection.main.from).from, doc.lineAt(selection.main.to).to];
  const insert = marked(doc.sliceString(from, to), mark);
  view.dispatch({ changes: { from, to, insert }, selection: { anchor: from + insert.length } });
  view.focus();
}

export function embolden(view: EditorView): boolean {
  if (view.state.readOnly) return false;
  const { from, to } = view.state.selection.main;
  const isBold =
    from >= 2 && view.state.sliceDoc(from - 2, from) + view.state.sliceDoc(to, to + 2) === "****";
  const changes = isBold
    ? [
        { from: from - 2, to: from },
        { from: to, to: to + 2 },
      ]
    : [
        { from, insert: "**" },
        { from: to, insert: "**" },
      ];
  const shift = isBold ? -2 : 2;
  view.dispatch({ changes, selection: { anchor: from + shift, head: to + shift } });
  view.focus();
  return true;
}

export function placeForBlock(view: EditorView): number {
  return endOfBlock(view.state.doc.toString(), view.state.selection.main.head);
}

/** Put a block below the one that has the cursor. `selected` is its last words, to type over. */
export function addBlock(view: EditorView, block: string, selected = ""): void {
  const from = placeForBlock(view);
  const insert = from ? `\n\n${block}` : `${block}\n`;
  const end = from + insert.trimEnd().length;
  const selection = { anchor: end - selected.length, head: end };
  view.dispatch({ changes: { from, insert }, selection, scrollIntoView: true });
  // A dialog that is closing would take the focus back to its button.
  requestAnimationFrame(() => view.focus());
  view.focus();
}
