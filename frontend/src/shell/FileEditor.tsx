import type { EditorView } from "@codemirror/view";
import { useEffect, useRef, useState } from "preact/hooks";
import { request } from "../core/api";
import { edit, followEdits } from "../core/edits";
import { game, gameAddress } from "../core/game";
import { openFile } from "../core/mending";
import { tr } from "../core/messages";
import { notify } from "../core/notices";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { ProblemList } from "../ui/ProblemList";
import { goToLine, markProblems, textView } from "./textView";

const SAVE_MS = 700;

interface Fetched {
  text: string;
  version: string;
}

export function FileEditor() {
  const file = openFile.value;
  return file && <TextDialog key={file.name} {...file} />;
}

function TextDialog({ name, line }: { name: string; line: number }) {
  const box = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView | null>(null);
  // What the view's text started from, and what has happened to it since.
  const held = useRef({ text: "", base: { [name]: "" }, timer: 0, saving: 0 }).current;
  const [saves, setSaves] = useState(0);
  const state = game.value;
  const version = state?.files[name];
  const problems = state?.problems.filter((problem) => problem.file === name) ?? [];

  async function save(shown: EditorView) {
    clearTimeout(held.timer);
    const text = shown.state.doc.toString();
    if (text === held.text) return;
    held.text = text;
    held.saving++;
    await edit("files.write", { name, text }, held.base);
    held.saving--;
    setSaves((count) => count + 1);
  }

  function open({ text }: Fetched) {
    const opened = textView(box.current as Element, name, text, () => {
      clearTimeout(held.timer);
      held.timer = window.setTimeout(() => save(opened), SAVE_MS);
    });
    setView(opened);
    goToLine(opened, line);
  }

  useEffect(() => followEdits(held.base), []);

  // The view follows the file, but never while it has text that isn't saved.
  useEffect(() => {
    const stop = new AbortController();
    const path = `/files/${name.split("/").map(encodeURIComponent).join("/")}`;
    request<Fetched>(gameAddress(path), undefined, stop.signal).then(
      (file) => {
        const shown = view?.state.doc.toString() ?? "";
        if (held.saving || shown !== held.text) return;
        [held.text, held.base[name]] = [file.text, file.version];
        if (!view) open(file);
        else if (shown !== file.text) {
          view.dispatch({ changes: { from: 0, to: shown.length, insert: file.text } });
        }
      },
      (error) => {
        if (view || stop.signal.aborted) return;
        notify(error.message, "error");
        openFile.value = null;
      },
    );
    return () => stop.abort();
  }, [version, saves]);

  useEffect(() => {
    if (view) markProblems(view, problems);
  }, [view, state?.problems]);

  useEffect(() => {
    if (!view) return;
    const saveNow = () => void save(view);
    // The Back button may lead to another game, which this text must not be saved in.
    const leave = () => {
      saveNow();
      close();
    };
    addEventListener("pagehide", saveNow);
    addEventListener("popstate", leave);
    return () => {
      removeEventListener("pagehide", saveNow);
      removeEventListener("popstate", leave);
      saveNow();
      view.destroy();
    };
  }, [view]);

  const close = () => {
    openFile.value = null;
  };
  const done = (
    <Button kind="primary" onClick={close}>
      {tr("Done")}
    </Button>
  );
  return (
    <Dialog title={name} wide onClose={close} buttons={done}>
      <div class="stack">
        <div class="file-text" ref={box} />
        <div class="file-problems" aria-live="polite">
          <ProblemList
            problems={problems.slice(0, 2)}
            actions={({ line }) =>
              line > 0 && (
                <Button kind="link" onClick={() => view && goToLine(view, line)}>
                  {tr("Go to line {line}", { line })}
                </Button>
              )
            }
          />
          {!problems.length && !state?.checking && (
            <p class="soft">{tr("This file has no problems. Your changes save themselves.")}</p>
          )}
        </div>
      </div>
    </Dialog>
  );
}
