import { expect, test } from "vitest";
import type { Problem } from "../../core/types";
import { adding, deleting, duplicating, filling, ordering } from "./changes";
import { formatBlock, parseBlock } from "./clipboard";
import { marksOf } from "./marks";
import { rowsForPicture } from "./pictures";
import { type Change, cellOf, changed, following, type Table } from "./table";
import { notMatching, shownOf, sortOf } from "./view";

/** A row that starts with # makes no card. */
function tableOf(...rows: string[]): Table {
  const parts = ["id", "title", "count"];
  return following(null, {
    ...{ deck: "d", file: "d.csv", version: "", kind: "text", hasParts: true, keepsOrder: false },
    ...{ first: 2, nextPosition: 3, art: { image: null, icon: null }, tallies: [] },
    columns: parts.map((part, n) => ({
      key: `${n}`,
      heading: part,
      typed: part,
      fields: [],
      part,
    })),
    rows: rows.map((row, index) => ({
      id: 0,
      line: index + 2,
      cells: Object.fromEntries(row.split(",").entries()),
      cards: row.startsWith("#") ? [] : [row.split(",")[0] ?? ""],
    })),
  });
}

const beasts = tableOf("a,Otter,10", "#,note,", "b,Crème Crab,9", "c,Barn Owl,");

function after(change: Change): string[] {
  const { rows, columns } = changed(beasts, change);
  return rows.map((row) => columns.map((column) => cellOf(row, column.key)).join(","));
}

test("a block is read as a spreadsheet copies it", () => {
  expect(parseBlock('a\t"two\r\n""lines"""\t\r\n"Run!" she said\t"Quoted"\t5"\r\n')).toEqual([
    ["a", 'two\n"lines"', ""],
    ['"Run!" she said', '"Quoted"', '5"'],
  ]);
  const awkward = [
    ['"a"', "b\tc", ""],
    ["", "d\n", '"'],
  ];
  expect(parseBlock(formatBlock(awkward))).toEqual(awkward);
});

test("a pasted block grows the table both ways", () => {
  const block = [
    ["1", "x"],
    ["2", "y"],
  ];
  expect(after(filling(beasts, [3], 2, block)).slice(3)).toEqual(["c,Barn Owl,1,x", ",,2,y"]);
});

test("new cards and copies get ids of their own", () => {
  expect(after(adding(beasts, 4)).at(-1)).toBe("d-new,New card,");
  expect(after(duplicating(beasts, [0, 2])).slice(3, 5)).toEqual([
    "a-2,Otter,10",
    "b-2,Crème Crab,9",
  ]);
});

test("deleting the rows on show leaves those that a search hides", () => {
  expect(after(deleting(beasts, [3, 0]))).toEqual(["#,note,", "b,Crème Crab,9"]);
});

test("a sort goes by number, and keeping it moves only the cards", () => {
  const shown = shownOf(beasts.rows, sortOf(beasts.rows, "2", false), new Set());
  expect(shown).toEqual([2, 0, 1, 3]);
  expect(after(ordering(beasts, shown)).map((row) => row[0])).toEqual(["b", "#", "a", "c"]);
});

test("a search ignores accents and case", () => {
  expect(shownOf(beasts.rows, null, notMatching(beasts.rows, "CRAB creme"))).toEqual([2]);
});

test("rows keep their ids when another program adds one", () => {
  const read = following(
    beasts,
    tableOf("a,Otter,10", "n,New,", "#,note,", "b,Crème Crab,9", "c,Barn Owl,"),
  );
  const ids = read.rows.map((row) => row.id);
  expect(ids.toSpliced(1, 1)).toEqual(beasts.rows.map((row) => row.id));
  expect(new Set(ids).size).toBe(5);
});

test("a picture finds its card by id or title", () => {
  const names = ["03_barn-owl.PNG", "creme crab.jpg", "a.svg", "owl.png", ".png"];
  expect(names.map((name) => rowsForPicture(beasts, name))).toEqual([[3], [2], [0], [], []]);
});

test("a problem is marked on its cell", () => {
  const about = { severity: "error", fix: "", key: "", file: "d.csv" } as const;
  const problems = [
    { ...about, code: "bad-count", message: "", line: 2, cards: [] },
    { ...about, code: "missing-glyph", message: "No font has 'è'.", line: 0, cards: ["b"] },
  ] as Problem[];
  const marks = marksOf(beasts, problems);
  const keys = beasts.rows.map((row) => marks.get(row.id)?.[0]?.key);
  expect(keys).toEqual(["2", undefined, "1", undefined]);
});
