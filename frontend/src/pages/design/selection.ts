// The side that is being designed, and which of its elements are selected.

import { computed, signal } from "@preact/signals";
import { edit } from "../../core/edits";
import type { Versions } from "../../core/types";
import { flattened, outermost } from "./tree";
import type { Column, Design, Value } from "./types";

export const design = signal<Design | null>(null);
/** The versions of the files that `design`'s ids belong to. They move on with this tab's edits. */
export const drawnFrom = signal<Versions>({});
export const selectedIds = signal<string[]>([]);

/** The new id of each element that has left its row or column since `design` was drawn. */
export const freedAs = new Map<string, string>();

export const elementsById = computed(
  () => new Map(flattened(design.value?.elements ?? []).map((each) => [each.id, each])),
);

export const selection = computed(() =>
  selectedIds.value.flatMap((id) => elementsById.value.get(id) ?? []),
);

/** What moves when the selection is dragged. None of them lies within another. */
export const movers = computed(() => {
  const ids = outermost(selection.value.map((element) => element.mover));
  return ids.flatMap((id) => elementsById.value.get(id) ?? []);
});

/** With `adding`, it joins the selection, or leaves it. */
export function select(id: string, adding = false): void {
  const others = selectedIds.value.filter((other) => other !== id);
  if (!adding) selectedIds.value = [id];
  else selectedIds.value = others.length < selectedIds.value.length ? others : [...others, id];
}

export const columns = computed((): Column[] => design.value?.columns ?? []);

/** The arguments that tell an edit which template it is about. */
export function designed(): { card?: string; side?: string } {
  return { card: design.value?.card, side: design.value?.side };
}

/** Set keys of some elements as one edit. Null removes a key, and `panel.fill` reaches inside one. */
export function setKeys(
  keys: Record<string, Value | null>,
  elements = selection.value,
): Promise<boolean> {
  const changes = elements.map(({ id }) => ({ id: freedAs.get(id) ?? id, keys }));
  return edit("design.set", { ...designed(), changes }, drawnFrom.value);
}
