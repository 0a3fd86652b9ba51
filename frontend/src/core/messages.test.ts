import { expect, test } from "vitest";
import { setCatalogue, tr, trIn, trN } from "./messages";

test("a message is translated, and a field stays text", () => {
  setCatalogue({
    messages: {
      "Edit {name}": ["{name}を編集"],
      "side\u0004back": ["裏"],
      "{count} card": ["{count}枚"],
    },
    plurals: Array(200).fill(0),
  });
  expect(tr("Edit {name}", { name: "{name} $&" })).toBe("{name} $&を編集");
  expect([trIn("side", "back"), tr("back"), tr("constructor")]).toEqual([
    "裏",
    "back",
    "constructor",
  ]);
  expect(trN("{count} card", "{count} cards", 1500)).toBe("1500枚");
});

test("English has its own plurals", () => {
  setCatalogue({ messages: {}, plurals: [] });
  expect([1, 2].map((n) => trN("{count} card", "{count} cards", n))).toEqual(["1 card", "2 cards"]);
});
