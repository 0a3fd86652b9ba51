// A card with what it carries and how it lies. pnp/scorer/extras.py writes the very same keys.
import { tr } from "../../core/messages";
import type { Thing, Zone } from "../types";

/** In place of a key, a card that nobody has named. */
export const UNNAMED = "face down";

/** So many counters, or the keys of so many tokens or cards. */
export type Load = number | string[];

export interface Laid {
  card: string;
  carried: Record<string, Load>;
  /** In degrees, clockwise. */
  turned: number;
  faceDown: boolean;
  /** What a photograph couldn't show. */
  unknown: string[];
}

export const amount = (load: Load = 0) => (typeof load === "number" ? load : load.length);

export function laidOf(zone: Zone, key: string): Laid {
  if (!zone.extras || !key.startsWith('["')) {
    const things = zone.extras?.things.filter((thing) => usualOn(thing, key)) ?? [];
    const carried = Object.fromEntries(things.map((thing) => [thing.key, usualOn(thing, key)]));
    return { card: key, carried, turned: 0, faceDown: false, unknown: [] };
  }
  const [card, carried, turned, faceDown, unknown] = JSON.parse(key);
  return { card, carried, turned, faceDown, unknown };
}

export function keyOf(zone: Zone, { card, carried, turned, faceDown, unknown }: Laid): string {
  const all = zone.extras?.things ?? [];
  const isUsual = all.every((thing) => amount(carried[thing.key]) === usualOn(thing, card));
  if (isUsual && !turned && !faceDown && !unknown.length) return card;
  const things = all.filter(({ key }) => amount(carried[key]) && !unknown.includes(key));
  const loads = Object.fromEntries(things.map(({ key }) => [key, carried[key]]));
  return JSON.stringify([card, loads, turned, faceDown, [...unknown].sort()]);
}

export function roomOn(thing: Thing, card: string): number {
  return thing.allowed[card]?.length === 0
    ? 0
    : Math.min(thing.most, thing.room[card] ?? thing.most);
}

const usualOn = (thing: Thing, card: string) => Math.min(thing.usual, roomOn(thing, card));

export const thingsOn = (zone: Zone, card: string) =>
  zone.extras?.things.filter((thing) => roomOn(thing, card)) ?? [];

/** A camera sees only the card, so all that it may carry is still to be said. */
export function withUnknownLoad(zone: Zone, card: string): string {
  return keyOf(zone, {
    ...laidOf(zone, card),
    unknown: thingsOn(zone, card).map(({ key }) => key),
  });
}

/** Name each thing that a card carries. `brief` is for a badge on its picture. */
export function loadsOf(zone: Zone, laid: Laid): { words: string; brief: string }[] {
  return thingsOn(zone, laid.card).flatMap((thing) => {
    const { key, label, kind, options } = thing;
    const load = laid.carried[key];
    if (laid.unknown.includes(key)) return { words: `${label} ?`, brief: "?" };
    if (amount(load) === usualOn(thing, laid.card)) return [];
    if (kind === "marker") return { words: label, brief: "✓" };
    const token = kind === "token" && options.find(({ id }) => id === (load as string[])[0])?.name;
    const brief = token || `${amount(load)}`;
    return { words: `${label} ${brief}`, brief };
  });
}

export function inWords(zone: Zone, laid: Laid, name: string): string {
  const parts = loadsOf(zone, laid).map(({ words }) => words);
  if (laid.faceDown) parts.push(tr("face down"));
  if (laid.turned) parts.push(tr("turned {degrees}°", { degrees: laid.turned }));
  return parts.length ? `${name} (${parts.join(", ")})` : name;
}
