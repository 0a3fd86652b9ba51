// What the game's state says of the rows on show.

import { computed } from "@preact/signals";
import { game } from "../../core/game";
import { choose } from "../../core/route";
import type { Card, Problem } from "../../core/types";
import { currentRow, moveToRow } from "./cursor";
import { marksOf } from "./marks";
import { table, unread } from "./store";
import type { Row } from "./table";

export const marks = computed(() => {
  return table.value ? marksOf(table.value, game.value?.problems ?? []) : undefined;
});

/** A row that is only just added has no line yet, so while there is one, any counts. */
export function isMarked({ code, file, line }: Problem): boolean {
  const shown = table.value;
  if (code === "wrong-total") return true;
  if (!shown || unread.value || file !== shown.file) return false;
  const lines = shown.rows.map((row) => row.line);
  return lines.includes(line) || lines.includes(0);
}

/** A new title may give a card a new id, so one that isn't found is looked for by its line. */
export function cardsOf(row: Row | undefined): Card[] {
  if (!row) return [];
  const inDeck = game.value?.cards.filter((card) => card.deck === table.value?.deck) ?? [];
  const named = inDeck.filter((card) => row.cards.includes(card.id));
  if (named.length || !row.line) return named;
  const inLine = inDeck.filter((card) => card.line === row.line);
  return inLine.filter((card) => row.cards.length || card.stale);
}

let announced: string | null = null;

/** Make the cursor's card the one that the other pages show. */
export function announce(card: Card): void {
  announced = card.id;
  choose({ card: card.id, deck: card.deck });
}

/** Go to the row that a link names, which may be no card. The address then forgets it. */
export function goToLine(line: number): void {
  const index = table.peek()?.rows.findIndex((row) => row.line === line) ?? -1;
  if (index >= 0) moveToRow(index);
  choose({ row: null });
}

/** Go to the card of the address. If the cursor itself put it there, it may have moved on since. */
export function goToCard(id: string | null, isOpening: boolean): void {
  const isOwn = id === announced && !isOpening;
  announced = null;
  if (!id || isOwn || currentRow.peek()?.cards.includes(id)) return;
  const index = table.peek()?.rows.findIndex((row) => row.cards.includes(id)) ?? -1;
  if (index >= 0) moveToRow(index);
}
