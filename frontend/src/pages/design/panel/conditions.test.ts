import { expect, test } from "vitest";
import { readCondition, type Test, type Verb, writeCondition } from "./conditions";

const that = (field: string, verb: Verb, ...values: string[]): Test => ({ field, verb, values });
const write = (...tests: Test[]) => writeCondition({ tests, exceptions: [] });

test.each([
  [[that("type", "is", "Spell")], { type: "Spell" }, null],
  [[that("type", "oneOf", "a", "b")], { type: ["a", "b"] }, null],
  [[that("type", "isNot", "Spell")], null, { type: "Spell" }],
  [[that("cost", "blank")], { cost: "" }, null],
  [[that("cost", "filled")], null, { cost: "" }],
  [[that("cost", "yes")], "cost", null],
  [[that("cost", "no")], null, "cost"],
  [[that("cost", "yes"), that("type", "is", "a")], { cost: [], type: "a" }, null],
  [[that("cost", "filled"), that("type", "isNot", "a")], null, [{ cost: "" }, { type: "a" }]],
  [[that("type", "isNot", "a"), that("cost", "no")], null, [{ type: "a" }, "cost"]],
])("some tests are written and read back: %j", (tests, when, unless) => {
  expect(write(...tests)).toEqual({ if: when, unless });
  expect(readCondition(when, unless)).toEqual({ tests, exceptions: [] });
});

test("an `unless` of two fields hides only where both hold, so it is not two denials", () => {
  const unless = { type: "a", cost: "" };
  const read = readCondition(null, unless);
  expect(read).toEqual({
    tests: [],
    exceptions: [[that("type", "is", "a"), that("cost", "blank")]],
  });
  expect(writeCondition(read)).toEqual({ if: null, unless });
});

test("what a template can't say is never written as something else", () => {
  expect(write(that("type", "is", "a"), that("type", "is", "b"))).toBeNull();
});
