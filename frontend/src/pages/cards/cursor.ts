// Which rows the grid shows, and which of its cells are selected. Places count what is on show.

import { batch, computed, signal } from "@preact/signals";
import { range } from "./changes";
import { isEditable, table } from "./store";
import { notMatching, type Sort, shownOf, sortOf } from "./view";

export interface Place {
  x: number;
  y: number;
}

export const sort = signal<Sort | null>(null);
export const search = signal("");
const hidden = signal(new Set<number>());
const wanted = signal({ cursor: { x: 0, y: 0 }, corner: { x: 0, y: 0 } });
/** A new object each time that a place should be scrolled into view. */
export const sought = signal<Place | null>(null);

export const columns = computed(() => table.value?.columns ?? []);
/** The index of each row on show. Below them is a blank row, for typing a new card. */
export const shown = computed(() => shownOf(table.value?.rows ?? [], sort.value, hidden.value));
export const height = computed(() => shown.value.length + Number(isEditable.value));

export const cursor = computed(() => within(wanted.value.cursor));
/** The corner of the selection that Shift moves. */
export const corner = computed(() => within(wanted.value.corner));

export const selection = computed(() => {
  const [a, b] = [cursor.value, corner.value];
  const [left, right] = [Math.min(a.x, b.x), Math.max(a.x, b.x)];
  return { left, right, top: Math.min(a.y, b.y), bottom: Math.max(a.y, b.y) };
});

export const selectedRows = computed(() => {
  return shown.value.slice(selection.value.top, selection.value.bottom + 1);
});

export const selectedColumns = computed(() =>
  range(selection.value.left, selection.value.right + 1),
);

export const currentRow = computed(() => rowAt(cursor.value.y));

export function rowAt(y: number) {
  return table.value?.rows[shown.value[y] ?? -1];
}

function within({ x, y }: Place): Place {
  const clamped = (value: number, size: number) => Math.max(Math.min(value, size - 1), 0);
  return { x: clamped(x, columns.value.length), y: clamped(y, height.value) };
}

export function select(from: Place, to: Place = from): void {
  wanted.value = { cursor: within(from), corner: within(to) };
}

export function moveTo(place: Place, isExtending = false): void {
  batch(() => {
    select(isExtending ? cursor.value : place, place);
    sought.value = within(place);
  });
}

/** Go to a row by its index in the table. */
export function moveToRow(index: number, x = cursor.value.x): void {
  if (!shown.value.includes(index)) filterBy("");
  moveTo({ x, y: shown.value.indexOf(index) });
}

export function filterBy(words: string): void {
  keepingRow(() => {
    search.value = words;
    hidden.value = notMatching(table.value?.rows ?? [], words);
  });
}

/** Each use goes on to the next of up, down and the file's own order. */
export function sortBy(key: string): void {
  const now = sort.value?.key === key ? sort.value : null;
  sort.value = now?.isDescending ? null : sortOf(table.value?.rows ?? [], key, Boolean(now));
  moveTo({ x: columns.value.findIndex((column) => column.key === key), y: 0 });
}

function keepingRow(changeView: () => void): void {
  const index = shown.value[cursor.value.y] ?? -1;
  batch(changeView);
  moveTo({ x: cursor.value.x, y: Math.max(shown.value.indexOf(index), 0) });
}

export function resetView(): void {
  batch(() => {
    [sort.value, search.value, hidden.value, sought.value] = [null, "", new Set(), null];
    select({ x: 0, y: 0 });
  });
}
