import { Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { tr } from "../../core/messages";
import { notify } from "../../core/notices";
import { go, link } from "../../core/route";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { useTyped } from "../../ui/useTyped";
import { post } from "./post";
import type { Draft } from "./types";

interface Props {
  draft: Draft;
  isLatest: boolean;
  onChange: () => void;
}

export function DraftActions({ draft, isLatest, onChange }: Props) {
  const [isRemoving, setRemoving] = useState(false);
  const [isCopying, setCopying] = useState(false);
  const path = `/drafts/${draft.number}`;
  const number = String(draft.number);

  // It is ahead of the list, which is fetched again only after the save.
  const [note, setNote] = useState<string | null>(null);
  const noteBox = useTyped(note ?? draft.note, saveNote, true);

  async function saveNote(text: string) {
    setNote(text);
    await post(`${path}/note`, { note: text });
    onChange();
  }

  async function openCopy() {
    setCopying(true);
    const copy = await post<{ game: string }>(`${path}/restore`);
    setCopying(false);
    if (!copy) return;
    notify(tr("This is a copy of draft {number}. Your game is as it was.", { number }));
    go(`#/${copy.game}/`);
  }

  return (
    <div class="stack">
      <input
        aria-label={tr("Note")}
        placeholder={tr("What was this draft for?")}
        maxLength={500}
        {...noteBox}
      />
      <div class="row">
        <a class="button plain" href={link("print", { make: "kit", draft: number })}>
          {tr("Print it")}
        </a>
        <Button disabled={isCopying} onClick={openCopy}>
          {tr("Open a copy")}
        </Button>
        {!isLatest && (
          <Button icon={Trash2} label={tr("Remove this draft")} onClick={() => setRemoving(true)} />
        )}
      </div>
      <a href={link("print", { make: "reprint", since: number })}>
        {tr("Update a box that is at this draft")}
      </a>
      {isRemoving && (
        <Removal number={draft.number} onClose={() => setRemoving(false)} onDone={onChange} />
      )}
    </div>
  );
}

function Removal({
  number,
  onClose,
  onDone,
}: {
  number: number;
  onClose: () => void;
  onDone: () => void;
}) {
  const [needed, setNeeded] = useState<string | null>(null);

  async function remove() {
    const answer = await post<{ needed: string | null }>(`/drafts/${number}/remove`, {
      insist: needed !== null,
    });
    if (answer?.needed) return setNeeded(answer.needed);
    onClose();
    onDone();
  }

  // The second question has its button elsewhere, so that a double click doesn't answer it.
  const removing = (
    <Button key={needed} kind="danger" onClick={remove}>
      {needed ? tr("Remove it anyway") : tr("Remove")}
    </Button>
  );
  const keeping = <Button onClick={onClose}>{tr("Keep it")}</Button>;
  return (
    <Dialog
      title={tr("Remove draft {number}?", { number })}
      onClose={onClose}
      buttons={needed ? [removing, keeping] : [keeping, removing]}
    >
      <p>{tr("It can't be brought back.")}</p>
      {needed && <p role="alert">{tr("It is still needed: {reason}.", { reason: needed })}</p>}
    </Dialog>
  );
}
