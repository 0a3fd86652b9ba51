import { expect, test } from "vitest";
import type { Zone } from "../types";
import { keyOf, laidOf, withUnknownLoad } from "./laid";

const thing = { label: "", kind: "counters", most: 6, usual: 0, allowed: {}, options: [] };
const things = [
  { ...thing, key: "eggs", room: { owl: 0 } },
  { ...thing, key: "food", room: {} },
];
const zone = { extras: { things } } as unknown as Zone;

test("a card's key doesn't depend on the order in which it was loaded", () => {
  const robin = laidOf(zone, "robin");
  const key = keyOf(zone, { ...robin, carried: { food: 1, eggs: 2 } });
  expect(key).toBe('["robin",{"eggs":2,"food":1},0,false,[]]');
  expect(keyOf(zone, { ...laidOf(zone, key), carried: { eggs: 0 } })).toBe("robin");
});

test("a photograph leaves open only what a card has room for", () => {
  expect(laidOf(zone, withUnknownLoad(zone, "owl")).unknown).toEqual(["food"]);
});
