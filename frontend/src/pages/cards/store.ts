// The table on show. A change shows at once, and a reading of the file never overtakes one.

import { batch, computed, effect, signal } from "@preact/signals";
import { Refusal, request } from "../../core/api";
import { edit, isUndoing, waiting } from "../../core/edits";
import { game, gameAddress } from "../../core/game";
import { conflict } from "../../core/saving/sending";
import { type Change, changed, following, haveSameCells, type Row, type Table } from "./table";

export const table = signal<Table | null>(null);
/** The rows as they were last read, without the changes that are on their way. */
export const savedRows = signal<Row[]>([]);
/** Why the table can't be read, if that is so. */
export const unread = signal<string | null>(null);
/** The cell that is being typed in. A new card's has the index after the last row. */
export const typing = signal<{ index: number; key: string } | null>(null);
export const typedText = signal("");

export const isEditable = computed(() => {
  const kind = table.value?.kind;
  return (kind === "text" || kind === "list") && !game.value?.readOnly;
});

/** Whether the user has tried to change a table that can't be written. */
export const wantsToEdit = signal(false);

/** Call it when the user tries to make a change. If that can't be, they are offered a way. */
export function mayEdit(): boolean {
  wantsToEdit.value = !isEditable.peek() && !game.peek()?.readOnly;
  return isEditable.peek();
}

/** The version of the file that the rows on show are, once the waiting edits are made. */
let version = "";
/** Goes up with every edit, so that a reading which began before one is dropped. */
const edits = signal(0);
/** How many edits wait for an undo to end. */
const deferred = signal(0);
const held = signal<Table | null>(null);
let afterReading: (() => void)[] = [];

/** Follow a deck's table. The result stops that. */
export function followTable(deck: string): () => void {
  const stateVersion = computed(() => game.value?.version);
  const isSaving = computed(() => waiting.value.length + deferred.value > 0);
  const stops = [
    effect(() => {
      [stateVersion.value, edits.value];
      if (isSaving.value) return;
      const stop = new AbortController();
      void read(gameAddress("/table", { deck }), stop.signal);
      return () => stop.abort();
    }),
    effect(() => {
      if (!typing.value && held.value) show(held.value);
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    [table.value, unread.value, held.value, typing.value] = [null, null, null, null];
    wantsToEdit.value = false;
    finishWaiting();
  };
}

async function read(url: string, stop: AbortSignal): Promise<void> {
  try {
    const found = await request<Table>(url, undefined, stop);
    if (stop.aborted) return;
    if (movesTypedCell(found)) held.value = found;
    else show(found);
  } catch (error) {
    if (stop.aborted) return;
    if (error instanceof Refusal) unread.value = error.message;
  }
  finishWaiting();
}

/** Then the text must not land on whichever card is there now. Saving it will ask instead. */
function movesTypedCell(found: Table): boolean {
  const [cell, shown] = [typing.peek(), table.peek()];
  if (!cell || !shown) return false;
  const heading = (of: Table) => of.columns.find((column) => column.key === cell.key)?.heading;
  const isSameRow = haveSameCells(shown.rows[cell.index], found.rows[cell.index], cell.key);
  const isInPlace = cell.index < found.rows.length || cell.index >= shown.rows.length;
  return !(isSameRow && isInPlace && heading(shown) === heading(found));
}

function show(found: Table): void {
  version = found.version;
  [held.value, unread.value] = [null, null];
  const read = following(table.peek(), found);
  batch(() => {
    [table.value, savedRows.value] = [read, read.rows];
  });
}

function finishWaiting(): void {
  for (const resume of afterReading) resume();
  afterReading = [];
}

export function change(asked: Change): void {
  const shown = table.peek();
  if (!shown || !mayEdit()) return;
  if (!(asked.rows || asked.cells?.length || asked.columns?.length)) return;
  table.value = changed(shown, asked);
  void save("cards.change", asked, shown);
}

/** For an edit whose outcome only the server knows. It resolves once that is on show. */
export async function editTable(name: string, args: object): Promise<boolean> {
  const shown = table.peek();
  if (!shown || !(await save(name, args, shown))) return false;
  await new Promise<void>((resume) => afterReading.push(resume));
  return true;
}

async function save(name: string, args: object, { deck, file }: Table): Promise<boolean> {
  held.value = null;
  let hasClashed = false;
  const stopWatching = effect(() => {
    if (conflict.value) hasClashed = true;
  });
  if (isUndoing.value) await afterUndo();
  const base = { [file]: version };
  const saving = edit(name, { deck, ...args }, base);
  edits.value++;
  const isSaved = await saving;
  stopWatching();
  if (isSaved && !hasClashed && table.peek()?.deck === deck) {
    version = game.peek()?.files[file] ?? version;
  }
  return isSaved;
}

/**
 * An edit that is queued behind an undo counts as made after it. But this one names rows as they
 * were before, so it waits and keeps its own base, and the server notices if that matters.
 */
async function afterUndo(): Promise<void> {
  deferred.value++;
  await new Promise<void>((resume) => {
    const stop = effect(() => {
      if (isUndoing.value) return;
      queueMicrotask(() => stop());
      resume();
    });
  });
  setTimeout(() => deferred.value--);
}
