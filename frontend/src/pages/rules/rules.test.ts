import { expect, test } from "vitest";
import { cardsBlock, difference, endOfBlock, marked } from "./rulebook/changes";
import { followed, placesOf } from "./sample/following";
import { partsOf, withExtras } from "./sample/holding";
import { suggestionsFor } from "./scoring/completion";
import { type Draft, rowsOf } from "./scoring/rows";
import { offerOf } from "./scoring/sentences";
import { fromTyped, typedOf } from "./scoring/values";
import type { Completion, Entry, Form, Keys, Offer } from "./types";

test("points are a table, thresholds or one formula", () => {
  expect(fromTyped("1, 3、6,", "points")).toEqual(["1", "3", "6"]);
  expect(fromTyped("3: 4, 5+: 9", "points")).toEqual({ 3: "4", "5+": "9" });
  expect(fromTyped('count(hand, type = "a, b")', "points")).toBe('count(hand, type = "a, b")');
  expect(typedOf({ 3: "4", 5: "9" }, "points")).toBe("3: 4, 5: 9");
});

test("other languages and a tie-break's label survive typing", () => {
  expect(fromTyped("Two", "words", { en: "Pair", ja: "ペア" }, "en")).toEqual({
    en: "Two",
    ja: "ペア",
  });
  const was = [{ lowest: "coins", label: "Poorest" }];
  expect(fromTyped(`${typedOf(was, "tie-breaks")}, gold`, "tie-breaks", was)).toEqual([
    ...was,
    "gold",
  ]);
});

test("what cards carry reads back, and keeps what was not retyped", () => {
  const was = {
    eggs: { most: "nest", label: { en: "Eggs", ja: "卵" } },
    food: {},
    animal: { one_of: ["bear", "elk"] },
  };
  const typed = typedOf(was, "carries");
  expect(typed).toBe("eggs (most: nest, label: Eggs), food, animal (one_of: [bear, elk])");
  expect(fromTyped(typed, "carries", was)).toEqual(was);
  expect(fromTyped("eggs (6, label: Eggs), pet (one_of: [a, b])", "carries", was)).toEqual({
    eggs: { most: "6", label: was.eggs.label },
    pet: { one_of: ["a", "b"] },
  });
});

test("a sample card's extras are told from the brackets of its id", () => {
  const ids = new Set(["oak (old)", "robin"]);
  expect(partsOf("oak (old)", ids)).toEqual(["oak (old)", ""]);
  expect(partsOf(withExtras("oak (old)", "1 egg, "), ids)).toEqual(["oak (old)", "1 egg, "]);
});

test("an entry is worded by the sentence that has its keys", () => {
  const offers: Offer[] = [
    { sentence: "{points} each {count}", example: "", start: [["points", "1"]] },
    { sentence: "{points} each {count} if {where}", example: "", start: [["points", "1"]] },
    { sentence: "{count} by {points}", example: "", start: [["points", ["1", "3"]]] },
  ];
  const chosen = (value: Keys) => offers.indexOf(offerOf({ offers } as Form, value) as Offer);
  expect(chosen({ count: "hand" })).toBe(0);
  expect(chosen({ count: "hand", points: "2", where: "x" })).toBe(1);
  expect(chosen({ count: "hand", points: { 3: "4" }, where: "x" })).toBe(2);
});

test("a draft follows its entry, and never lands on another", () => {
  const entries = (...points: string[]) =>
    points.map((each, at) => ({ at, value: { points: each } }) as unknown as Entry);
  const draft = { at: 0, was: { points: "1" } } as unknown as Draft;
  expect(rowsOf(entries("2", "1"), [draft]).map((row) => row.draft)).toEqual([undefined, draft]);
  expect(rowsOf(entries("2"), [draft]).map((row) => row.draft)).toEqual([undefined]);
});

test("a column's own values are offered after it is compared", () => {
  const value = (text: string, detail: string): Completion => ({
    kind: "value",
    text,
    detail,
    about: "",
  });
  const all = [
    value('"Red"', "colour"),
    value('"Beast"', "type"),
    { ...value("type", ""), kind: "column" as const },
  ];
  expect(suggestionsFor('has(hand, Colour = "R', all)).toEqual({ replaces: 2, options: [all[0]] });
  expect(suggestionsFor('has(hand, colour = "Red", ty', all)).toEqual({
    replaces: 2,
    options: [all[2]],
  });
});

test("a renamed card stays in the hand, and a deleted one is not replaced", () => {
  const deck = (...ids: string[]) => ids.map((id) => ({ id, deck: "main" }));
  const sample = { table: {}, players: [{ hand: ["b", "b"], coins: 2 }] };
  const places = placesOf(sample, deck("a", "b", "c"));
  expect(followed(sample, places, deck("a", "x", "c")).players).toEqual([
    { hand: ["x", "x"], coins: 2 },
  ]);
  expect(followed(sample, places, deck("a", "c"))).toBe(sample);
});

test("the rulebook's buttons", () => {
  expect(marked("- one\n\ntwo", "1. ")).toBe("1. one\n\n1. two");
  expect(marked("## Turn", "## ")).toBe("Turn");
  expect(marked("", "- ")).toBe("- ");
  const fenced = "```cards\na\n\nb\n```";
  expect(endOfBlock(`${fenced}\n\nAfter`, 9)).toBe(fenced.length);
  expect(cardsBlock(["Old Mill", "a, b"])).toContain('[Old Mill, "a, b"]');
  expect(difference("one two", "one or two")).toEqual({ from: 4, to: 4, insert: "or " });
});

test("the cells of a tile survive typing", () => {
  const cells = { land: ["left", "right"], crowns: ["left crowns", "right crowns"] };
  expect(fromTyped(typedOf(cells, "named lists"), "named lists")).toEqual(cells);
});
