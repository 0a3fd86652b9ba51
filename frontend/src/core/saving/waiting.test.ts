import { expect, test } from "vitest";
import { type Waiting, without } from "./waiting";

function edit(key: string, game: string, version: string): Waiting {
  return { game, url: "", time: 0, body: { key, base: { "cards.csv": version } } };
}

test("the edits behind a saved one start from it, if they saw what it saw", () => {
  const sent = edit("1", "g", "a");
  const queue = [sent, edit("2", "g", "a"), edit("3", "g", "x"), edit("4", "other", "a")];
  expect(without(queue, sent, { "cards.csv": ["a", "b"] })).toEqual([
    edit("2", "g", "b"),
    edit("3", "g", "x"),
    edit("4", "other", "a"),
  ]);
});
