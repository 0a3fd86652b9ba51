import { ArrowLeft, FolderOpen, LoaderCircle } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { address, request } from "../../core/api";
import { tr } from "../../core/messages";
import { Button } from "../../ui/Button";
import { whyNot } from "../../ui/goOnIn";
import { DropZone } from "./DropZone";
import { Examples } from "./Examples";
import type { Picked, Takes } from "./files";
import { asked, back, busy, failure, fromFiles, reply } from "./making";
import { OpenDialog } from "./OpenDialog";
import { QuestionView } from "./QuestionView";
import { type Recent, RecentGames } from "./RecentGames";
import "./start.css";
import { Ticks } from "./Ticks";
import { useDrop } from "./useDrop";

interface Start {
  /** Where new games go. */
  folder: string;
  recent: Recent[];
  takes: Takes;
}

export function StartPage() {
  const [start, setStart] = useState<Start | null>(null);
  const [isOpening, setOpening] = useState(false);
  const load = () =>
    request<Start>(address("/start")).then(setStart, (error) => {
      failure.value = whyNot(error);
    });
  useEffect(() => {
    failure.value = null;
    void load();
  }, []);
  const take = (picked: Picked[]) => start && fromFiles(picked, start.takes);
  const isOver = useDrop(take);

  if (asked.value.length) return <Asking />;
  if (!start) return <Status />;
  return (
    <div class="start">
      <DropZone kinds={start.takes.kinds} isOver={isOver} onFiles={take}>
        <Status />
      </DropZone>
      <section>
        <div class="row">
          <h2>{tr("Your games")}</h2>
          <span class="soft spacer">
            {tr("New games are saved in {folder}", { folder: start.folder })}
          </span>
          <Button icon={FolderOpen} onClick={() => setOpening(true)}>
            {tr("Open a game…")}
          </Button>
        </div>
        <RecentGames games={start.recent} onChanged={load} />
      </section>
      <section>
        <h2>{tr("No spreadsheet yet? Start from one of these")}</h2>
        <Examples />
      </section>
      {isOpening && <OpenDialog onClose={() => setOpening(false)} />}
    </div>
  );
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

function Status() {
  return (
    <>
      <div role="status" class={busy.value ? "start-busy" : "unseen"}>
        {busy.value && <LoaderCircle size={20} aria-hidden="true" />}
        {busy.value}
      </div>
      {failure.value && (
        <p ref={bringIntoView} role="alert" class="start-failure">
          {failure.value}
        </p>
      )}
    </>
  );
}

function Asking() {
  const step = asked.value.at(-1);
  const isBusy = busy.value !== null;
  if (!step) return null;
  return (
    <div class="asking">
      {"question" in step ? (
        <QuestionView question={step.question} isBusy={isBusy} onAnswer={reply} />
      ) : (
        <>
          <h2>{tr("Which spreadsheets have your cards? Each becomes a deck.")}</h2>
          <Ticks
            items={step.tables.map((name) => ({ name, likely: true }))}
            action={tr("Make the game")}
            onChosen={(tables) => reply({ tables })}
          />
        </>
      )}
      <Status />
      <Button kind="quiet" icon={ArrowLeft} disabled={isBusy} onClick={back}>
        {tr("Go back")}
      </Button>
    </div>
  );
}
