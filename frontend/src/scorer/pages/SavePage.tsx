// The questions that come before a game is saved.
import { tr } from "../../core/messages";
import { act, call } from "../core/calls";
import { address, go, inHistory, numberIn } from "../core/route";
import { device, randomId } from "../core/storage";
import { NoticeLink } from "../game/NoticeLink";
import type { Draft, Notice, Summary } from "../types";
import { Frame } from "../ui/Frame";
import { Awaited, Button, dateInWords, upperFirst } from "../ui/parts";
import { useCall } from "../ui/useCall";
import { Outcome } from "./Outcome";

interface Rivals {
  words: string;
  results: { draft: Draft; name: string; summary: Summary | null; words: string }[];
}

interface Questions {
  saved: number | null;
  version: number;
  edition: string;
  rivals: Rivals | null;
  notices: Notice[];
  /** The record that would be saved, if one can be. */
  summary: Summary | null;
  twin: { number: number; date: string } | null;
}

interface Seen {
  version: number;
  edition: string;
}

/** Save the game as it was seen, or else show what there is to ask. Return the record's number. */
export async function save(key: string, seen: Seen, answers: object | null = null) {
  const body = { key, seen: seen.version, edition: seen.edition, device: device(), ...answers };
  const { record } = await call<{ record: number | null }>("save", body);
  const asking = { seen: seen.version, edition: seen.edition, time: randomId(2) };
  if (record) go(inHistory(record, { saved: 1 }), "replace");
  else go(address(`games/${key}/save`, asking), answers ? "replace" : "push");
  return record;
}

export function SavePage({ gameKey: key, query }: { gameKey: string; query: URLSearchParams }) {
  const { answer, failure } = useCall<Questions>(
    "questions",
    { key, device: device() },
    `${query}`,
  );
  const back = address(`games/${key}`, { stage: 0, step: "@result" });
  if (answer?.saved) go(inHistory(answer.saved), "replace");
  if (!answer) {
    return (
      <Frame title={tr("Saving…")} back={back}>
        <Awaited failure={failure} />
      </Frame>
    );
  }
  if (answer.rivals) return <WhichDraft gameKey={key} rivals={answer.rivals} back={back} />;

  const { summary, twin, notices } = answer;
  const confirm = (update: boolean) => () =>
    act(() => save(key, answer, { answered: true, twin: update }));
  const buttons = (
    <>
      <a class={notices.length || !summary ? "button primary" : "button"} href={back}>
        {tr("Back to the cards")}
      </a>
      {summary && twin && (
        <Button onClick={confirm(true)}>{tr("Update game {number}", twin)}</Button>
      )}
      {summary && (
        <Button
          id="confirm"
          kind={notices.length || twin ? undefined : "primary"}
          onClick={confirm(false)}
        >
          {confirmation(answer)}
        </Button>
      )}
    </>
  );
  return (
    <Frame
      title={summary ? tr("Before you save") : tr("Not saved yet")}
      back={back}
      buttons={buttons}
    >
      {(numberIn(query, "seen") ?? answer.version) !== answer.version && (
        <p class="notice warning">
          {tr("Another phone has just changed this game. Look at it again.")}
        </p>
      )}
      {(query.get("edition") ?? answer.edition) !== answer.edition && (
        <p class="notice warning">
          {tr(
            "This game's cards were just read again, so the scores may have changed. Look at them again.",
          )}
        </p>
      )}
      {!summary && <p>{tr("Tap a problem to go to its place.")}</p>}
      {notices.map((notice) => (
        <NoticeLink key={notice.words} gameKey={key} notice={notice} />
      ))}
      {summary && twin && (
        <p class="notice warning">
          {tr(
            "Game {number}, of {date}, has the same players and the same cards. Is this that game again?",
            { number: twin.number, date: dateInWords(twin.date) },
          )}
        </p>
      )}
      {summary && (
        <div class="panel">
          <Outcome summary={summary} />
          {summary.draft && (
            <p class="soft">{tr("Scored by {draft}.", { draft: summary.draft })}</p>
          )}
        </div>
      )}
    </Frame>
  );
}

function confirmation({ twin, notices }: Questions): string {
  if (twin) return tr("Keep both");
  return notices.length ? tr("Save anyway") : tr("Save the game");
}

function WhichDraft({
  gameKey: key,
  rivals,
  back,
}: {
  gameKey: string;
  rivals: Rivals;
  back: string;
}) {
  async function choose(draft: Draft) {
    await call("change-draft", { key, draft });
    go(address(`games/${key}/save`, { time: randomId(2) }), "replace");
  }
  return (
    <Frame title={tr("Which draft was played?")} back={back}>
      <p class="notice warning">{rivals.words}</p>
      {rivals.results.map(({ draft, name, summary, words }) => (
        <section key={draft} class="panel rival">
          <h2>{upperFirst(name)}</h2>
          {summary ? <Outcome summary={summary} /> : <p>{words}</p>}
          <Button onClick={() => act(() => choose(draft))}>
            {tr("We played with {draft}", { draft: name })}
          </Button>
        </section>
      ))}
      <a class="button" href={`#/games/${key}/draft`}>
        {tr("Another draft")}
      </a>
    </Frame>
  );
}
