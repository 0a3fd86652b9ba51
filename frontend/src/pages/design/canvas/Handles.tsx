import Moveable, { type OnResize } from "moveable";
import { useLayoutEffect, useRef } from "preact/hooks";
import { finishNudging, held, mayChange, settle } from "../actions";
import { isHolding, lift } from "../following";
import { type Point, resized } from "../geometry";
import { select } from "../selection";
import { holdsOthers, isFlowing } from "../tree";
import type { DesignElement, Frame } from "../types";
import { scale } from "../view";
import { guides, snapLines, snapReach } from "./gestures";
import { type Lines, NO_LINES, snap, snapAngle } from "./snapping";

const SMALLEST = 0.5;
/** A side that is shorter, in pixels, has no handle of its own, so that the element can be grabbed. */
const SHORT_SIDE = 36;

const mayResize = (element: DesignElement) => !(isFlowing(element) && element.keys.each);

/** These can't turn within a row or a column, so they leave it. */
const leavesToTurn = (element: DesignElement) =>
  holdsOthers(element) || Boolean(element.keys.each) || ["grid", "track"].includes(element.kind);

function handlesOf({ width, height }: Frame): string[] {
  if (!height) return ["w", "e"];
  if (!width) return ["n", "s"];
  const across = width * scale.value > SHORT_SIDE ? ["n", "s"] : [];
  const down = height * scale.value > SHORT_SIDE ? ["w", "e"] : [];
  return ["nw", "ne", "sw", "se", ...across, ...down];
}

/** Shift keeps its proportions. */
function afterResize(start: Frame, event: OnResize, lines: Lines): Frame {
  const [across = 0, down = 0] = event.direction;
  const handle: Point = { x: across, y: down };
  const longer = (side: number, by = 0) => Math.max(side + by / scale.value, side && SMALLEST);
  let [width, height] = [longer(start.width, event.dist[0]), longer(start.height, event.dist[1])];
  if (start.angle === 0) {
    const reach = snapReach(event.inputEvent);
    const snapped = snap(resized(start, handle, width, height), lines, reach, handle);
    width = Math.max(width + snapped.shift.x * across, 0);
    height = Math.max(height + snapped.shift.y * down, 0);
    guides.value = snapped.guides;
  }
  if (event.inputEvent.shiftKey && start.width && start.height) {
    const factor = across ? width / start.width : height / start.height;
    [width, height] = [start.width * factor, start.height * factor];
  }
  return resized(start, handle, width, height);
}

function styleOf({ x, y, width, height, angle }: Frame) {
  const px = (length: number) => `${length * scale.value}px`;
  const transform = `translate(${px(x)}, ${px(y)}) rotate(${angle}deg)`;
  return { width: px(width), height: px(height), transform };
}

function listen(handles: Moveable, target: HTMLElement): void {
  let start: { element: DesignElement; frame: Frame; lines: Lines } | null = null;

  function begin(): boolean {
    finishNudging();
    const [[element, frame] = []] = held();
    start = element && frame && mayChange() ? { element, frame, lines: snapLines() } : null;
    isHolding.value = start !== null;
    return start !== null;
  }

  function show(frame: Frame) {
    // Moveable measures its target straight away, before the page is rendered again.
    Object.assign(target.style, styleOf(frame));
    if (start) lift([[start.element.id, frame]]);
  }

  function end(isTurn: boolean) {
    if (start) {
      const isRegrouped = isTurn && leavesToTurn(start.element);
      // It may be put in a group, which takes its id, while all that is in it gets another.
      if (isRegrouped) select(start.element.id);
      settle([start.element], isRegrouped);
    }
    [start, guides.value] = [null, NO_LINES];
  }

  handles
    .on("resizeStart", begin)
    .on("rotateStart", begin)
    .on("resize", (event) => start && show(afterResize(start.frame, event, start.lines)))
    .on("rotate", ({ dist, inputEvent }) => {
      if (!start) return;
      const angle = snapAngle(start.frame.angle + dist, inputEvent.shiftKey ? 15 : 1);
      show({ ...start.frame, angle });
    })
    .on("resizeEnd", () => end(false))
    .on("rotateEnd", () => end(true));
}

/** The handles that resize and turn one element. */
export function Handles({ element, frame }: { element: DesignElement; frame: Frame }) {
  const holder = useRef<HTMLDivElement>(null);
  const target = useRef<HTMLDivElement>(null);
  const handles = useRef<Moveable>(null);
  const directions = handlesOf(frame).join();

  useLayoutEffect(() => {
    if (!holder.current || !target.current) return;
    const options = { target: target.current, origin: false, hideDefaultLines: true };
    const made = new Moveable(holder.current, options);
    listen(made, target.current);
    handles.current = made;
    return () => made.destroy();
  }, []);

  useLayoutEffect(() => {
    if (isHolding.peek() && handles.current?.isDragging()) return;
    handles.current?.setState({
      resizable: mayResize(element),
      rotatable: true,
      renderDirections: directions.split(","),
    });
  }, [element, directions]);

  useLayoutEffect(() => {
    if (!handles.current?.isDragging()) handles.current?.updateRect();
  });

  return (
    <div ref={holder} class="design-handles">
      <div ref={target} class="design-target" style={styleOf(frame)} />
    </div>
  );
}
