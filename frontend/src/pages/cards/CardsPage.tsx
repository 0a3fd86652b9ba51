import { computed } from "@preact/signals";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { game } from "../../core/game";
import { tr } from "../../core/messages";
import { gameKey, param } from "../../core/route";
import type { Deck } from "../../core/types";
import { Button } from "../../ui/Button";
import { isMarkedOnPage } from "../../ui/heldPage";
import { ProblemList } from "../../ui/ProblemList";
import { dropPictures } from "./art";
import { CardPanel } from "./CardPanel";
import { ColumnDialog } from "./ColumnDialog";
import { goToCard, goToLine, isMarked } from "./current";
import { columns, cursor, resetView, shown } from "./cursor";
import { DeckTabs } from "./DeckTabs";
import { Grid, leaveGrid } from "./Grid";
import { openColumn } from "./Heading";
import { placeOf } from "./sheet";
import { followTable, isEditable, table, unread } from "./store";
import { Toolbar } from "./Toolbar";
import { Unwritable } from "./Unwritable";
import "./cards.css";

const [cardId, deckId, variant] = [param("card"), param("deck"), param("variant")];
const rowLine = param("row");

/** Unlike on the other pages, a deck that has no cards can be chosen. */
const openDeck = computed(() => {
  const { cards = [], decks = [] } = game.value ?? {};
  const named = cards.filter((card) => card.id === cardId.value).map((card) => card.deck);
  const id = named.find((deck) => deck === deckId.value) ?? named[0] ?? deckId.value;
  return decks.find((deck) => deck.id === id) ?? decks[0];
});

export function CardsPage() {
  const deck = openDeck.value;
  const key = [gameKey.value, variant.value, deck?.id].join("/");
  return (
    <div class="cards-page">
      <DeckTabs deck={deck} />
      {deck ? <DeckTable key={key} deck={deck} /> : <NoDeck />}
    </div>
  );
}

function NoDeck() {
  const problems = game.value?.problems ?? [];
  return (
    <div class="empty stack">
      <p>{problems.length ? tr("The cards can't be read yet.") : tr("Add a deck with + above.")}</p>
      <ProblemList problems={problems} />
    </div>
  );
}

function DeckTable({ deck }: { deck: Deck }) {
  const [isDropping, setDropping] = useState(false);
  const read = table.value?.deck === deck.id ? table.value : null;
  const hasQuestion = game.value?.problems.some((problem) => problem.code.endsWith("-in-doubt"));
  const column = columns.value.find((each) => each.key === openColumn.value);

  useLayoutEffect(() => {
    resetView();
    const stop = followTable(deck.id);
    isMarkedOnPage.value = isMarked;
    return () => {
      leaveGrid();
      stop();
      [openColumn.value, isMarkedOnPage.value] = [null, null];
    };
  }, []);
  useEffect(() => goToCard(cardId.value, true), [Boolean(read)]);
  useEffect(() => goToCard(cardId.value, false), [cardId.value]);
  useEffect(() => {
    if (read && rowLine.value) goToLine(Number(rowLine.value));
  }, [Boolean(read), rowLine.value]);

  function dragOver(event: DragEvent) {
    if (!isEditable.value || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setDropping(true);
  }

  function drop(event: DragEvent) {
    setDropping(false);
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!isEditable.value || !files.length) return;
    event.preventDefault();
    const isOnCard = (event.target as Element).closest(".card-panel");
    const y = isOnCard ? cursor.value.y : placeOf(event.target)?.y;
    void dropPictures(files, shown.value[y ?? -1]);
  }

  if (!read) return <p class="empty">{unread.value ?? tr("Opening…")}</p>;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the Picture button does the same by keyboard
    <div
      class={isDropping ? "deck-table dropping" : "deck-table"}
      onDragOver={dragOver}
      onDragLeave={() => setDropping(false)}
      onDrop={drop}
    >
      <div class="deck-sheet">
        {!isEditable.value && !game.value?.readOnly && <Unwritable table={read} />}
        {unread.value && <p class="toolbar unread">{unread.value}</p>}
        {hasQuestion && (
          <div class="toolbar unwritable">
            <p class="spacer">
              {tr("pnp has a question about this table. The cards wait for it.")}
            </p>
            <Button onClick={leaveGrid}>{tr("Answer it")}</Button>
          </div>
        )}
        <Toolbar />
        <Grid />
      </div>
      <CardPanel deck={deck} />
      {isDropping && (
        <p class="drop-hint">
          {tr("Drop a picture on its card or its row. Several find their cards by name.")}
        </p>
      )}
      {column && (
        <ColumnDialog
          key={column.key}
          column={column}
          onClose={() => {
            openColumn.value = null;
          }}
        />
      )}
    </div>
  );
}
