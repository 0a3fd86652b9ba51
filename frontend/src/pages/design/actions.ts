// What the user can do to a design. Each is one edit.

import { edit } from "../../core/edits";
import {
  expected,
  frameOf,
  isHolding,
  isRearranging,
  lift,
  lifted,
  whileSaving,
} from "./following";
import { moved, type Point } from "./geometry";
import {
  design,
  designed,
  drawnFrom,
  elementsById,
  freedAs,
  movers,
  selectedIds,
  selection,
} from "./selection";
import { idAfterMove, idsOfCopies, isFlowing, outermost, type Slot } from "./tree";
import type { DesignElement, Frame } from "./types";
import { canEdit } from "./view";

const NUDGE_PAUSE_MS = 350;

export type Addition = { tool: string; name?: string } | { field: string };

export const mayChange = () => canEdit.value && !isRearranging.value;

/** `selecting` is what to select once it is drawn. */
function send(name: string, args: object, selecting?: string[]): void {
  void whileSaving(async () => {
    if (await edit(name, { ...designed(), ...args }, drawnFrom.value)) {
      expected.selection = selecting ?? expected.selection;
    } else {
      freedAs.clear();
    }
  });
}

function rearrange(name: string, args: object, selecting: string[]): void {
  if (!mayChange()) return;
  finishNudging();
  send(name, args, selecting);
  isRearranging.value = true;
}

function idOnTop(): string {
  return String((design.value?.count ?? 0) + expected.added++);
}

/** Save where some elements are lifted to. With `freeing`, they leave their rows and columns. */
export function settle(elements: DesignElement[], freeing: boolean): void {
  const changes = elements.flatMap((element) => {
    const frame = lifted.value.get(element.id);
    if (!frame) return [];
    const id = freedAs.get(element.id) ?? element.id;
    const freed = freeing && isFlowing(element) && id === element.id;
    if (freed) freedAs.set(id, idOnTop());
    return [{ id, ...frame, freed }];
  });
  if (changes.length) send("design.place", { changes });
  isHolding.value = false;
}

/** The selection's movers that this card has a place for, with their frames. */
export function held(): [DesignElement, Frame][] {
  return movers.value.flatMap((element) => {
    const frame = frameOf(element);
    return frame ? [[element, frame] as [DesignElement, Frame]] : [];
  });
}

/** Move the selection to the frames that `change` gives for its own. */
export function arrange(change: (frames: Frame[]) => Frame[]): void {
  if (!mayChange()) return;
  finishNudging();
  const before = held();
  const after = change(before.map(([, frame]) => frame));
  const changes = before.flatMap(([element, old], index) => {
    const frame = after[index] ?? old;
    return Math.hypot(frame.x - old.x, frame.y - old.y) > 0.01 ? [{ element, frame }] : [];
  });
  lift(changes.map(({ element, frame }) => [element.id, frame]));
  settle(
    changes.map(({ element }) => element),
    true,
  );
}

let nudging: { elements: DesignElement[]; timer: number } | null = null;

/** A run of arrow keys is saved as one edit. */
export function nudge(by: Point): void {
  if (!mayChange()) return;
  if (nudging && nudging.elements !== movers.value) finishNudging();
  clearTimeout(nudging?.timer);
  isHolding.value = true;
  lift(held().map(([element, frame]) => [element.id, moved(frame, by)]));
  nudging = { elements: movers.value, timer: window.setTimeout(finishNudging, NUDGE_PAUSE_MS) };
}

export function finishNudging(): void {
  if (!nudging) return;
  const { elements, timer } = nudging;
  nudging = null;
  clearTimeout(timer);
  settle(elements, true);
}

export function add(addition: Addition, at?: Point): void {
  if (!mayChange()) return;
  finishNudging();
  send("design.add", { ...addition, at: at && [at.x, at.y] }, [idOnTop()]);
}

function selectedNow(): string[] {
  finishNudging();
  return outermost(selection.value.map(({ id }) => freedAs.get(id) ?? id));
}

export function duplicate(): void {
  const ids = selectedNow();
  if (ids.length) rearrange("design.duplicate", { ids }, idsOfCopies(ids));
}

export function remove(): void {
  const ids = selectedNow();
  if (ids.length) rearrange("design.delete", { ids }, []);
}

export function reorder(element: DesignElement, slot: Slot): void {
  if (freedAs.has(element.id)) return;
  const list = elementsById.value.get(slot.parent)?.kind ?? "";
  rearrange("design.reorder", { id: element.id, ...slot }, [idAfterMove(element.id, slot, list)]);
}

export function startOver(how: "plain" | "theme" | "own"): void {
  rearrange(`design.${how}`, {}, how === "own" ? selectedIds.value : []);
}
