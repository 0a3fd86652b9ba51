// Frames on a card, in millimetres.

import type { Frame } from "./types";

export interface Point {
  x: number;
  y: number;
}
export type Axis = "x" | "y";

export const LENGTH = { x: "width", y: "height" } as const;

export function middle(frame: Frame): Point {
  return { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
}

export function turned({ x, y }: Point, angle: number): Point {
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

export function moved(frame: Frame, by: Point): Frame {
  return { ...frame, x: frame.x + by.x, y: frame.y + by.y };
}

export function between(one: Point, other: Point): Frame {
  const [width, height] = [Math.abs(one.x - other.x), Math.abs(one.y - other.y)];
  return { x: Math.min(one.x, other.x), y: Math.min(one.y, other.y), width, height, angle: 0 };
}

function corners(frame: Frame): Point[] {
  const { x, y } = middle(frame);
  const signs = [-0.5, 0.5].flatMap((across) => [-0.5, 0.5].map((down) => ({ across, down })));
  return signs.map(({ across, down }) => {
    const corner = turned({ x: across * frame.width, y: down * frame.height }, frame.angle);
    return { x: x + corner.x, y: y + corner.y };
  });
}

/** The upright frame around some others. */
export function around(frames: Frame[]): Frame {
  const points = frames.flatMap(corners);
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const first = { x: Math.min(...xs), y: Math.min(...ys) };
  return between(first, { x: Math.max(...xs), y: Math.max(...ys) });
}

/** A negative `slack` leaves out a rim. */
export function contains(frame: Frame, point: Point, slack = 0): boolean {
  const { x, y } = middle(frame);
  const own = turned({ x: point.x - x, y: point.y - y }, -frame.angle);
  return Math.abs(own.x) <= frame.width / 2 + slack && Math.abs(own.y) <= frame.height / 2 + slack;
}

export function encloses(outer: Frame, inner: Frame): boolean {
  return corners(inner).every((corner) => contains(outer, corner));
}

/** `handle` is -1, 0 or 1 along each axis. The opposite side or corner stays where it is. */
export function resized(frame: Frame, handle: Point, width: number, height: number): Frame {
  const growth = { x: (width - frame.width) / 2, y: (height - frame.height) / 2 };
  const shift = turned({ x: handle.x * growth.x, y: handle.y * growth.y }, frame.angle);
  const corner = { x: frame.x - growth.x + shift.x, y: frame.y - growth.y + shift.y };
  return { ...frame, ...corner, width, height };
}

/** `share` is 0 for the start, 0.5 for the middle and 1 for the end. */
export function aligned(frames: Frame[], within: Frame, axis: Axis, share: number): Frame[] {
  const line = (frame: Frame) => frame[axis] + frame[LENGTH[axis]] * share;
  return frames.map((frame) => along(frame, axis, line(within) - line(around([frame]))));
}

/** Make the gaps between them equal. Together they keep their length. */
export function distributed(frames: Frame[], axis: Axis): Frame[] {
  const whole = around(frames);
  const lengthOf = (frame: Frame) => around([frame])[LENGTH[axis]];
  const taken = frames.reduce((sum, frame) => sum + lengthOf(frame), 0);
  const gap = (whole[LENGTH[axis]] - taken) / (frames.length - 1);
  const inOrder = frames.toSorted((a, b) => middle(a)[axis] - middle(b)[axis]);
  return frames.map((frame) => {
    const earlier = inOrder.slice(0, inOrder.indexOf(frame));
    const start = earlier.reduce((sum, other) => sum + lengthOf(other) + gap, whole[axis]);
    return along(frame, axis, start - around([frame])[axis]);
  });
}

function along(frame: Frame, axis: Axis, by: number): Frame {
  return { ...frame, [axis]: frame[axis] + by };
}
