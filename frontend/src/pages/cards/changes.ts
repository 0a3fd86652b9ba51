// Work out the change that each of the user's actions asks for. Rows are given by their indexes.

import { tr } from "../../core/messages";
import { type Cell, type Change, cellOf, columnWith, keyOfNewColumn, type Table } from "./table";

/** Put a block of texts into these rows, from a column on. The table grows to hold it. */
export function filling(table: Table, rows: number[], left: number, block: string[][]): Change {
  const missing = Math.max(block.length - rows.length, 0);
  const end = table.first + table.rows.length;
  const numbers = [...rows.map((index) => table.first + index), ...range(end, end + missing)];

  const width = block.reduce((most, texts) => Math.max(most, texts.findLastIndex(Boolean) + 1), 0);
  const headings = table.columns.map((column) => column.heading);
  while (headings.length < left + width) headings.push(freeName(tr("New column"), headings, " "));
  const columns = headings.slice(table.columns.length);
  const keys = [
    ...table.columns.map((column) => column.key),
    ...columns.map((heading, index) => keyOfNewColumn(table, heading, index)),
  ].slice(left);

  const cells: Cell[] = [];
  for (const [y, texts] of block.entries()) {
    const number = numbers[y] ?? end;
    for (const [x, key] of keys.slice(0, texts.length).entries()) {
      const text = texts[x]?.trim() ?? "";
      if (text !== cellOf(table.rows[number - table.first], key)) cells.push([number, key, text]);
    }
  }
  const added = { start: end, stop: end, sources: Array(missing).fill(null) };
  return { action: "paste", rows: missing && cells.length ? added : undefined, columns, cells };
}

/** A new card has a name, so that it shows at once. In a deck with no names, it is a copy. */
export function adding(table: Table, index: number): Change {
  const titles = table.columns.filter((column) => column.part === "title");
  if (!titles.length && index > 0) return { ...duplicating(table, [index - 1]), action: "add" };
  const number = table.first + index;
  const id = columnWith(table, "id");
  const named = titles.length || id ? titles : table.columns.slice(0, 1);
  const cells = named.map(
    ({ key }): Cell => [number, key, freeName(tr("New card"), texts(table, key), " ")],
  );
  if (id) cells.unshift([number, id.key, freeName(`${table.deck}-new`, texts(table, id.key), "-")]);
  return { action: "add", rows: { start: number, stop: number, sources: [null] }, cells };
}

/** The copies go below the lowest of the rows, and each gets an id of its own. */
export function duplicating(table: Table, rows: number[]): Change {
  const start = table.first + Math.max(...rows) + 1;
  const key = columnWith(table, "id")?.key;
  const taken = key ? texts(table, key) : [];
  const cells: Cell[] = [];
  for (const [place, index] of rows.entries()) {
    const id = cellOf(table.rows[index], key);
    if (!key || !id) continue;
    const free = freeName(id, taken, "-");
    taken.push(free);
    cells.push([start + place, key, free]);
  }
  const sources = rows.map((index) => table.first + index);
  return { action: "duplicate", rows: { start, stop: start, sources }, cells };
}

export function deleting(table: Table, rows: number[]): Change {
  const gone = new Set(rows.map((index) => table.first + index));
  const [start, stop] = [Math.min(...gone), Math.max(...gone) + 1];
  const sources = range(start, stop).filter((number) => !gone.has(number));
  return { action: "delete", rows: { start, stop, sources } };
}

/** Put the cards in this order. Comments, totals and blank rows stay where they are. */
export function ordering(table: Table, rows: number[]): Change {
  const cards = rows.filter((index) => table.rows[index]?.cards.length);
  const moving = new Set(cards);
  const sources = table.rows.map((_, index) => {
    return table.first + (moving.has(index) ? (cards.shift() ?? index) : index);
  });
  const stop = table.first + sources.length;
  return { action: "order", rows: { start: table.first, stop, sources } };
}

export function range(start: number, stop: number): number[] {
  return Array.from({ length: Math.max(stop - start, 0) }, (_, step) => start + step);
}

function texts(table: Table, key: string): string[] {
  return table.rows.map((row) => cellOf(row, key));
}

function freeName(wanted: string, taken: string[], joint: string): string {
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) name = `${wanted}${joint}${number}`;
  return name;
}
