// Pull what is dragged onto the card's edges, its centre, its safe zone and the other elements.

import { type Axis, around, LENGTH, type Point } from "../geometry";
import type { Frame } from "../types";

export type Lines = Record<Axis, number[]>;

export const NO_LINES: Lines = { x: [], y: [] };
const GRID = 0.1;

function linesAlong(frame: Frame, axis: Axis, shares = [0, 0.5, 1]): number[] {
  return shares.map((share) => frame[axis] + share * frame[LENGTH[axis]]);
}

export function linesOf(frames: Frame[]): Lines {
  const upright = frames.map((frame) => around([frame]));
  const along = (axis: Axis) => upright.flatMap((frame) => linesAlong(frame, axis));
  return { x: along("x"), y: along("y") };
}

/** Return the least shift that puts one of `own` on a line, or else the first on a tenth of a mm. */
function pull(own: number[], lines: number[], reach: number): number {
  const shifts = own.flatMap((position) => lines.map((line) => line - position));
  const [least] = shifts.sort((a, b) => Math.abs(a) - Math.abs(b));
  if (least !== undefined && Math.abs(least) <= reach) return least;
  const [first = 0] = own;
  return Math.round(first / GRID) * GRID - first;
}

/** With a `handle`, only the sides that it drags are pulled. `guides` are the lines that are met. */
export function snap(frame: Frame, lines: Lines, reach: number, handle?: Point) {
  const shift = { x: 0, y: 0 };
  const guides: Lines = { x: [], y: [] };
  for (const axis of ["x", "y"] as const) {
    if (handle?.[axis] === 0) continue;
    const own = linesAlong(frame, axis, handle && [(handle[axis] + 1) / 2]);
    shift[axis] = pull(own, lines[axis], reach);
    const isMet = (line: number) => own.some((at) => Math.abs(at + shift[axis] - line) < 0.005);
    guides[axis] = [...new Set(lines[axis].filter(isMet))];
  }
  return { shift, guides };
}

/** Whole degrees, and a multiple of 45 if it is near one. */
export function snapAngle(angle: number, step = 1): number {
  const eighth = Math.round(angle / 45) * 45;
  const snapped = Math.abs(angle - eighth) < 3 ? eighth : Math.round(angle / step) * step;
  return ((snapped % 360) + 360) % 360;
}
