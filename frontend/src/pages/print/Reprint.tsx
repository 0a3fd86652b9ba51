import { useState } from "preact/hooks";
import { tr, trIn, trN } from "../../core/messages";
import { choose } from "../../core/route";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Pick, Tick } from "../../ui/proofs/controls";
import type { CardRow, Proof, ReprintLists } from "../../ui/proofs/types";
import type { Setup } from "./order";
import { draftName } from "./SheetSettings";
import { type Settings, tied } from "./settings";

export function reprintKinds({ printed, drafts }: Setup) {
  return [
    { id: "", name: tr("What my box lacks") },
    ...(printed?.hasReprint ? [{ id: "again", name: tr("The last reprint again") }] : []),
    ...(printed?.hasEarlierReprint ? [{ id: "both", name: tr("The last two reprints") }] : []),
    ...drafts.map((draft) => ({
      id: String(draft.number),
      name: tr("For a box at: {draft}", { draft: draftName(draft) }),
    })),
  ];
}

export function ReprintChoice({ setup, wish, chosen }: Settings) {
  return (
    <>
      <Pick
        isBare
        label={tr("What to reprint")}
        value={wish.since}
        options={reprintKinds(setup)}
        onChange={(since) => choose({ since: since || null })}
      />
      {!["again", "both"].includes(wish.since) && (
        <Tick
          label={tr("Skip cards that only look different")}
          hint={tr("Prints a card only if its words or numbers have changed.")}
          {...tied(chosen, "play_only")}
        />
      )}
    </>
  );
}

export function CardLists({ reprinted = [], takeOut = [] }: ReprintLists) {
  if (!reprinted.length && !takeOut.length) return null;
  return (
    <div class="print-lists">
      <CardList name={tr("To print")} rows={reprinted} />
      <CardList name={tr("To take out of the deck")} rows={takeOut} />
    </div>
  );
}

function CardList({ name, rows }: { name: string; rows: CardRow[] }) {
  if (!rows.length) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div tabIndex={0}>
      <table>
        <caption>{name}</caption>
        <thead>
          <tr>
            <th>{tr("Copies")}</th>
            <th>{trIn("heading of a list of cards", "Card")}</th>
            <th>{tr("Why")}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id}>
              <td>{row.copies}</td>
              <td>{row.name}</td>
              <td>{row.why}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function ReprintNotes({ proof, setup, wish }: Settings & { proof: Proof }) {
  const { spared = 0, dropped = 0 } = proof;
  const isIdle = !proof.tiles.length && !proof.takeOut?.length;
  return (
    <>
      {spared > 0 && (
        <p class="soft">
          {trN(
            "{count} card is left out, since only its look has changed.",
            "{count} cards are left out, since only their look has changed.",
            spared,
          )}
        </p>
      )}
      {dropped > 0 && !wish.since && (
        <p class="soft">
          {tr(
            "This replaces the PDF of the last reprint. If you haven't printed that, choose “The last two reprints” afterwards.",
          )}
        </p>
      )}
      {isIdle && (
        <div class="empty stack">
          <p>{tr("The box is up to date. Cards that you change will appear here.")}</p>
          {setup.printed?.hasReprint && !wish.since && (
            <Button onClick={() => choose({ since: "again" })}>
              {tr("Paper jam? Make the last reprint again")}
            </Button>
          )}
        </div>
      )}
    </>
  );
}

export function MarkPrinted({ onMark, disabled }: { onMark: () => void; disabled: boolean }) {
  const [isAsking, setAsking] = useState(false);
  function mark() {
    setAsking(false);
    onMark();
  }
  return (
    <>
      <Button disabled={disabled} onClick={() => setAsking(true)}>
        {tr("Keep my old cards…")}
      </Button>
      {isAsking && (
        <Dialog
          title={tr("Count today's cards as printed?")}
          onClose={() => setAsking(false)}
          buttons={
            <>
              <Button onClick={() => setAsking(false)}>{tr("Cancel")}</Button>
              <Button kind="primary" onClick={mark}>
                {tr("Mark as printed")}
              </Button>
            </>
          }
        >
          <p>
            {tr(
              "Do this if the cards that you have are good enough. Nothing is printed, and the next reprint leaves out today's edits and new cards.",
            )}
          </p>
        </Dialog>
      )}
    </>
  );
}
