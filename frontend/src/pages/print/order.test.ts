import { expect, test } from "vitest";
import { type Choices, usual } from "../../ui/proofs/choices";
import { orderOf, possible, type Setup, type Wish } from "./order";

const setup: Setup = {
  printed: { ink: "low", hasBacks: true, hasReprint: true, hasEarlierReprint: false },
  drafts: [],
  printers: [],
  players: [],
  hasRulebook: false,
  box: null,
};
const game = { cards: [{ id: "otter" }], decks: [{ id: "main" }] };

function asked(choices: Partial<Choices>, given: Partial<Wish>) {
  const wish: Wish = { make: "kit", since: "", draft: null, ...given };
  return orderOf(possible({ ...usual, ...choices }, wish, setup, game), wish).body;
}

test("pre-cut stock has no room for bleed, folds or a cutter's marks", () => {
  const choices = { paper: "business-cards", bleed: 3, gap: 1, backs: "fold", registration: true };
  const expected = { bleed: 0, gap: 0, backs: "auto", registration: false, card_size: "business" };
  expect(asked(choices, {})).toMatchObject(expected);
  expect(asked(choices, { make: "box" }).paper).toBe("a4");
});

test("a reprint matches my own deck, but not a friend's", () => {
  expect(asked({}, { make: "reprint" })).toMatchObject({ ink: "low", backs: "duplex" });
  expect(asked({ backs: "manual" }, { make: "reprint" }).backs).toBe("manual");
  expect(asked({}, { make: "reprint", since: "2" })).toMatchObject({ ink: "color", since: 2 });
});

test("what has left the game or the computer is forgotten", () => {
  const choices = { cards: ["otter", "gone"], printer: "sold", blanks: { main: 2, gone: 1 } };
  const body = asked(choices, { make: "cards" });
  expect([body.cards, body.printer, body.blanks]).toEqual([["otter"], null, { main: 2 }]);
});

test("chosen cards, blanks and an old draft never reach a reprint", () => {
  const body = asked({ cards: ["otter"], blanks: { main: 2 } }, { make: "reprint", draft: 1 });
  expect([body.cards, body.blanks, body.draft]).toEqual([undefined, undefined, undefined]);
});
