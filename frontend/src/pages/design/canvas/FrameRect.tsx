import { middle } from "../geometry";
import type { Frame } from "../types";

/** A rect with no thickness would not be drawn at all. */
const THINNEST = 0.01;

export function FrameRect({ frame, look }: { frame: Frame; look?: string }) {
  const { x, y } = middle(frame);
  return (
    <rect
      class={look}
      x={frame.x}
      y={frame.y}
      width={Math.max(frame.width, THINNEST)}
      height={Math.max(frame.height, THINNEST)}
      transform={`rotate(${frame.angle} ${x} ${y})`}
    />
  );
}
