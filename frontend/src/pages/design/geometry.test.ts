import { expect, test } from "vitest";
import { linesOf, snap, snapAngle } from "./canvas/snapping";
import { aligned, around, contains, distributed, resized } from "./geometry";

const frame = (x: number, y: number, width: number, height: number, angle = 0) => ({
  x,
  y,
  width,
  height,
  angle,
});
const near = (...lengths: Parameters<typeof frame>) =>
  Object.fromEntries(Object.entries(frame(...lengths)).map(([key, n]) => [key, expect.closeTo(n)]));

test("a turned frame covers what it seems to", () => {
  const upright = frame(0, 0, 20, 4, 90);
  expect(around([upright])).toEqual(near(8, -8, 4, 20));
  expect([contains(upright, { x: 10, y: 11 }), contains(upright, { x: 1, y: 1 })]).toEqual([
    true,
    false,
  ]);
});

test("resizing leaves the opposite corner where it is", () => {
  expect(resized(frame(10, 10, 20, 10), { x: -1, y: -1 }, 25, 12)).toEqual(near(5, 8, 25, 12));
  const longer = resized(frame(0, 0, 20, 4, 90), { x: 1, y: 0 }, 30, 4);
  expect(around([longer])).toEqual(near(8, -8, 4, 30));
});

test("frames line up, and share out the gaps", () => {
  const frames = [frame(40, 0, 10, 5), frame(0, 0, 10, 5), frame(12, 0, 20, 5)];
  expect(aligned(frames, around(frames), "x", 1).map(({ x }) => x)).toEqual([40, 40, 30]);
  expect(distributed(frames, "x").map(({ x }) => x)).toEqual([40, 0, 15]);
});

test("a frame snaps to the nearest line, or else to a tenth of a millimetre", () => {
  const lines = linesOf([frame(0, 0, 63, 88)]);
  const { shift, guides } = snap(frame(26.2, 20.03, 10, 10), lines, 0.5);
  expect(shift).toEqual({ x: expect.closeTo(0.3), y: expect.closeTo(-0.03) });
  expect(guides).toEqual({ x: [31.5], y: [] });
  expect(snap(frame(0.2, 0.2, 20, 20), lines, 0.5, { x: 1, y: 0 }).guides).toEqual({
    x: [],
    y: [],
  });
  expect([88, -10.4, 359].map((angle) => snapAngle(angle))).toEqual([90, 350, 0]);
});
