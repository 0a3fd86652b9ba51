// A box for a text in one language, in which columns and icons are inserted by choosing them.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { Transaction } from "@codemirror/state";
import { EditorView, keymap, placeholder } from "@codemirror/view";
import { Bold, Italic, Smile } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { tr } from "../../../core/messages";
import { Button } from "../../../ui/Button";
import { IconPicker } from "../../../ui/IconPicker";
import { columns } from "../selection";
import { Menu } from "./Choosers";
import { useDraft } from "./draft";
import { fieldName, mixedWord, offered } from "./offered";
import { pills } from "./pills";
import type { Field } from "./types";
import { textOf } from "./values";

function insertable() {
  const ofColumns = columns.value.map(({ field, heading, kind }) => ({
    value: kind === "items" ? `${field}.items` : field,
    label: heading,
  }));
  const facts = (offered.value?.facts ?? []).map((value) => ({ value, label: fieldName(value) }));
  return [...ofColumns, ...facts];
}

/** `children` are further buttons for its toolbar. */
export function TextBox({ field, children }: { field: Field; children?: ComponentChildren }) {
  const holder = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const [isPicking, setPicking] = useState(false);
  const [hasSelection, setHasSelection] = useState(false);
  const draft = useDraft(textOf(field.value), field.set);
  const latest = useRef(draft);
  latest.current = draft;

  useLayoutEffect(() => {
    view.current = new EditorView({
      parent: holder.current ?? undefined,
      doc: draft.text,
      selection: { anchor: draft.text.length },
      extensions: [
        pills,
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        placeholder(field.mixed ? mixedWord() : ""),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": field.label, tabindex: "0" }),
        EditorView.domEventHandlers({
          focus: () => latest.current.focus(),
          blur: () => latest.current.blur(),
        }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          setHasSelection(!state.selection.main.empty);
          const isTyped = transactions.some((each) => !each.annotation(Transaction.remote));
          if (docChanged && isTyped) latest.current.type(state.doc.toString());
        }),
      ],
    });
    return () => view.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    const doc = view.current?.state.doc;
    if (!doc || doc.toString() === draft.text) return;
    view.current?.dispatch({
      changes: { from: 0, to: doc.length, insert: draft.text },
      annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
    });
  }, [draft.text]);

  function replaceSelection(replace: (selected: string) => string) {
    if (!view.current) return;
    const { state } = view.current;
    const { from, to } = state.selection.main;
    view.current.dispatch(state.replaceSelection(replace(state.sliceDoc(from, to))));
    view.current.focus();
    void draft.send();
  }

  const insert = (inside: string) => replaceSelection(() => `{${inside}}`);
  const wrap = (tag: string) => replaceSelection((words) => `<${tag}>${words}</${tag}>`);

  return (
    <div class="key-text">
      <div ref={holder} class={draft.isRefused ? "refused" : undefined} />
      <div class="key-item">
        <Menu
          label={tr("Insert a column")}
          value=""
          otherwise={tr("Insert a column")}
          options={insertable()}
          onPick={insert}
        />
        <Button icon={Smile} label={tr("Insert an icon")} onClick={() => setPicking(true)} />
        {hasSelection ? (
          <>
            <Button icon={Bold} label={tr("Make these words bold")} onClick={() => wrap("b")} />
            <Button icon={Italic} label={tr("Make these words italic")} onClick={() => wrap("i")} />
          </>
        ) : (
          children
        )}
      </div>
      {isPicking && (
        <IconPicker onPick={(name) => insert(`icon:${name}`)} onClose={() => setPicking(false)} />
      )}
    </div>
  );
}
