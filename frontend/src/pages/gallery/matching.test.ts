import { expect, test } from "vitest";
import type { Card } from "../../core/types";
import { matcher, searchTexts } from "./matching";

const cards = [
  { id: "constructor", title: "Crème brûlée" },
  { id: "b", title: "Tart" },
] as Card[];
const texts = searchTexts(cards, { b: [["Text", "Draw ２ カード"]] });
const found = (search: string) =>
  [...texts].filter(([, t]) => matcher(search)(t)).map(([id]) => id);

test("a search ignores accents, capitals, width and the order of its words", () => {
  expect(found("brulee CREME")).toEqual(["constructor"]);
  expect(found("2 かーど")).toEqual(["b"]);
  expect(found("creme tart")).toEqual([]);
  expect(found(" ")).toEqual(["constructor", "b"]);
});
