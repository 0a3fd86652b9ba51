// The finished games. It follows what other phones do, and leaves alone what is being typed.
import { useEffect } from "preact/hooks";
import { tr } from "../../core/messages";
import { act, call } from "../core/calls";
import { news } from "../core/news";
import { address, go, inHistory, numberIn } from "../core/route";
import type { Changed, SavedGame, Summary } from "../types";
import { Frame } from "../ui/Frame";
import { Awaited, Button, dateInWords, Failure, Fold, listed } from "../ui/parts";
import { useCall } from "../ui/useCall";
import { Charts } from "./Charts";
import { RecordCard } from "./RecordCard";
import { Rename } from "./Rename";

interface History {
  stamp: string;
  total: number;
  page: number;
  last: number;
  records: SavedGame[];
  deleted: Summary[];
  changed: Changed[];
  people: string[];
}

export function HistoryPage({ query }: { query: URLSearchParams }) {
  const [page, record] = [numberIn(query, "page") ?? 1, numberIn(query, "record") ?? 0];
  const { answer, failure, again } = useCall<History>(
    "history",
    { page, record },
    news.value.stamp,
  );
  const isShown = answer?.records.some(({ number }) => number === record);
  useEffect(() => {
    document.getElementById(`record-${record}`)?.scrollIntoView({ block: "nearest" });
  }, [isShown, record]);
  if (!answer) {
    return (
      <Frame title={tr("Finished games")}>
        <Awaited failure={failure} />
      </Frame>
    );
  }

  const restore = (number: number) => () =>
    act(async () => {
      await call("delete", { number, restore: true });
      go(inHistory(number), "replace");
      again();
    });
  const justDeleted = answer.deleted.find(({ number }) => number === numberIn(query, "deleted"));
  const late = answer.changed.filter((each) => each.closed && each.record !== record);
  return (
    <Frame title={tr("Finished games")} wide>
      <Failure failure={failure} />
      {!answer.total && (
        <p class="panel">{tr("No game has been finished yet. Score one, and it appears here.")}</p>
      )}
      {justDeleted && (
        <div class="notice good dismissible">
          <p>{tr("Game {number} is deleted.", { number: justDeleted.number })}</p>
          <Button onClick={restore(justDeleted.number)}>{tr("Undo")}</Button>
        </div>
      )}
      {late.map(({ key, record: number }) => (
        <a key={key} class="notice warning" href={inHistory(number)}>
          {tr("Taps arrived for game {number} after it was saved.", { number })}
        </a>
      ))}
      <div class="records">
        {answer.records.map((each) => (
          <RecordCard
            key={each.number}
            record={each}
            changed={answer.changed.filter(({ record }) => record === each.number)}
            isCurrent={each.number === record}
            isJustSaved={each.number === record && query.has("saved")}
            onChange={again}
          />
        ))}
      </div>
      {answer.last > 1 && (
        <nav class="paging" aria-label={tr("More games")}>
          {answer.page > 1 && (
            <a class="button" href={address("history", { page: answer.page - 1 })}>
              {tr("Newer")}
            </a>
          )}
          <span class="soft">
            {answer.page} / {answer.last}
          </span>
          {answer.page < answer.last && (
            <a class="button" href={address("history", { page: answer.page + 1 })}>
              {tr("Older")}
            </a>
          )}
        </nav>
      )}
      {answer.deleted.length > 0 && (
        <Fold title={tr("Deleted games")}>
          {answer.deleted.map(({ number, title, date, seats }) => (
            <div key={number} class="dismissible">
              <p>
                {[
                  tr("No. {number}", { number }),
                  title,
                  dateInWords(date),
                  listed(seats.map(({ name }) => name)),
                ].join(" · ")}
              </p>
              <Button onClick={restore(number)}>{tr("Restore")}</Button>
            </div>
          ))}
        </Fold>
      )}
      {answer.total > 0 && <Rename people={answer.people} onChange={again} />}
      {answer.total > 0 && answer.page === 1 && <Charts stamp={answer.stamp} />}
    </Frame>
  );
}
