import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  startCompletion,
} from "@codemirror/autocomplete";
import { history, historyKeymap, standardKeymap } from "@codemirror/commands";
import { Annotation, Compartment, EditorState } from "@codemirror/state";
import { EditorView, keymap, placeholder, tooltips } from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Completion } from "../types";
import { suggestionsFor } from "./completion";
import { scoring } from "./store";

interface Props {
  text: string;
  label: string;
  unsaid: string;
  isWrong: boolean;
  isLocked: boolean;
  takesFocus: boolean;
  onType: (text: string) => void;
}

const FROM_OUTSIDE = Annotation.define<boolean>();
const FIRST = { name: 3, column: 2, value: 2, function: 1, "built-in": 0 };
const settings = new Compartment();

function option({ kind, text, about, detail }: Completion) {
  const isFunction = kind === "function";
  const apply = isFunction ? `${text}(` : text;
  return {
    label: text,
    displayLabel: isFunction ? detail : text,
    detail: about,
    apply,
    boost: FIRST[kind],
  };
}

function complete(context: CompletionContext) {
  const before = context.state.sliceDoc(0, context.pos);
  const { replaces, options } = suggestionsFor(before, scoring.peek()?.declared?.completions ?? []);
  const isAwaited = options[0]?.kind === "value" || /[(.]$/.test(before);
  if (!replaces && !isAwaited && !context.explicit) return null;
  return { from: context.pos - replaces, options: options.map(option) };
}

function oneLine() {
  return [
    history(),
    autocompletion({
      override: [complete],
      icons: false,
      activateOnCompletion: ({ apply }) => String(apply).endsWith("("),
    }),
    keymap.of([
      { key: "Tab", run: acceptCompletion },
      { key: "Enter", run: () => true },
      ...standardKeymap,
      ...historyKeymap,
    ]),
    tooltips({ position: "fixed" }),
    EditorView.lineWrapping,
    EditorView.clipboardInputFilter.of((text) => text.replace(/\s*\n\s*/g, " ")),
  ];
}

/** A formula on one line, with completion from the game's own words. */
export function FormulaBox({ text, label, unsaid, isWrong, isLocked, takesFocus, onType }: Props) {
  const holder = useRef<HTMLSpanElement>(null);
  const view = useRef<EditorView>(null);
  const latestOnType = useRef(onType);
  latestOnType.current = onType;

  useLayoutEffect(() => {
    const listener = EditorView.updateListener.of((update) => {
      const isTyped = !update.transactions.some((each) => each.annotation(FROM_OUTSIDE));
      if (update.docChanged && isTyped) latestOnType.current(update.state.doc.toString());
    });
    const extensions = [oneLine(), settings.of([]), listener];
    const made = new EditorView({ doc: text, extensions, parent: holder.current ?? undefined });
    view.current = made;
    if (takesFocus) {
      made.dispatch({ selection: { anchor: made.state.doc.length } });
      made.focus();
      if (!text) startCompletion(made);
    }
    return () => made.destroy();
  }, []);

  useLayoutEffect(() => {
    const attributes = { "aria-label": label, "aria-invalid": String(isWrong) };
    const all = [
      EditorView.contentAttributes.of(attributes),
      EditorState.readOnly.of(isLocked),
      placeholder(unsaid),
    ];
    view.current?.dispatch({ effects: settings.reconfigure(all) });
  }, [label, unsaid, isWrong, isLocked]);

  useLayoutEffect(() => {
    const shown = view.current?.state.doc.toString() ?? text;
    if (shown === text) return;
    const changes = { from: 0, to: shown.length, insert: text };
    view.current?.dispatch({ changes, annotations: FROM_OUTSIDE.of(true) });
  }, [text]);

  return <span ref={holder} class={`blank formula${isWrong ? " wrong" : ""}`} />;
}
