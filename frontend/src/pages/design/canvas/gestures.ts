// Click, drag and lasso on the card. Nothing here waits for the server.

import { signal } from "@preact/signals";
import { finishNudging, held, mayChange, reorder, settle } from "../actions";
import { frameOf, isHolding, lift, lifted } from "../following";
import { around, between, contains, encloses, moved, type Point } from "../geometry";
import { design, elementsById, movers, select, selectedIds } from "../selection";
import { flattened, isGround, isWithin, parentOf } from "../tree";
import type { DesignElement, Frame } from "../types";
import { scale } from "../view";
import { pick, type Swap, swapAt } from "./picking";
import { type Lines, linesOf, NO_LINES, snap } from "./snapping";

// In pixels.
const SLACK = 3;
const SNAP_REACH = 5;
const DRAG_START = 4;

export const hovered = signal<string | null>(null);
export const guides = signal<Lines>(NO_LINES);
export const swap = signal<Swap | null>(null);
export const lasso = signal<Frame | null>(null);

/** What a press of the pointer turns into, once that moves. */
interface Drag {
  move(to: Point, event: PointerEvent): void;
  drop(): void;
}

export function cardFrame(inset = 0): Frame {
  const [width, height] = design.value?.size ?? [0, 0];
  return between({ x: inset, y: inset }, { x: width - inset, y: height - inset });
}

/** With Alt, nothing snaps. */
export const snapReach = (event: MouseEvent) => (event.altKey ? 0 : SNAP_REACH / scale.value);

/** The lines that the selection may snap to. */
export function snapLines(): Lines {
  const isHeld = ({ id }: DesignElement) => movers.value.some((mover) => isWithin(id, mover.id));
  const others = [...elementsById.value.values()].filter((e) => e.inked.length && !isHeld(e));
  const wholes = new Set(others.flatMap(({ mover }) => elementsById.value.get(mover) ?? []));
  const frames = [...wholes].flatMap((whole) => frameOf(whole) ?? []);
  return linesOf([cardFrame(), cardFrame(design.value?.safe), ...frames]);
}

export function pickAt(point: Point) {
  const isLifted = ({ id }: DesignElement) => [...lifted.value.keys()].some((k) => isWithin(id, k));
  const [top] = [...lifted.value].filter(([, frame]) => contains(frame, point)).at(-1) ?? [];
  const element = elementsById.value.get(top ?? "");
  if (element) return { element, order: Number.POSITIVE_INFINITY };
  const lying = [...elementsById.value.values()].filter((each) => !isLifted(each));
  return pick(lying, point, SLACK / scale.value);
}

/** Whether a press there takes hold of the selection, rather than of something that lies over it. */
function isOnSelection(point: Point, hit: ReturnType<typeof pickAt>): boolean {
  return held().some(([mover, frame]) => {
    if (!contains(frame, point, SLACK / scale.value)) return false;
    if (!hit || hit.element === mover) return true;
    if (isGround(mover)) return false;
    const orders = flattened([mover]).flatMap(({ inked }) => inked.map((ink) => ink.order));
    return !orders.length || hit.order <= Math.max(...orders);
  });
}

function moving(from: Point): Drag {
  const start = held();
  const whole = around(start.map(([, frame]) => frame));
  const lines = snapLines();
  const lone = start.length === 1 ? start[0]?.[0] : undefined;
  const siblings = elementsById.value.get(parentOf(lone?.id ?? ""))?.children ?? [];
  const maySwap = lone && !lifted.value.has(lone.id);
  return {
    move(to, event) {
      const by = { x: to.x - from.x, y: to.y - from.y };
      const still = event.shiftKey && (Math.abs(by.x) > Math.abs(by.y) ? "y" : "x");
      const snapped = snap(moved(whole, by), lines, snapReach(event));
      const total = { x: by.x + snapped.shift.x, y: by.y + snapped.shift.y };
      if (still) [total[still], snapped.guides[still]] = [0, []];
      lift(start.map(([element, frame]) => [element.id, moved(frame, total)]));
      swap.value = maySwap && !event.altKey ? swapAt(lone, siblings, to) : null;
      guides.value = swap.value ? NO_LINES : snapped.guides;
    },
    drop() {
      const elements = start.map(([element]) => element);
      if (lone && swap.value) reorder(lone, swap.value.slot);
      else settle(elements, true);
    },
  };
}

function lassoing(from: Point, isAdding: boolean): Drag {
  const kept = isAdding ? selectedIds.value : [];
  return {
    move(to) {
      const area = between(from, to);
      const isIn = ({ inked }: DesignElement) => inked.some((ink) => encloses(area, ink));
      const caught = [...elementsById.value.values()].filter(isIn).map(({ mover }) => mover);
      [lasso.value, selectedIds.value] = [area, [...new Set([...kept, ...caught])]];
    },
    drop() {},
  };
}

/** `onCard` gives the place on the card of any later event. */
export function press(event: PointerEvent, onCard: (event: MouseEvent) => Point): void {
  finishNudging();
  const from = onCard(event);
  const hit = pickAt(from);
  const isAdding = event.shiftKey || event.ctrlKey || event.metaKey;
  const holdsSelection = isOnSelection(from, hit);
  // A background is dragged only once it is selected, so that a lasso can start on it.
  const isThing = hit && !isGround(elementsById.value.get(hit.element.mover) ?? hit.element);
  if (isThing && !holdsSelection && !isAdding) select(hit.element.id);
  const isMoving = (holdsSelection || (isThing && !isAdding)) && held().length > 0;

  follow(event, {
    start() {
      if (!isMoving) return lassoing(from, isAdding);
      return mayChange() ? moving(from) : null;
    },
    click() {
      if (hit) select(hit.element.id, isAdding);
      else if (!isAdding && !holdsSelection) selectedIds.value = [];
    },
    onCard,
  });
}

interface Press {
  start(): Drag | null;
  click(): void;
  onCard(event: MouseEvent): Point;
}

/** Follow the pointer until it is let go. Escape puts everything back. */
function follow(first: PointerEvent, { start, click, onCard }: Press): void {
  const [before, listening] = [lifted.value, new AbortController()];
  let drag: Drag | null = null;
  let hasMoved = false;

  function onMove(event: PointerEvent) {
    const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
    hasMoved ||= distance >= DRAG_START;
    if (!hasMoved) return;
    drag ??= start();
    drag?.move(onCard(event), event);
  }

  function end(isKept: boolean) {
    listening.abort();
    if (!isKept) lifted.value = before;
    else if (hasMoved) drag?.drop();
    else click();
    [guides.value, swap.value, lasso.value, isHolding.value] = [NO_LINES, null, null, false];
  }

  function onKey(event: KeyboardEvent) {
    event.stopPropagation();
    if (event.key === "Escape") end(false);
  }

  isHolding.value = true;
  const options = { signal: listening.signal, capture: true };
  addEventListener("pointermove", onMove, options);
  addEventListener("pointerup", () => end(true), options);
  addEventListener("pointercancel", () => end(false), options);
  addEventListener("keydown", onKey, options);
}
