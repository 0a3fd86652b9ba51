// A CodeMirror view of a whole file.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import type { Problem } from "../core/types";

export function textView(parent: Element, name: string, text: string, onChange: () => void) {
  const extensions = [
    // Otherwise CodeMirror would change the line ends of a file that has several kinds.
    EditorState.lineSeparator.of("\n"),
    lineNumbers(),
    highlightActiveLine(),
    history(),
    keymap.of([...defaultKeymap, ...historyKeymap]),
    /\.ya?ml$/i.test(name) ? yaml() : [],
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": name, tabindex: "0" }),
    EditorView.updateListener.of((update) => update.docChanged && onChange()),
  ];
  return new EditorView({ parent, doc: text, extensions });
}

function lineAt({ state }: EditorView, number: number) {
  return state.doc.line(Math.min(Math.max(number, 1), state.doc.lines));
}

export function goToLine(view: EditorView, number: number): void {
  const anchor = lineAt(view, number).to;
  const effects = EditorView.scrollIntoView(anchor, { y: "center" });
  view.dispatch({ selection: { anchor }, effects });
  view.focus();
}

export function markProblems(view: EditorView, problems: Problem[]): void {
  const marks = problems
    .filter((problem) => problem.line)
    .map(({ line, severity, message }) => {
      const { from, to } = lineAt(view, line);
      return { from, to, severity, message };
    });
  view.dispatch(setDiagnostics(view.state, marks));
}
