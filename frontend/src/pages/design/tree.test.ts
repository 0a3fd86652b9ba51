import { expect, test } from "vitest";
import { layersOf, rowsOf, slotAt, slotForKey } from "./layers/rows";
import { idAfterMove, idsOfCopies, outermost, parentOf } from "./tree";
import type { DesignElement } from "./types";

function element(id: string, given: Partial<DesignElement> = {}): DesignElement {
  const placing = id.includes("column") ? "column" : "free";
  const blank = { keys: {}, inked: [], problems: [], children: [] };
  return { id, kind: "text", placing, ...blank, ...given } as DesignElement;
}

const [first, second] = [element("1.column.0"), element("1.column.1")];
const stack = element("1", { kind: "column", children: [first, second] });
const [ground, title] = [element("0"), element("2")];
const rows = rowsOf(layersOf([ground, stack, title], []), () => true);

test("an id says what holds it", () => {
  expect(["2", "2.row.10.include.0"].map(parentOf)).toEqual(["", "2.row.10"]);
  expect(outermost(["1", "10", "1.row.0", "1"])).toEqual(["1", "10"]);
});

test("a moved element's id allows for the gap that it leaves", () => {
  expect(idAfterMove("0", { parent: "", index: 3 }, "")).toBe("2");
  expect(idAfterMove("2", { parent: "", index: 0 }, "")).toBe("0");
  expect(idAfterMove("0", { parent: "1", index: 2 }, "column")).toBe("0.column.2");
  expect(idAfterMove("1.column.0", { parent: "", index: 2 }, "")).toBe("2");
});

test("copies follow their originals", () => {
  expect(idsOfCopies(["10", "2", "3.row.0"])).toEqual(["3", "4.row.1", "12"]);
});

test("the top layer is listed first, and a stack as it is read", () => {
  expect(rows.map((row) => row.element.id)).toEqual(["2", "1", "1.column.0", "1.column.1", "0"]);
});

test("a layer goes where it is dropped, but not into itself or where it is", () => {
  expect(slotAt(ground, title, "above")).toEqual({ parent: "", index: 3 });
  expect(slotAt(title, second, "above")).toEqual({ parent: "1", index: 1 });
  expect(slotAt(title, stack, "into")).toEqual({ parent: "1", index: 2 });
  expect([slotAt(stack, first, "below"), slotAt(title, stack, "above")]).toEqual([null, null]);
});

test("keys pass a neighbour, or leave the parent", () => {
  const slots = ["ArrowUp", "ArrowDown", "ArrowLeft"].map((k) => rows[2] && slotForKey(rows[2], k));
  expect(slots).toEqual([null, { parent: "1", index: 2 }, { parent: "", index: 2 }]);
});
