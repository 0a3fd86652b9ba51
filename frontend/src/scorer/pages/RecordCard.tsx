import { CircleCheck } from "lucide-preact";
import { useState } from "preact/hooks";
import { tr, trIn } from "../../core/messages";
import { act, call } from "../core/calls";
import { address, go } from "../core/route";
import { host } from "../host";
import type { Changed, Draft, DraftChoice, SavedGame, Summary } from "../types";
import { Modal } from "../ui/Modal";
import { Button, dateInWords, Fold, Lines, listed } from "../ui/parts";
import { useDraft } from "../ui/useDraft";
import { DraftList } from "./DraftPage";
import { Outcome } from "./Outcome";
import { rematch } from "./RematchPage";

interface Props {
  record: SavedGame;
  changed: Changed[];
  isCurrent: boolean;
  isJustSaved: boolean;
  onChange: () => void;
}

export function RecordCard({ record, changed, isCurrent, isJustSaved, onChange }: Props) {
  const { number } = record;
  const [otherDrafts, setOtherDrafts] = useState<DraftChoice | null>(null);

  async function reopen(draft?: Draft) {
    const answer = await call<{ key: string } | DraftChoice>("reopen", { number, draft });
    if ("key" in answer) go(address(`games/${answer.key}`, { stage: 0, host: 1 }));
    else setOtherDrafts(answer);
  }
  async function leaveOut({ key, version }: Changed) {
    const { done } = await call<{ done: boolean }>("leave-out", { key, seen: version });
    if (done) onChange();
    else go(`#/games/${key}/discard`);
  }
  async function revert({ revision }: Summary) {
    await call("revert", { number, revision });
    onChange();
  }

  const about = [tr("No. {number}", { number }), dateInWords(record.date), record.draft];
  return (
    <article class={isCurrent ? "panel current" : "panel"} id={`record-${number}`}>
      {isJustSaved && !changed.length && (
        <p class="saved" role="status">
          <CircleCheck size={20} /> {tr("Saved")}
        </p>
      )}
      <h2>{record.variant ? `${record.title} (${record.variant})` : record.title}</h2>
      <p class="soft">{about.filter(Boolean).join(" · ")}</p>
      <Outcome summary={record} />
      {record.note && <p class="note">{record.note}</p>}
      {changed.map((each) => (
        <div key={each.key} class="notice warning">
          <p>
            {each.closed
              ? tr("These taps arrived after it was saved, and are not in its scores.")
              : tr("This correction is not saved yet.")}
          </p>
          <Lines lines={each.changes} />
          <div class="buttons">
            <Button kind="primary" onClick={() => act(reopen)}>
              {tr("Correct it with them")}
            </Button>
            <Button onClick={() => act(() => leaveOut(each))}>{tr("Leave them out")}</Button>
          </div>
        </div>
      ))}
      {host.RecordExtras && (
        <host.RecordExtras record={record} isCurrent={isCurrent} onChange={onChange} />
      )}
      <div class="buttons">
        <Button onClick={() => act(reopen)}>{tr("Reopen")}</Button>
        <Button
          kind={isJustSaved ? "primary" : undefined}
          onClick={() => act(() => rematch(number))}
        >
          {tr("Rematch")}
        </Button>
      </div>
      <Editing record={record} onChange={onChange} />
      {record.earlier.length > 0 && (
        <Fold title={tr("Earlier revisions")}>
          {record.earlier.map((old) => (
            <div key={old.revision} class="dismissible">
              <p>{revisionInWords(old)}</p>
              <Button onClick={() => act(() => revert(old))}>
                {trIn("an earlier revision", "Restore")}
              </Button>
            </div>
          ))}
        </Fold>
      )}
      {otherDrafts && (
        <Modal
          id="other-drafts"
          title={tr("Which draft was played?")}
          onClose={() => setOtherDrafts(null)}
        >
          <DraftList choice={otherDrafts} onChoose={reopen} />
        </Modal>
      )}
    </article>
  );
}

function revisionInWords({ revision, date, seats, note }: Summary): string {
  const scores = seats.map(
    ({ name, points, won }) => `${name} ${won ? tr("{points} (won)", { points }) : points}`,
  );
  const heading = `${tr("Revision {number}", { number: revision })} · ${dateInWords(date)}`;
  return [heading, listed(scores), note].filter(Boolean).join("\n");
}

function Editing({ record, onChange }: Pick<Props, "record" | "onChange">) {
  const { number } = record;
  const [typed, type, clear] = useDraft(`record ${record.id}`);
  const [wasTyped] = useState("note" in typed);
  // What was on show when typing began is kept, so that another phone's change can be merged.
  const fields = {
    shownDate: record.date,
    shownNote: record.note,
    date: record.date,
    note: record.note,
    ...typed,
  };

  async function store() {
    const [date, note] = [
      [fields.shownDate, fields.date],
      [fields.shownNote, fields.note],
    ];
    await call("annotate", { number, date, note });
    clear();
    onChange();
  }
  async function remove() {
    await call("delete", { number });
    go(address("history", { deleted: number }), "replace");
    onChange();
  }
  async function download() {
    const { text } = await call<{ text: string }>("tableau", { number });
    const href = URL.createObjectURL(new Blob([text], { type: "application/yaml" }));
    Object.assign(document.createElement("a"), { href, download: `record-${number}.yaml` }).click();
  }
  return (
    <Fold title={tr("Note, date or delete")} open={wasTyped}>
      <label>
        {tr("Played on")}
        <input
          type="date"
          value={fields.date}
          onInput={({ currentTarget }) => type({ ...fields, date: currentTarget.value })}
        />
      </label>
      <label>
        {tr("Note")}
        <textarea
          rows={3}
          maxLength={4000}
          value={fields.note}
          onInput={({ currentTarget }) => type({ ...fields, note: currentTarget.value })}
        />
      </label>
      <div class="buttons">
        <Button kind="danger" onClick={() => act(remove)}>
          {tr("Delete")}
        </Button>
        <Button kind="primary" onClick={() => act(store)}>
          {tr("Save")}
        </Button>
      </div>
      <Button onClick={() => act(download)}>{tr("Download tableau {number}", { number })}</Button>
    </Fold>
  );
}
