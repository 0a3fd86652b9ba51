import { useEffect } from "preact/hooks";
import { chosenCard, game } from "../../core/game";
import { tr } from "../../core/messages";
import { link } from "../../core/route";
import { Button } from "../../ui/Button";
import { NeedsFolder } from "../../ui/NeedsFolder";
import { ProblemList } from "../../ui/ProblemList";
import { Columns } from "./Additions";
import { finishNudging, startOver } from "./actions";
import { Table } from "./canvas/Table";
import { followDesign, isRearranging, lifted, refusal } from "./following";
import { onKey } from "./keys";
import { Layers } from "./layers/Layers";
import { Overview } from "./Overview";
import { ElementPanel } from "./panel/ElementPanel";
import { SelectionHead } from "./SelectionHead";
import { Stepper } from "./Stepper";
import { design, freedAs, selection } from "./selection";
import { Toolbar } from "./Toolbar";
import type { Design } from "./types";
import { canEdit } from "./view";
import "./design.css";

export function DesignPage() {
  useEffect(() => {
    const stop = followDesign();
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("keydown", onKey, { signal });
    // Each of these may leave the game, or ask for an edit that must come after the nudge.
    for (const name of ["pointerdown", "popstate", "pagehide"]) {
      addEventListener(name, finishNudging, { signal, capture: true });
    }
    return () => {
      finishNudging();
      listening.abort();
      stop();
    };
  }, []);
  return (
    <>
      <Toolbar />
      <Body />
    </>
  );
}

function Body() {
  const errors = game.value?.problems.filter(({ severity }) => severity === "error") ?? [];
  if (refusal.value || (!chosenCard.value && errors.length)) {
    return (
      <div class="stack design-stopped">
        <h2>{tr("This card can't be drawn at the moment.")}</h2>
        <ProblemList problems={errors.length ? errors : (refusal.value?.body.problems ?? [])} />
      </div>
    );
  }
  if (!chosenCard.value) {
    return (
      <p class="empty">
        <a href={link("cards")}>{tr("Add a card, and then design it here.")}</a>
      </p>
    );
  }
  return design.value ? <Workbench design={design.value} /> : <p class="empty">{tr("Opening…")}</p>;
}

function Workbench({ design }: { design: Design }) {
  // Until the next drawing comes, a change in the panel would go to whichever element has that id now.
  const hasOldIds = isRearranging.value || (lifted.value.size > 0 && freedAs.size > 0);
  return (
    <div class="design">
      <aside class="design-side" aria-label={tr("Columns and layers")}>
        {design.columns.length > 0 && (
          <>
            {" "}
            <h2>{tr("Your columns")}</h2>
            {canEdit.value && (
              <p class="soft design-note">{tr("Drag one onto the card to print it.")}</p>
            )}
            <Columns />
          </>
        )}
        <h2>{tr("Layers")}</h2>
        <Layers design={design} />
      </aside>
      <div class="design-middle">
        <Sharing design={design} />
        <Table design={design} />
        <Stepper design={design} />
      </div>
      <aside class="panel design-aside" aria-label={tr("Properties")}>
        <NeedsFolder reason={tr("A design of your own needs a game folder.")}>
          {selection.value.length ? <SelectionHead /> : <Overview design={design} />}
          {selection.value.length > 0 && canEdit.value && (
            <div class="design-keys" inert={hasOldIds}>
              <ElementPanel />
            </div>
          )}
        </NeedsFolder>
      </aside>
    </div>
  );
}

/** The decks that have this template, or the part of it that is selected. */
function Sharing({ design }: { design: Design }) {
  const files = [design, ...selection.value].map(({ file }) => file);
  const sharedWith = [...new Set(files.flatMap((file) => design.sharedWith[file] ?? []))];
  if (!sharedWith.length || !canEdit.value) return null;
  return (
    <div class="design-sharing">
      <p>{tr("Changes here also apply to {decks}.", { decks: sharedWith.join(", ") })}</p>
      <Button kind="link" onClick={() => startOver("own")}>
        {tr("Give this deck its own design")}
      </Button>
    </div>
  );
}
