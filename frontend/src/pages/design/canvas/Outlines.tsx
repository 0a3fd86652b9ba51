import { held } from "../actions";
import { frameOf, isHolding, lifted } from "../following";
import { elementsById, selection } from "../selection";
import type { Design } from "../types";
import { showsLines } from "../view";
import { FrameRect } from "./FrameRect";
import { guides, hovered, lasso, swap } from "./gestures";

const OVERHANG = 3;

/** The lines over the card: its cut and safe zone, the selection, and the guides of a drag. */
export function Outlines({ design }: { design: Design }) {
  const [width, height] = design.size;
  const pointedAt = isHolding.value ? undefined : elementsById.value.get(hovered.value ?? "");
  const parts = selection.value.filter(({ id, mover }) => id !== mover && !lifted.value.has(mover));
  const faulty = [...elementsById.value.values()].filter(({ problems }) => problems.length);
  const hover = pointedAt && frameOf(pointedAt);
  return (
    <g class="design-outlines">
      {showsLines.value && <path class="cut" d={design.cutLine} />}
      {showsLines.value && <path class="safe" d={design.safeLine} />}
      {faulty.map((element) => {
        const frame = frameOf(element);
        return frame && <FrameRect key={element.id} frame={frame} look="faulty" />;
      })}
      {hover && <FrameRect frame={hover} look="hover" />}
      {parts
        .flatMap(({ frames }) => frames)
        .map((frame, index) => (
          <FrameRect key={index} frame={frame} look="part" />
        ))}
      {held().map(([element, frame]) => (
        <g key={element.id}>
          <FrameRect frame={frame} look="halo" />
          <FrameRect frame={frame} look="selected" />
        </g>
      ))}
      {guides.value.x.map((x) => (
        <line key={`x${x}`} class="guide" x1={x} x2={x} y1={-OVERHANG} y2={height + OVERHANG} />
      ))}
      {guides.value.y.map((y) => (
        <line key={`y${y}`} class="guide" y1={y} y2={y} x1={-OVERHANG} x2={width + OVERHANG} />
      ))}
      {swap.value && <FrameRect frame={swap.value.line} look="swap" />}
      {lasso.value && <FrameRect frame={lasso.value} look="lasso" />}
    </g>
  );
}
