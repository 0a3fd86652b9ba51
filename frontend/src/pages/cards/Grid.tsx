import { useEffect, useRef } from "preact/hooks";
import { tr } from "../../core/messages";
import { isPageHeld } from "../../ui/heldPage";
import { columns, currentRow, cursor, moveTo, select } from "./cursor";
import { placeOf, Sheet } from "./sheet";
import { isEditable, typing } from "./store";
import { cellOf } from "./table";
import { Typist } from "./typist";
import "tabulator-tables/dist/css/tabulator.css";
import "./grid.css";

const LEAST_BOX = 220;

export function focusGrid(): void {
  document.querySelector<HTMLElement>(".cell-box")?.focus({ preventScroll: true });
}

/** This saves what is being typed, as when a question takes the page's place. */
export function leaveGrid(): void {
  document.querySelector<HTMLElement>(".cell-box")?.blur();
}

export function Grid() {
  const holder = useRef<HTMLDivElement>(null);
  const box = useRef<HTMLTextAreaElement>(null);

  useEffect(() => {
    const [element, input] = [holder.current, box.current];
    if (!element || !input) return;
    const typist = new Typist(input);
    const sheet: Sheet = new Sheet(element, () => placeBox(input, sheet));
    const stop = new AbortController();
    followPointer(element, typist, stop.signal);
    addEventListener("pagehide", () => typist.finish(), { signal: stop.signal });
    const stopShowing = typing.subscribe((cell) => input.classList.toggle("open", Boolean(cell)));
    if (document.activeElement === document.body) focusGrid();
    return () => {
      isPageHeld.value = false;
      stop.abort();
      stopShowing();
      sheet.destroy();
    };
  }, []);

  const column = columns.value[cursor.value.x];
  const label = tr("{column}, row {row}: {text}", {
    column: column?.heading ?? "",
    row: cursor.value.y + 1,
    text: cellOf(currentRow.value, column?.key),
  });
  return (
    <div class="cards-grid">
      <textarea
        ref={box}
        class="cell-box"
        aria-label={label}
        aria-describedby="grid-keys"
        readOnly={!isEditable.value}
        rows={1}
        onFocus={holdPage}
        onBlur={holdPage}
      />
      <div ref={holder} />
      <p class="unseen" aria-live="polite">
        {typing.value ? "" : label}
      </p>
      <p id="grid-keys" class="unseen">
        {tr("The arrows move, and Enter edits. To leave the table, press Escape and then Tab.")}
      </p>
    </div>
  );
}

function holdPage(): void {
  isPageHeld.value = document.activeElement?.matches(".cell-box") ?? false;
}

/** Lay the text box over the cursor's cell, where an input method will show its choices too. */
function placeBox(box: HTMLTextAreaElement, sheet: Sheet): void {
  const cell = sheet.cellAt(cursor.peek())?.getBoundingClientRect();
  const frame = box.parentElement?.getBoundingClientRect();
  if (!cell || !frame) return;
  const width = Math.min(Math.max(cell.width, LEAST_BOX), frame.width);
  const left = Math.max(Math.min(cell.left - frame.left, frame.width - width), 0);
  // Near the foot it grows upwards, so that all its lines stay in view.
  const isLow = cell.bottom > frame.bottom - frame.height / 3;
  box.style.top = isLow ? "auto" : `${Math.max(cell.top - frame.top, 0)}px`;
  box.style.bottom = isLow ? `${Math.max(frame.bottom - cell.bottom, 0)}px` : "auto";
  [box.style.left, box.style.width] = [`${left}px`, `${width}px`];
}

function followPointer(element: HTMLElement, typist: Typist, signal: AbortSignal): void {
  let dragging: "cells" | "rows" | null = null;
  const lastColumn = () => columns.value.length - 1;

  function press(event: MouseEvent) {
    const place = placeOf(event.target);
    if ((event.target as Element).closest(".tabulator-tableholder")) event.preventDefault();
    if (!place || event.button) return;
    typist.finish();
    typist.endRun();
    focusGrid();
    dragging = place.x < 0 ? "rows" : "cells";
    const y = event.shiftKey ? cursor.value.y : place.y;
    if (dragging === "rows") select({ x: 0, y }, { x: lastColumn(), y: place.y });
    else select(event.shiftKey ? cursor.value : place, place);
  }

  function drag(event: MouseEvent) {
    const place = placeOf(event.target);
    if (!(event.buttons & 1)) dragging = null;
    if (place && dragging === "cells") moveTo(place, true);
    if (place && dragging === "rows") select(cursor.value, { x: lastColumn(), y: place.y });
  }

  element.addEventListener("mousedown", press, { signal });
  element.addEventListener("mouseover", drag, { signal });
  element.addEventListener("dblclick", (e) => placeOf(e.target) && typist.open(), { signal });
}
