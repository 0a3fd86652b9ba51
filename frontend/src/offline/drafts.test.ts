import { expect, test } from "vitest";
import { picturesOf, withDraft, withoutUnused } from "./drafts";
import { type Shelved, storageName } from "./site";

/** Each visit is "FILE ID NUMBER". */
function after(...visits: string[]): Shelved[] {
  let drafts: Shelved[] = [];
  for (const [file = "", id = "", number] of visits.map((visit) => visit.split(" "))) {
    drafts = withDraft(drafts, file, {
      id,
      number: Number(number),
      offer: {},
      pictures: {},
      packed: "",
    });
  }
  return drafts;
}

const shelves = (drafts: Shelved[]) => drafts.map(({ file, shelf }) => `${file}${shelf}`).join(" ");

test("a number never means two sets of cards on one shelf", () => {
  expect(shelves(after("a g 1", "b g 2", "c g 2", "d g 1"))).toBe("a0 b0 c1 d1");
  expect(shelves(after("a g 0", "b g 0", "c g 1"))).toBe("a0 b1 c2");
  expect(shelves(after("a g 1", "b other 2"))).toBe("a0 b1");
});

test("a draft that comes back is the newest, on its old shelf", () => {
  expect(shelves(after("a g 1", "b g 1", "a g 1"))).toBe("b1 a0");
});

test("only old drafts that no game uses are cleared out", () => {
  const drafts = after("a g 1", "b g 2", "c g 3", "d g 4", "e g 5");
  expect(shelves(withoutUnused(drafts, ["a"]))).toBe("a0 c0 d0 e0");
});

test("a picture that shares a file is kept by that file's name", () => {
  const pictures = { en: { a: "cards/1.svg#c0" }, ja: { a: "cards/2.webp" } };
  const drafts = after("a g 1").map((draft) => ({ ...draft, pictures }));
  expect(picturesOf(drafts)).toEqual(["cards/1.svg", "cards/2.webp"]);
});

test("storage is a folder's own, but outlasts a new upload to itch.io", () => {
  expect(storageName("/a/scorer/index.html", "g")).toBe(storageName("/a/scorer/", "renamed"));
  expect(storageName("/a/scorer/", "g")).not.toBe(storageName("/b/scorer/", "g"));
  expect(storageName("/html/12/scorer/", "g")).toBe(storageName("/html/34-5/scorer/", "g"));
  expect(storageName("/html/12/scorer/", "g")).not.toBe(storageName("/html/34/scorer/", "h"));
});
