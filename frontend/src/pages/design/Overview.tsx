import { LayoutTemplate, Palette, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { game } from "../../core/game";
import { tr } from "../../core/messages";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ProblemList } from "../../ui/ProblemList";
import { ThemePicker } from "../../ui/ThemePicker";
import { startOver } from "./actions";
import { elementsById, select } from "./selection";
import type { Design } from "./types";
import { canEdit } from "./view";

function advice({ origin, printed }: Design): string {
  if (origin === "picture")
    return tr("This card is one finished picture, so it has no parts to move.");
  if (!canEdit.value) return tr("Click any part of the card to find its layer.");
  if (!printed) return tr("These cards have no back yet. Change this one, and they will have it.");
  return tr("Click any part of the card to move or restyle it. The whole deck follows.");
}

/** The right-hand panel while nothing is selected: whose design this is, and how to start another. */
export function Overview({ design }: { design: Design }) {
  const [isChoosing, setChoosing] = useState(false);
  const [isLeaving, setLeaving] = useState(false);
  const faulty = [...elementsById.value.values()].filter(({ problems }) => problems.length);
  const marked = [design, ...faulty].flatMap(({ problems }) => problems.map(({ code }) => code));
  const unmarked = (game.value?.problems ?? []).filter(
    ({ cards, code }) => cards.includes(design.card) && !marked.includes(code),
  );
  const ofCard = [...design.problems, ...unmarked];
  const isOwn = design.origin === "own";
  return (
    <div class="stack">
      <h2>{isOwn ? tr("Your design") : tr("The theme's design")}</h2>
      <p class="soft">{advice(design)}</p>
      {canEdit.value && (
        <div class="design-starts">
          <Button icon={Palette} onClick={() => setChoosing(true)}>
            {tr("Choose a theme")}
          </Button>
          <Button icon={LayoutTemplate} onClick={() => startOver("plain")}>
            {tr("Start from a plain card")}
          </Button>
          {isOwn && (
            <Button icon={Undo2} onClick={() => setLeaving(true)}>
              {tr("Go back to the theme")}
            </Button>
          )}
        </div>
      )}
      {ofCard.length > 0 && <ProblemList problems={ofCard} />}
      {faulty.map(({ id, name, problems }) => (
        <ProblemList
          key={id}
          problems={problems}
          actions={() => (
            <Button onClick={() => select(id)}>{tr("Select {name}", { name })}</Button>
          )}
        />
      ))}
      {canEdit.value && <Shortcuts />}
      {isLeaving && <BackToTheme onClose={() => setLeaving(false)} />}
      {isChoosing && (
        <Dialog title={tr("Choose a theme")} wide onClose={() => setChoosing(false)}>
          <ThemePicker onChosen={() => setChoosing(false)} />
        </Dialog>
      )}
    </div>
  );
}

function BackToTheme({ onClose }: { onClose: () => void }) {
  function goBack() {
    onClose();
    startOver("theme");
  }
  const buttons = (
    <>
      <Button onClick={onClose}>{tr("Keep my design")}</Button>
      <Button kind="primary" onClick={goBack}>
        {tr("Use the theme's design")}
      </Button>
    </>
  );
  return (
    <Dialog title={tr("Go back to the theme")} onClose={onClose} buttons={buttons}>
      <p>
        {tr(
          "This side of the deck will lose all that you have moved, added or restyled. Your cards' words and numbers stay. Undo brings your design back.",
        )}
      </p>
    </Dialog>
  );
}

function Shortcuts() {
  const ways = [
    [tr("Select several"), tr("Shift and click, or drag around them")],
    [tr("Move a little"), tr("The arrow keys; further with Shift")],
    [tr("Drag without snapping"), "Alt"],
    [tr("Duplicate"), "Ctrl+D"],
    [tr("Reorder a layer"), tr("Alt and an arrow key, in the list")],
    [tr("Next card"), "Page Down"],
  ];
  return (
    <details class="design-shortcuts">
      <summary>{tr("Shortcuts")}</summary>
      <dl>
        {ways.map(([what, how]) => (
          <div key={what}>
            <dt>{what}</dt>
            <dd class="soft">{how}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
