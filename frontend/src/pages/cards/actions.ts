// What the grid's keys and the toolbar's buttons do.

import { batch } from "@preact/signals";
import { tr, trN } from "../../core/messages";
import { notify } from "../../core/notices";
import { adding, deleting, duplicating, filling, ordering } from "./changes";
import { formatBlock, parseBlock } from "./clipboard";
import {
  columns,
  cursor,
  moveTo,
  moveToRow,
  select,
  selectedColumns,
  selectedRows,
  selection,
  shown,
  sort,
} from "./cursor";
import { change, mayEdit, table } from "./store";
import { cellOf, columnWith } from "./table";
import { shownOf } from "./view";

export function typeInto(index: number, key: string, text: string): void {
  const now = table.value;
  const x = columns.value.findIndex((column) => column.key === key);
  if (!now || x < 0) return;
  change({ ...filling(now, index < now.rows.length ? [index] : [], x, [[text]]), action: "type" });
}

export function copied(): string {
  const keys = selectedColumns.value.map((x) => columns.value[x]?.key);
  const rows = selectedRows.value.map((index) => table.value?.rows[index]);
  return formatBlock(rows.map((row) => keys.map((key) => cellOf(row, key))));
}

/** As in a spreadsheet, one cell fills the whole selection. */
export function paste(text: string): void {
  const now = table.value;
  if (!now || !text || !mayEdit()) return;
  const { left, top } = selection.value;
  let block = parseBlock(text);
  const [only, ...others] = block.flat();
  if (!others.length && selectedRows.value.length) block = filledSelection(only ?? "");
  // A block that was copied with its headings brings no card called "Name".
  const isHeader = (texts: string[] = []) =>
    texts.length > 1 && texts.every((each, x) => each.trim() === columns.value[left + x]?.typed);
  if (isHeader(block[0])) block = block.slice(1);
  change(filling(now, shown.value.slice(top, top + block.length), left, block));
  const width = block[0]?.length ?? 1;
  select({ x: left, y: top }, { x: left + width - 1, y: top + block.length - 1 });
}

export function clear(): void {
  fillSelection(filledSelection(""), "clear");
}

export function fillDown(): void {
  const top = table.value?.rows[selectedRows.value[0] ?? -1];
  const texts = selectedColumns.value.map((x) => cellOf(top, columns.value[x]?.key));
  fillSelection(
    selectedRows.value.map(() => texts),
    "paste",
  );
}

function filledSelection(text: string): string[][] {
  return selectedRows.value.map(() => selectedColumns.value.map(() => text));
}

function fillSelection(block: string[][], action: "clear" | "paste"): void {
  if (!table.value) return;
  change({ ...filling(table.value, selectedRows.value, selection.value.left, block), action });
}

/** It goes below the last card, and so above a row of totals. */
export function addCard(): void {
  const now = table.value;
  if (!now) return;
  const isCard = now.rows.map((row) => row.cards.length > 0 || !row.line);
  const index = isCard.lastIndexOf(true) + 1 || now.rows.length;
  change(adding(now, index));
  const title = columnWith(now, "title");
  moveToRow(index, title ? now.columns.indexOf(title) : 0);
}

export function duplicateCards(): void {
  const rows = selectedRows.value;
  if (!table.value || !rows.length) return;
  change(duplicating(table.value, rows));
  moveToRow(Math.max(...rows) + 1);
}

export function deleteCards(): void {
  const [rows, y] = [selectedRows.value, selection.value.top];
  if (!table.value || !rows.length) return;
  change(deleting(table.value, rows));
  moveTo({ x: cursor.value.x, y: Math.min(y, shown.value.length - 1) });
  const deleted = trN("Deleted {count} row.", "Deleted {count} rows.", rows.length);
  notify(`${deleted} ${tr("Undo brings it back.")}`);
}

export function keepOrder(): void {
  const now = table.value;
  if (!now) return;
  batch(() => {
    change(ordering(now, shownOf(now.rows, sort.value, new Set())));
    sort.value = null;
  });
}
