// An element's id is its way through the template, such as `2.column.0.include.1`.

import type { DesignElement } from "./types";

/** A place among the children of an element. A blank parent is the side itself. */
export interface Slot {
  parent: string;
  index: number;
}

export function flattened(elements: DesignElement[]): DesignElement[] {
  return elements.flatMap((element) => [element, ...flattened(element.children)]);
}

export const parentOf = (id: string) => id.split(".").slice(0, -2).join(".");
export const indexOf = (id: string) => Number(id.split(".").at(-1));
export const isWithin = (id: string, outer: string) => `${id}.`.startsWith(`${outer}.`);

export function outermost(ids: string[]): string[] {
  const each = [...new Set(ids)];
  return each.filter((id) => !each.some((other) => other !== id && isWithin(id, other)));
}

export function holdsOthers(element: DesignElement): boolean {
  return ["group", "include", "row", "column"].includes(element.kind);
}

export function isFlowing(element: DesignElement): boolean {
  return element.placing === "row" || element.placing === "column";
}

/** Whether it has the whole card for want of a box, as a background does. */
export function isGround(element: DesignElement): boolean {
  const hasNoBox = element.kind === "group" || element.kind === "include";
  return !(parentOf(element.id) || element.keys.box || element.keys.points || hasNoBox);
}

/** Return what an id becomes once an element is put in at `changed` (1), or taken out there (-1). */
export function shifted(id: string, changed: string, by: 1 | -1): string {
  const steps = id.split(".");
  const at = changed.split(".").length - 1;
  const isInItsList = steps.slice(0, at).join(".") === changed.split(".").slice(0, at).join(".");
  if (isInItsList && Number(steps[at]) >= indexOf(changed) + (by < 0 ? 1 : 0)) {
    steps[at] = String(Number(steps[at]) + by);
  }
  return steps.join(".");
}

/** `list` is the key that holds the children of the slot's parent. */
export function idAfterMove(id: string, { parent, index }: Slot, list: string): string {
  return shifted(parent ? `${parent}.${list}.${index}` : String(index), id, -1);
}

/** Return an element's id after another program's change, or nothing if it is gone. */
export function idAfterChange(
  element: DesignElement,
  before: DesignElement[],
  after: DesignElement[],
): string[] {
  const look = ({ kind, keys, children }: DesignElement): string =>
    JSON.stringify([kind, keys, children.map(look)]);
  const alike = after.filter((other) => look(other) === look(element));
  const same = alike.find(({ id }) => id === element.id) ?? alike[0];
  if (same) return [same.id];
  const there = after.find(({ id, kind }) => id === element.id && kind === element.kind);
  const isAnother = !there || before.some((other) => look(other) === look(there));
  return isAnother ? [] : [element.id];
}

/** Each copy comes right after its original. */
export function idsOfCopies(ids: string[]): string[] {
  const after = (id: string) => id.replace(/\d+$/, String(indexOf(id) + 1));
  const lastFirst = ids.toSorted((a, b) => b.localeCompare(a, "en", { numeric: true }));
  let copies: string[] = [];
  for (const id of lastFirst) {
    copies = [after(id), ...copies.map((copy) => shifted(copy, after(id), 1))];
  }
  return copies;
}
