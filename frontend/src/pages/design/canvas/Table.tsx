import { useLayoutEffect, useRef } from "preact/hooks";
import { tr } from "../../../core/messages";
import { carried } from "../Additions";
import { add, held } from "../actions";
import { isHolding, lifted } from "../following";
import type { Point } from "../geometry";
import type { Design } from "../types";
import { canEdit, room, scale, zoom, zoomBy } from "../view";
import { Drawing } from "./Drawing";
import { hovered, pickAt, press, swap } from "./gestures";
import { Handles } from "./Handles";
import { Outlines } from "./Outlines";
import { ProblemPins } from "./ProblemPins";
import "./canvas.css";

export const CARD_ID = "design-card";
const WHEEL_STEP = 300;

/** The table that the card lies on. */
export function Table({ design }: { design: Design }) {
  const table = useRef<HTMLDivElement>(null);
  const card = useRef<HTMLDivElement>(null);
  const [width, height] = design.size;

  useLayoutEffect(() => {
    const element = table.current;
    if (!element) return;
    const measure = () => {
      room.value = { x: element.offsetWidth, y: element.offsetHeight };
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  // Zooming keeps the selection in the middle, or else the card.
  useLayoutEffect(() => {
    const [[, frame] = []] = held();
    const x = frame ? frame.x + frame.width / 2 : width / 2;
    const y = frame ? frame.y + frame.height / 2 : height / 2;
    if (!table.current || !card.current) return;
    const { offsetLeft, offsetTop } = card.current;
    const { clientWidth, clientHeight } = table.current;
    const [left, top] = [offsetLeft + x * scale.value, offsetTop + y * scale.value];
    table.current.scrollTo(left - clientWidth / 2, top - clientHeight / 2);
  }, [zoom.value]);

  function onCard(event: MouseEvent): Point {
    const { left = 0, top = 0 } = card.current?.getBoundingClientRect() ?? {};
    return { x: (event.clientX - left) / scale.value, y: (event.clientY - top) / scale.value };
  }

  function onPointerDown(event: PointerEvent) {
    const isOwn = (event.target as Element).closest(".design-handles, button");
    if (event.button === 0 && !isOwn) press(event, onCard);
  }

  function onWheel(event: WheelEvent) {
    if (!(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    zoomBy(2 ** (-event.deltaY / WHEEL_STEP));
  }

  function onDrop(event: DragEvent) {
    event.preventDefault();
    if (carried.value) add(carried.value, onCard(event));
    table.current?.focus();
  }

  return (
    <div
      ref={table}
      id={CARD_ID}
      class="design-table"
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys move what is selected
      tabIndex={0}
      aria-label={tr("The card. The arrow keys move what is selected.")}
      onWheel={onWheel}
      onDragOver={(event) => carried.value && event.preventDefault()}
      onDrop={onDrop}
    >
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the layers do the same by keyboard */}
      <div
        class="design-cloth"
        onPointerDown={onPointerDown}
        onPointerMove={(event) => {
          hovered.value = pickAt(onCard(event))?.element.id ?? null;
        }}
        onPointerLeave={() => {
          hovered.value = null;
        }}
        onDblClick={() =>
          document.querySelector<HTMLElement>(".design-keys [role=textbox]")?.focus()
        }
      >
        <div
          ref={card}
          class={carried.value ? "design-card awaiting" : "design-card"}
          style={{ width: `${width * scale.value}px`, height: `${height * scale.value}px` }}
        >
          <svg class="design-paper" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
            <path d={design.cutLine} fill-rule="evenodd" />
          </svg>
          <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
            <clipPath id="design-cut">
              <path d={design.cutLine} clip-rule="evenodd" />
            </clipPath>
            <Drawing design={design} />
            <Outlines design={design} />
          </svg>
          <ProblemPins />
          <Held />
        </div>
      </div>
    </div>
  );
}

/** The handles of a lone selected element, and its measures while it is dragged. */
function Held() {
  const [first, ...others] = held();
  if (!first || others.length || !canEdit.value) return null;
  const [element, frame] = first;
  const mm = (length: number) => Number(length.toFixed(1));
  const turn = frame.angle ? ` · ${frame.angle}°` : "";
  const measures = `${mm(frame.x)}, ${mm(frame.y)} · ${mm(frame.width)} × ${mm(frame.height)} mm${turn}`;
  return (
    <>
      <Handles element={element} frame={frame} />
      {isHolding.value && lifted.value.has(element.id) && (
        <p class="design-measures">
          {swap.value ? tr("Drop it to change places. Hold Alt to lay it freely.") : measures}
        </p>
      )}
    </>
  );
}
