// Sort and filter what the grid shows. Neither changes the file.

import { plain } from "../../ui/plain";
import { cellOf, type Row } from "./table";

export interface Sort {
  key: string;
  isDescending: boolean;
  /** Each row's place when it was sorted, by its id. So a row doesn't jump away as it is edited. */
  places: Map<number, number>;
}

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

/** Numbers go by their size, and blank cells come last either way. */
export function compareCells(one: string, other: string): number {
  const [a, b] = [one, other].map((text) => Number(plain(text).replace("−", "-")));
  const [isNumber, isOtherNumber] = [Number.isFinite(a), Number.isFinite(b)];
  if (isNumber && isOtherNumber) return (a ?? 0) - (b ?? 0);
  return Number(isOtherNumber) - Number(isNumber) || collator.compare(one, other);
}

export function sortOf(rows: Row[], key: string, isDescending: boolean): Sort {
  const filled = rows.filter((row) => cellOf(row, key));
  filled.sort((a, b) => compareCells(cellOf(a, key), cellOf(b, key)) * (isDescending ? -1 : 1));
  const sorted = [...filled, ...rows.filter((row) => !cellOf(row, key))];
  return { key, isDescending, places: new Map(sorted.map((row, place) => [row.id, place])) };
}

/** Return the ids of the rows that lack one of the words. */
export function notMatching(rows: Row[], search: string): Set<number> {
  const words = plain(search).split(/\s+/).filter(Boolean);
  const lacks = (row: Row) => {
    const text = plain(Object.values(row.cells).join("\n"));
    return !words.every((word) => text.includes(word));
  };
  return new Set(words.length ? rows.filter(lacks).map((row) => row.id) : []);
}

/** Return the indexes of the rows to show. Rows that are newer than a sort come last. */
export function shownOf(rows: Row[], sort: Sort | null, hidden: Set<number>): number[] {
  const indexes = [...rows.keys()].filter((index) => !hidden.has(rows[index]?.id ?? 0));
  const place = (index: number) => sort?.places.get(rows[index]?.id ?? 0) ?? rows.length + index;
  return sort ? indexes.sort((a, b) => place(a) - place(b)) : indexes;
}
