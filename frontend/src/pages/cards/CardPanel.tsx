import { ChevronLeft, ChevronRight, FlipHorizontal2, Image, Shapes } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { tr } from "../../core/messages";
import { choose, param } from "../../core/route";
import type { Card, Deck } from "../../core/types";
import { Button } from "../../ui/Button";
import { Face } from "../../ui/Face";
import { IconPicker } from "../../ui/IconPicker";
import { PicturePicker } from "../../ui/PicturePicker";
import { ProblemList } from "../../ui/ProblemList";
import { setArt } from "./art";
import { announce, cardsOf, marks } from "./current";
import { currentRow, selectedRows } from "./cursor";
import { isEditable, table } from "./store";
import { Tallies } from "./Tallies";
import { cellOf, type Row } from "./table";
import { Unsaved } from "./Unsaved";

/** Browsers refuse an address that changes as fast as a held key repeats. */
const ADDRESS_MS = 150;
const cardId = param("card");

export function CardPanel({ deck }: { deck: Deck }) {
  const row = currentRow.value;
  const problems = marks.value?.get(row?.id ?? 0)?.map((mark) => mark.problem) ?? [];
  return (
    <aside class="card-panel panel stack" aria-label={tr("The card")}>
      <LiveCard deck={deck} row={row} hasProblems={problems.length > 0} />
      {problems.length > 0 && <ProblemList problems={problems} />}
      <Tallies deck={deck} />
    </aside>
  );
}

function LiveCard({ deck, row, hasProblems }: { deck: Deck; row?: Row; hasProblems: boolean }) {
  const [showsBack, setShowsBack] = useState(false);
  const cards = cardsOf(row);
  const index = Math.max(
    cards.findIndex((card) => card.id === cardId.value),
    0,
  );
  // Between an edit and the next reading of the table, the row's card may not be found.
  const last = useRef<{ row?: Row; card?: Card }>({});
  const isBetween = row?.cards.length && row.id === last.current.row?.id;
  const card = cards[index] ?? (isBetween ? last.current.card : undefined);
  last.current = { row, card };

  useEffect(() => {
    if (!card) return;
    const timer = setTimeout(() => announce(card), ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [card?.id]);

  const step = (by: number) => choose({ card: cards.at((index + by) % cards.length)?.id ?? null });
  const [width, height] = deck.size;
  return (
    <>
      <div class="live-card" style={{ "--shape": width / height }}>
        {card ? (
          <Face card={card} side={showsBack && card.back ? "back" : "front"} size="large" />
        ) : (
          <p class="no-face">{whyNoCard(row, hasProblems)}</p>
        )}
        {card && !(showsBack && card.back) && <Unsaved key={row?.id} card={card} row={row} />}
      </div>
      <div class="row card-tools">
        {isEditable.value && <ArtButtons row={row} />}
        {card?.back && (
          <Button
            icon={FlipHorizontal2}
            label={tr("Show the back")}
            pressed={showsBack}
            onClick={() => setShowsBack(!showsBack)}
          />
        )}
      </div>
      {cards.length > 1 && (
        <div class="row card-tools">
          <Button icon={ChevronLeft} label={tr("Previous card")} onClick={() => step(-1)} />
          {tr("{number} of this row's {count} cards", { number: index + 1, count: cards.length })}
          <Button icon={ChevronRight} label={tr("Next card")} onClick={() => step(1)} />
        </div>
      )}
    </>
  );
}

function whyNoCard(row: Row | undefined, hasProblems: boolean): string {
  if (hasProblems) return tr("This row makes no card. See why below.");
  if (!row || !Object.values(row.cells).some(Boolean))
    return tr("Type in this row to make a card.");
  return row.line ? tr("This row is not printed as a card.") : "";
}

function ArtButtons({ row }: { row?: Row }) {
  const [part, setPart] = useState<"image" | "icon" | null>(null);
  const Picker = part === "icon" ? IconPicker : PicturePicker;
  const chosen = cellOf(row, part && table.value?.art[part]);
  return (
    <>
      <Button icon={Image} disabled={!row} onClick={() => setPart("image")}>
        {tr("Picture…")}
      </Button>
      <Button icon={Shapes} disabled={!row} onClick={() => setPart("icon")}>
        {tr("Icon…")}
      </Button>
      {part && (
        <Picker
          chosen={chosen}
          onPick={(name) => setArt(part, selectedRows.value, name)}
          onClear={chosen ? () => setArt(part, selectedRows.value, "") : undefined}
          onClose={() => setPart(null)}
        />
      )}
    </>
  );
}
