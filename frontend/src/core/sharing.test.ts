import { expect, test } from "vitest";
import { sharing } from "./sharing";

test("only what has changed is a new object", () => {
  const last = { decks: [{ id: "a" }], cards: [{ front: "1" }, { front: "2" }], files: { a: "" } };
  const sent = { decks: [{ id: "a" }], cards: [{ front: "1" }, { front: "3" }], files: {} };
  const next = sharing(last, structuredClone(sent));
  expect(next).toEqual(sent);
  expect(next.decks).toBe(last.decks);
  expect(next.cards[0]).toBe(last.cards[0]);
});
