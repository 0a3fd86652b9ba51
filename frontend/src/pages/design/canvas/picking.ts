// What lies under the pointer.

import { drawnFrame } from "../following";
import { contains, LENGTH, middle, type Point } from "../geometry";
import { indexOf, isFlowing, parentOf, type Slot } from "../tree";
import type { DesignElement, Frame, Ink } from "../types";

function isOn(ink: Ink, point: Point, slack: number): boolean {
  return contains(ink, point, slack) && !(ink.hollow && contains(ink, point, -2 * slack));
}

/** Return the element whose ink is on top there, with that ink's order. */
export function pick(elements: DesignElement[], point: Point, slack: number) {
  let top: { element: DesignElement; order: number } | undefined;
  const isOnWords = elements.some(
    ({ kind, inked }) =>
      ["text", "parts"].includes(kind) && inked.some((ink) => isOn(ink, point, slack)),
  );
  for (const element of elements) {
    // A text that doesn't fit draws nothing, and must still be found, but not in place of another.
    const undrawn = element.problems.length && !element.shown && !isOnWords ? element.frames : [];
    const inks = [...element.inked, ...undrawn.map((f) => ({ ...f, order: 1e6, hollow: false }))];
    for (const ink of inks) {
      if (isOn(ink, point, slack) && ink.order > (top?.order ?? -1)) {
        top = { element, order: ink.order };
      }
    }
  }
  return top;
}

export interface Swap {
  slot: Slot;
  /** Where it would go in, as a frame with no thickness. */
  line: Frame;
}

/** If a child of a row or a column is dragged past the middle of another, it changes places. */
export function swapAt(child: DesignElement, siblings: DesignElement[], point: Point): Swap | null {
  if (!isFlowing(child)) return null;
  const axis = child.placing === "row" ? "x" : "y";
  for (const other of siblings.filter((each) => each !== child && isFlowing(each))) {
    const frame = drawnFrame(other);
    const isLater = indexOf(other.id) > indexOf(child.id);
    if (frame && contains(frame, point) && point[axis] > middle(frame)[axis] === isLater) {
      const edge = frame[axis] + (isLater ? frame[LENGTH[axis]] : 0);
      const slot = { parent: parentOf(child.id), index: indexOf(other.id) + Number(isLater) };
      return { slot, line: { ...frame, [axis]: edge, [LENGTH[axis]]: 0 } };
    }
  }
  return null;
}
