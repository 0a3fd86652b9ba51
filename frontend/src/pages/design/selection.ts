// The side that is being designed, and which of its elements are selected.

import { computed, signal } from "@preact/signals";
import { edit } from "../../core/edits";
import type { Column, Design, DesignElement, Value } from "./types";

export const design = signal<Design | null>(null);
export const selectedIds = signal<string[]>([]);

export function flattened(elements: DesignElement[]): DesignElement[] {
  return elements.flatMap((element) => [element, ...flattened(element.children)]);
}

export const elementsById = computed(
  () => new Map(flattened(design.value?.elements ?? []).map((each) => [each.id, each])),
);

export const selection = computed(() =>
  selectedIds.value.flatMap((id) => elementsById.value.get(id) ?? []),
);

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
  return edit("design.set", { ...designed(), changes: elements.map(({ id }) => ({ id, keys })) });
}
