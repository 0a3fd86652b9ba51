// What the game has to choose from, for every control of the panel.

import { signal } from "@preact/signals";
import { tr } from "../../../core/messages";
import { columns } from "../selection";
import type { Offered } from "./types";

export const offered = signal<Offered | null>(null);

/** A designer's word for `cost`, `slot.title` or `type.theme`. */
export function fieldName(field: string): string {
  const names = offered.value?.names ?? {};
  if (Object.hasOwn(names, field)) return names[field] ?? field;
  const [name, ...rest] = field.split(".");
  const heading = columns.value.find((column) => column.field === name)?.heading;
  return heading ? [heading, ...rest].join(" · ") : field;
}

/** The field of a value that is one placeholder and nothing else. */
export function loneField(value: string): string | undefined {
  return /^\{([^{}|]+)(\|[^{}]*)?\}$/.exec(value)?.[1];
}

export const mixedWord = () => tr("Mixed");
