// The design page's keyboard shortcuts.

import { duplicate, finishNudging, nudge, remove } from "./actions";
import type { Point } from "./geometry";
import { step } from "./Stepper";
import { design, selectedIds, selection } from "./selection";
import { ZOOM_STEP } from "./Toolbar";
import { isGround } from "./tree";
import { zoom, zoomBy } from "./view";

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const PLAIN: Record<string, () => void> = {
  Delete: remove,
  Backspace: remove,
  Escape: () => {
    selectedIds.value = [];
  },
  PageUp: () => step(-1),
  PageDown: () => step(1),
  "+": () => zoomBy(ZOOM_STEP),
  "-": () => zoomBy(1 / ZOOM_STEP),
  "0": () => zoomBy(1 / zoom.value),
};

const WITH_CONTROL: Record<string, () => void> = {
  d: duplicate,
  a: () => {
    const things = design.value?.elements.filter((each) => each.shown && !isGround(each)) ?? [];
    selectedIds.value = things.map(({ id }) => id);
  },
};

function millimetres(event: KeyboardEvent): number {
  if (event.shiftKey) return 5;
  return event.altKey ? 0.1 : 0.5;
}

function commandFor(event: KeyboardEvent): (() => void) | undefined {
  if (event.ctrlKey || event.metaKey) return WITH_CONTROL[event.key.toLowerCase()];
  const [way, length] = [ARROWS[event.key], millimetres(event)];
  if (way && selection.value.length) return () => nudge({ x: way.x * length, y: way.y * length });
  return PLAIN[event.key];
}

export function onKey(event: KeyboardEvent): void {
  // What was nudged is saved before Undo is asked for.
  if (event.key === "Control" || event.key === "Meta") finishNudging();
  const hasOwnKeys = (event.target as Element).closest?.(
    "input, select, textarea, dialog, .design-keys",
  );
  const command = hasOwnKeys || event.defaultPrevented ? undefined : commandFor(event);
  if (!command) return;
  event.preventDefault();
  command();
}
