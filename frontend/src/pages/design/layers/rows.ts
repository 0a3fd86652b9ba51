// The list of layers: which elements it has, in which order, and where one goes when it is moved.

import { holdsOthers, indexOf, isWithin, parentOf, type Slot } from "../tree";
import type { DesignElement } from "../types";

export interface Layer {
  element: DesignElement;
  children: Layer[];
}

export interface Row extends Layer {
  depth: number;
  parent?: Row;
  /** Those of its parent, itself among them. */
  siblings: Layer[];
}

export type Zone = "above" | "below" | "into";

/** What lies on top is listed first. A row or a column is listed as it is read. */
const isReversed = ({ placing }: DesignElement) => placing === "free" || placing === "under";

function inOrder(elements: DesignElement[]): DesignElement[] {
  return [...elements.filter((e) => !isReversed(e)), ...elements.filter(isReversed).toReversed()];
}

/** A theme has many rows that only give another its margins. They would bury the things that show. */
function isWrapper(element: DesignElement, parent?: DesignElement): boolean {
  const { keys, kind, children, problems } = element;
  const hasALook = keys.panel || keys.box || keys.each || element.inked.length || problems.length;
  if (!parent || !holdsOthers(element) || kind === "include" || hasALook) return false;
  return children.length === 1 || (parent.kind === "include" && parent.children.length === 1);
}

/** A theme includes a part again for other cards. Its layers are those of the one that shows. */
function isStandIn({ shown, keys, problems }: DesignElement, siblings: DesignElement[]): boolean {
  if (shown || !keys.include || problems.length) return false;
  return siblings.some((other) => other.shown && other.keys.include === keys.include);
}

export function layersOf(
  elements: DesignElement[],
  kept: string[],
  parent?: DesignElement,
): Layer[] {
  const listed = elements.filter((each) => kept.includes(each.id) || !isStandIn(each, elements));
  return inOrder(listed).flatMap((element) => {
    const children = layersOf(element.children, kept, element);
    const isLeftOut = isWrapper(element, parent) && children.length && !kept.includes(element.id);
    return isLeftOut ? children : [{ element, children }];
  });
}

export function rowsOf(layers: Layer[], isOpen: (row: Row) => boolean, parent?: Row): Row[] {
  return layers.flatMap((layer) => {
    const row = { ...layer, depth: parent ? parent.depth + 1 : 0, parent, siblings: layers };
    return [row, ...(isOpen(row) ? rowsOf(layer.children, isOpen, row) : [])];
  });
}

/** Return where `element` goes if it is dropped there, or null if it can't, or would stay. */
export function slotAt(element: DesignElement, target: DesignElement, zone: Zone): Slot | null {
  if (isWithin(target.id, element.id) || target.placing === "under") return null;
  let slot: Slot;
  if (zone === "into") {
    if (!holdsOthers(target)) return null;
    const own = target.children.filter(({ placing }) => placing !== "under");
    slot = { parent: target.id, index: Math.max(-1, ...own.map(({ id }) => indexOf(id))) + 1 };
  } else {
    const isAfter = (zone === "above") === isReversed(target);
    slot = { parent: parentOf(target.id), index: indexOf(target.id) + Number(isAfter) };
  }
  const isInItsList = slot.parent === parentOf(element.id) && element.placing !== "under";
  return isInItsList && [0, 1].includes(slot.index - indexOf(element.id)) ? null : slot;
}

/** Up and down pass a neighbour. Left leaves the parent, and right goes into the one above. */
export function slotForKey(row: Row, key: string): Slot | null {
  const at = row.siblings.findIndex(({ element }) => element === row.element);
  const targets: Record<string, [Layer | undefined, Zone]> = {
    ArrowUp: [row.siblings[at - 1], "above"],
    ArrowDown: [row.siblings[at + 1], "below"],
    ArrowLeft: [row.parent, "above"],
    ArrowRight: [row.siblings[at - 1], "into"],
  };
  const [target, zone] = targets[key] ?? [];
  return target && zone ? slotAt(row.element, target.element, zone) : null;
}
