// A card with no id of its own gets another when it is renamed. The sample hand follows it by its row.

import type { Card } from "../../../core/types";
import type { Holding, Sample } from "../types";
import { partsOf, withExtras } from "./holding";

type Listed = Pick<Card, "id" | "deck">;

/** For each card of the sample: its deck, its place in that, and how many that deck had. */
export type Places = Record<string, [string, number, number]>;

const deckOf = (deck: string, cards: Listed[]) => cards.filter((card) => card.deck === deck);

export function placesOf(sample: Sample, cards: Listed[]): Places {
  const ids = new Set(cards.map((card) => card.id));
  const keys = [sample.table, ...sample.players].flatMap((each) => Object.values(each).flat());
  const held = new Set(keys.map((key) => partsOf(String(key), ids)[0]));
  const places: Places = {};
  for (const card of cards.filter(({ id }) => held.has(id))) {
    const deck = deckOf(card.deck, cards);
    places[card.id] = [card.deck, deck.indexOf(card), deck.length];
  }
  return places;
}

/** If a deck has grown or shrunk, another card may be in the row, so none is taken. */
export function followed(sample: Sample, places: Places, cards: Listed[]): Sample {
  const renamed = new Map<string, string>();
  for (const [id, [deckId, at, size]] of Object.entries(places)) {
    const deck = deckOf(deckId, cards);
    const now = deck[at]?.id;
    if (now && deck.length === size && !cards.some((card) => card.id === id)) renamed.set(id, now);
  }
  if (renamed.size === 0) return sample;

  function followCard(key: string): string {
    const [id, extras] = partsOf(key, renamed);
    return withExtras(renamed.get(id) ?? id, extras);
  }

  function follow(holding: Holding): Holding {
    const next = { ...holding };
    for (const [key, held] of Object.entries(holding)) {
      if (Array.isArray(held)) next[key] = held.map(followCard);
    }
    return next;
  }
  return { ...sample, table: follow(sample.table), players: sample.players.map(follow) };
}
