import type { EditorView } from "@codemirror/view";
import { useEffect, useRef, useState } from "preact/hooks";
import { edit } from "../../../core/edits";
import { game } from "../../../core/game";
import { tr } from "../../../core/messages";
import type { Problem } from "../../../core/types";
import { upload } from "../../../core/uploads";
import { Button } from "../../../ui/Button";
import { ProblemList } from "../../../ui/ProblemList";
import { goToLine, markdownBox, markProblems, placeForBlock, replaceText } from "./markdownBox";
import { type Book, Saver } from "./saver";
import { WritingTools } from "./WritingTools";

interface Props {
  book: Book;
  problems: Problem[] | undefined;
}

/** The rulebook's text, which saves itself. */
export function Writing({ book, problems }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState<{ view: EditorView; saver: Saver }>();
  const isLocked = game.value?.readOnly ?? true;
  const isOfText = (problem: Problem) => problem.file === book.file && problem.line > 0;

  useEffect(() => {
    if (!holder.current) return;
    const saver = new Saver(book, (text) => replaceText(view, text));
    const onType = (text: string) => saver.typed(text);
    const view = markdownBox({
      parent: holder.current,
      text: saver.text,
      label: tr("The rulebook's text"),
      isLocked,
      onType,
    });
    view.contentDOM.addEventListener("blur", () => saver.sync());
    setOpen({ view, saver });
    return () => {
      void saver.sync();
      view.destroy();
    };
  }, []);
  useEffect(() => open?.saver.follow(), [book.version]);
  useEffect(
    () => open && markProblems(open.view, problems?.filter(isOfText) ?? []),
    [open, problems],
  );

  async function addPicture(file: File) {
    const token = await upload(file);
    if (!token || !open) return;
    await open.saver.sync();
    const line = open.view.state.doc.lineAt(placeForBlock(open.view)).number;
    await edit("rulebook.picture", { file: book.file, token, line });
    await open.saver.sync();
  }

  function drop(event: DragEvent) {
    const file = event.dataTransfer?.files[0];
    if (!file?.type.startsWith("image/") || isLocked) return;
    event.preventDefault();
    event.stopPropagation();
    void addPicture(file);
  }

  const actions = (problem: Problem) =>
    open &&
    isOfText(problem) && (
      <Button onClick={() => goToLine(open.view, problem.line)}>
        {tr("Go to line {line}", { line: problem.line })}
      </Button>
    );
  return (
    <div class="writing">
      {open && !isLocked && <WritingTools view={open.view} onFile={addPicture} />}
      <div ref={holder} class="markdown-box" onDropCapture={drop} />
      {problems && problems.length > 0 && (
        <div class="book-problems">
          <ProblemList problems={problems} actions={actions} />
        </div>
      )}
    </div>
  );
}
