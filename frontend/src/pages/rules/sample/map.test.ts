import { expect, test } from "vitest";
import type { Geometry } from "../types";
import { placesOf, turned } from "./map";

const map: Geometry = {
  lattice: "square",
  centres: Array.from({ length: 25 }, (_, at) => [at % 5, Math.floor(at / 5)]),
  start: 12,
  turn_step: 90,
  covers: {
    domino: [
      [0, 0],
      [1, 0],
    ],
  },
};

test("a free map shows its tiles and the places beside them", () => {
  expect(placesOf(map, []).map(({ at }) => at)).toEqual([12]);
  const places = placesOf(map, [...Array(12).fill("-"), "domino (turned 90)"]);
  expect(places.map(({ at }) => at)).toEqual([7, 11, 12, 13, 16, 17, 18, 22]);
  expect(places.filter(({ tile }) => tile === 12).map(({ at }) => at)).toEqual([12, 17]);
});

test("a turn keeps what the tile carries", () => {
  expect(turned("a", "1 egg", 60)).toBe("a (1 egg, turned 60)");
  expect(turned("a", "1 egg, turned 300", 60)).toBe("a (1 egg, turned 0)");
});
