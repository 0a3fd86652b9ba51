import { computed } from "@preact/signals";
import { ChevronLeft, ChevronRight, TriangleAlert } from "lucide-preact";
import { chosenCard, game } from "../../core/game";
import { tr, trN } from "../../core/messages";
import { choose } from "../../core/route";
import type { Card } from "../../core/types";
import { Button } from "../../ui/Button";
import { finishNudging } from "./actions";
import { selectedIds } from "./selection";
import type { Design } from "./types";

const cards = computed(
  () => game.value?.cards.filter((c) => c.deck === chosenCard.value?.deck) ?? [],
);
const position = computed(() => cards.value.findIndex(({ id }) => id === chosenCard.value?.id));

function show(card?: Pick<Card, "id">): void {
  finishNudging();
  if (card) choose({ card: card.id });
}

export function step(by: number): void {
  show(cards.value.at((position.value + by) % cards.value.length));
}

/** The deck's other cards that have a problem, from the next one on. */
function troubled(): Card[] {
  const ids = new Set(game.value?.problems.flatMap((problem) => problem.cards));
  const others = [
    ...cards.value.slice(position.value + 1),
    ...cards.value.slice(0, position.value),
  ];
  return others.filter(({ id }) => ids.has(id));
}

export function Stepper({ design }: { design: Design }) {
  const others = troubled();

  // With nothing selected, the panel lists the card's problems.
  function showTrouble() {
    show(others[0]);
    selectedIds.value = [];
  }

  return (
    <div class="design-stepper">
      <Button icon={ChevronLeft} label={tr("Previous card")} onClick={() => step(-1)} />
      <span class="position" aria-live="polite">
        {position.value + 1} / {cards.value.length}
      </span>
      <Button icon={ChevronRight} label={tr("Next card")} onClick={() => step(1)} />
      <Button
        kind="quiet"
        pressed={design.fullest === design.card}
        onClick={() => show({ id: design.fullest })}
      >
        {tr("Most text")}
      </Button>
      {others.length > 0 && (
        <Button kind="quiet" icon={TriangleAlert} onClick={showTrouble}>
          {trN("{count} other card", "{count} other cards", others.length)}
        </Button>
      )}
    </div>
  );
}
