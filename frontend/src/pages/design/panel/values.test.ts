import { expect, test } from "vitest";
import { readNumber, shownNumber } from "./numbers";
import { together } from "./relations";
import type { Key } from "./types";
import { keysAt, textOf } from "./values";

const size = { control: "number", unit: "pt", least: 2, most: 400 } as Key;
const opacity = { control: "share", unit: "", least: 0, most: 1 } as Key;

test("a number may be typed as people do", () => {
  for (const typed of ["10.5", "10,5", "１０．５", " 10.5 pt"]) {
    expect(readNumber(size, typed)).toEqual({ value: 10.5 });
  }
  expect(readNumber(size, "1").wrong).toBe("Type a number from 2 to 400.");
  expect(readNumber(size, "12 mm").wrong).toBe("Type a number.");
});

test("a share is a percentage, however it is written", () => {
  expect([shownNumber(opacity, "0.45"), shownNumber(opacity, "45%")]).toEqual(["45", "45"]);
  expect(readNumber(opacity, "1")).toEqual({ value: "1%" });
});

test("a shadow or a mask that is written briefly keeps its meaning when it gains a key", () => {
  expect(keysAt({ shadow: "true" }, ["shadow"], { blur: 2 })).toEqual({ shadow: { blur: "2" } });
  expect(keysAt({ mask: "hex" }, ["mask"], { soft: 1 })).toEqual({
    mask: { shape: "hex", soft: "1" },
  });
  expect(keysAt({ shadow: { y: "1" } }, ["shadow"], { blur: 2 })).toEqual({ "shadow.blur": 2 });
});

test("keys that contradict each other change together", () => {
  expect(together("shape", "polygon", {}, [])).toEqual({ shape: "polygon", sides: 5 });
  expect(together("shape", "rect", { sides: "6" }, [])).toEqual({ shape: "rect", sides: null });
  expect(together("fit", "fill", { slice: "20%", border: "3" }, [])).toEqual({
    fit: "fill",
    slice: null,
    border: null,
  });
});

test("a placeholder without its quotes is still that placeholder", () => {
  expect(textOf({ title: null })).toBe("{title}");
});
