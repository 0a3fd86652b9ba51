// Work out what to draw of a map, and where.

import type { Geometry } from "../types";
import { GAP, partsOf, withExtras } from "./holding";

type Point = [number, number];

export interface Place {
  at: number;
  /** From the top left of what is drawn, where neighbours are 1 apart. */
  x: number;
  y: number;
  /** The place of the tile that covers it, if any does. */
  tile?: number;
}

const TURN = /turned (\d+)/;

export function degreesOf(key: string): number {
  return Number(TURN.exec(key)?.[1] ?? 0);
}

export function turned(id: string, extras: string, step: number): string {
  const turn = `turned ${(degreesOf(extras) + step) % 360}`;
  if (TURN.test(extras)) return withExtras(id, extras.replace(TURN, turn));
  return withExtras(id, extras ? `${extras}, ${turn}` : turn);
}

function apart([x, y]: Point, [otherX, otherY]: Point): number {
  return Math.hypot(x - otherX, y - otherY);
}

function cellsOf(map: Geometry, key: string, [x, y]: Point): Point[] {
  const angle = (degreesOf(key) * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [id] = partsOf(key, { has: (each) => Object.hasOwn(map.covers, each) });
  const offsets = map.covers[id] ?? [[0, 0]];
  return offsets.map(([dx, dy]) => [x + dx * cos - dy * sin, y + dx * sin + dy * cos]);
}

/** A free map shows only its tiles and the places beside them. */
export function placesOf(map: Geometry, keys: string[]): Place[] {
  const covered = map.centres.flatMap((centre, tile) => {
    const key = keys[tile] ?? GAP;
    return key === GAP ? [] : cellsOf(map, key, centre).map((cell) => ({ cell, tile }));
  });
  const places = map.centres.flatMap((centre, at) => {
    const near = covered.filter(({ cell }) => apart(cell, centre) < 1.1);
    const isFirst = at === map.start && !covered.length;
    if (map.start !== null && !near.length && !isFirst) return [];
    const isOwn = (keys[at] ?? GAP) !== GAP;
    const tile = isOwn ? at : near.find(({ cell }) => apart(cell, centre) < 0.1)?.tile;
    return [{ at, x: centre[0], y: centre[1], tile }];
  });
  const left = Math.min(...places.map(({ x }) => x));
  const top = Math.min(...places.map(({ y }) => y));
  return places.map((place) => ({ ...place, x: place.x - left, y: place.y - top }));
}
