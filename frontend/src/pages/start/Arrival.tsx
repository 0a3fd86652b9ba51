import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { request } from "../../core/api";
import { edit } from "../../core/edits";
import { useFetched } from "../../core/fetched";
import { game, gameAddress } from "../../core/game";
import { tr } from "../../core/messages";
import { gameKey } from "../../core/route";
import { isPageHeld } from "../../ui/heldPage";
import { MakeCopy } from "../../ui/MakeCopy";
import { type Answer, type Question, QuestionView } from "./QuestionView";
import "./start.css";

/** The game's picture among the recent ones waits for a pause, so that it never slows an edit. */
const PAUSE_MS = 1500;

/** What comes before any page of an open game: the reader's questions, and the offer of a copy. */
export function Arrival({ children }: { children: ComponentChildren }) {
  const state = game.value;
  useEffect(() => {
    const url = gameAddress("/seen");
    const timer = setTimeout(() => request(url, {}).catch(() => {}), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [gameKey.value, state?.title, state?.cards[0]?.front]);

  const hasDoubt = state?.problems.some((problem) => problem.code.endsWith("-in-doubt"));
  return (
    <>
      <MakeCopy />
      {hasDoubt && !state?.readOnly && !isPageHeld.value ? <Doubts>{children}</Doubts> : children}
    </>
  );
}

function Doubts({ children }: { children: ComponentChildren }) {
  const { data, refusal } = useFetched<{ question: Question | null }>("/question");
  const [answered, setAnswered] = useState<object | undefined>();
  if (refusal || data?.question === null) return <>{children}</>;
  if (!data) return <p class="empty">{tr("Opening…")}</p>;

  async function answer(given: Answer) {
    setAnswered(data);
    if (!(await edit("start.answer", given))) setAnswered(undefined);
  }

  return (
    <div class="asking">
      <QuestionView question={data.question} isBusy={answered === data} onAnswer={answer} />
    </div>
  );
}
