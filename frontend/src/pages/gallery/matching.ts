import type { Card } from "../../core/types";
import { plain } from "../../ui/plain";

/** Each card's filled cells, as pairs of a column's name and its text. */
export type Fields = Record<string, [string, string][]>;

export function searchTexts(cards: Card[], fields: Fields): Map<string, string> {
  const textOf = (card: Card) => {
    const cells = Object.hasOwn(fields, card.id) ? (fields[card.id] ?? []) : [];
    return plain([card.id, card.title, ...cells.map(([, text]) => text)].join(" "));
  };
  return new Map(cards.map((card) => [card.id, textOf(card)]));
}

/** Return a test for the texts that have every word of a search, in any order. */
export function matcher(search: string): (text: string) => boolean {
  const words = plain(search).split(/\s+/);
  return (text) => words.every((word) => text.includes(word));
}
