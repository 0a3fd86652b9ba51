import { expect, test } from "vitest";
import { batches, usable } from "./files";

const picked = (path: string, size = 1) => ({ path, file: { size } as File });

test("only what a game is made of is sent", () => {
  const paths = ["a/Cards.CSV", "a/.git/x.csv", "a/pnp-out/x.png", "a/~$x.csv", "a/x.psd", "x.png"];
  const kept = usable(
    paths.map((path) => picked(path)),
    [".csv", ".png"],
  );
  expect(kept.map(({ path }) => path)).toEqual(["a/Cards.CSV", "x.png"]);
});

test("a large file goes alone, and no file is lost", () => {
  const files = [picked("a"), picked("b"), picked("large", 60 * 2 ** 20), picked("c")];
  expect(batches(files).map((batch) => batch.length)).toEqual([2, 1, 1]);
  expect(batches(Array(250).fill(picked("a"))).map((batch) => batch.length)).toEqual([
    100, 100, 50,
  ]);
});
