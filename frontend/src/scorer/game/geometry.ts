// Where a map's tiles lie. Neighbouring places are 1 apart.
import type { Geometry, Point, Zone } from "../types";
import { keyOf, laidOf } from "./laid";
import { GAP } from "./table";

const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** Return the middle of each cell of a tile whose first cell is at a place. */
export function pointsOf(zone: Zone, map: Geometry, key: string, at: number): Point[] {
  const { card, turned } = laidOf(zone, key);
  const [x, y] = map.centres[at] ?? [0, 0];
  const [cos, sin] = [Math.cos((turned * Math.PI) / 180), Math.sin((turned * Math.PI) / 180)];
  const offsets = Array.isArray(map.covers[card]) ? map.covers[card] : [[0, 0] as Point];
  return offsets.map(([dx, dy]) => [x + dx * cos - dy * sin, y + dx * sin + dy * cos]);
}

function covered(zone: Zone, map: Geometry, keys: string[]): Point[] {
  return keys.flatMap((key, at) => (key === GAP ? [] : pointsOf(zone, map, key, at)));
}

/** Return the empty places to draw: all of a board's, or else those beside a tile. */
export function openPlaces(zone: Zone, map: Geometry, keys: string[]): number[] {
  const taken = covered(zone, map, keys);
  if (map.start !== null && !taken.length) return [map.start];
  return map.centres.flatMap((centre, at) => {
    const nearest = Math.min(...taken.map((point) => distance(point, centre)));
    return nearest > 0.1 && (map.start === null || nearest < 1.1) ? at : [];
  });
}

/** Return a tile of several cells turned the first way that it fits at a place, or else as it is. */
export function turnedToFit(
  zone: Zone,
  map: Geometry,
  keys: string[],
  card: string,
  at: number,
): string {
  const taken = covered(zone, map, keys);
  const isAt = (points: Point[], point: Point) =>
    points.some((other) => distance(other, point) < 0.1);
  for (let turned = 0; turned < 360; turned += zone.extras?.turnStep || 360) {
    const key = keyOf(zone, { ...laidOf(zone, card), turned });
    const points = pointsOf(zone, map, key, at);
    if (points.every((point) => isAt(map.centres, point) && !isAt(taken, point))) return key;
  }
  return card;
}

/** Return the size of what holds these points, and what places one in it. `unit` is in pixels. */
export function framed(points: Point[], unit: number, margin: number) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  const pixels = (length: number) => `${(length * unit).toFixed(1)}px`;
  return {
    size: {
      "--unit": pixels(1),
      width: pixels(Math.max(...xs) + margin - left),
      height: pixels(Math.max(...ys) + margin - top),
    },
    place: ([x, y]: Point) => ({ left: pixels(x - left), top: pixels(y - top) }),
  };
}
