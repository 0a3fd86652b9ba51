// Put cards into a sample hand, and take them out.

import type { Held, Hold, Sample } from "../types";

/** An empty cell of a grid. */
export const GAP = "-";

/** Split `robin (2 eggs)` into a card's id and its extras. An id may have brackets of its own. */
export function partsOf(key: string, ids: { has: (id: string) => boolean }): [string, string] {
  if (ids.has(key)) return [key, ""];
  const starts = [...key.matchAll(/ \(/g)].map((found) => found.index);
  const start = starts.find((at) => ids.has(key.slice(0, at)));
  return start === undefined ? [key, ""] : [key.slice(0, start), key.slice(start + 2, -1)];
}

export function withExtras(id: string, extras: string): string {
  return extras ? `${id} (${extras})` : id;
}

/** Cards that the game no longer has are left out, as they are when the hand is scored. */
export function keysOf(hold: Hold, held: Held | undefined): string[] {
  const keys = Array.isArray(held) ? held : [];
  const known = new Set(hold.items.map((item) => item.key));
  const isKnown = (key: string) => known.has(partsOf(key, known)[0]);
  if (!hold.places) return keys.filter(isKnown);
  const cells = Array.from({ length: hold.places }, (_, at) => keys[at] ?? GAP);
  return cells.map((key) => (isKnown(key) ? key : GAP));
}

/** On a grid it goes into the cell `at`, or else the first empty one. */
export function withCard(hold: Hold, keys: string[], key: string, at?: number): string[] {
  if (hold.isSingle) return [key];
  if (!hold.places) return [...keys, key];
  const cell = at ?? keys.indexOf(GAP);
  return keys.map((other, index) => (index === cell ? key : other));
}

export function withoutCard(hold: Hold, keys: string[], at: number): string[] {
  return hold.places ? withCard(hold, keys, GAP, at) : keys.filter((_, index) => index !== at);
}

/** `seat` is null for the table. */
export function withHeld(sample: Sample, seat: number | null, key: string, held: Held): Sample {
  if (seat === null) return { ...sample, table: { ...sample.table, [key]: held } };
  const players = sample.players.map((hand, at) => (at === seat ? { ...hand, [key]: held } : hand));
  return { ...sample, players };
}
