// Tabulator lays out the columns, and keeps only the rows in view. What they say is painted here,
// straight from the signals, so that a new reading of the file moves nothing.

import { effect } from "@preact/signals";
import { h, render } from "preact";
import {
  type ColumnDefinition,
  FormatModule,
  FrozenColumnsModule,
  ResizeColumnsModule,
  ResizeTableModule,
  Tabulator,
} from "tabulator-tables";
import { tr } from "../../core/messages";
import { range } from "./changes";
import { marks } from "./current";
import { columns, cursor, height, type Place, rowAt, selection, shown, sought } from "./cursor";
import { EvenRows, ROW_HEIGHT } from "./evenRows";
import { Heading } from "./Heading";
import { table } from "./store";
import { type Column, cellOf } from "./table";

Tabulator.registerModule([
  FormatModule,
  FrozenColumnsModule,
  ResizeColumnsModule,
  ResizeTableModule,
]);

const NUMBERS_WIDTH = 48;
const LETTER_WIDTH = 7.2;

/** The widths that the user has dragged columns to, by deck and heading. */
const widths = new Map<string, number>();

export class Sheet {
  private readonly grid: Tabulator;
  private readonly stops: (() => void)[] = [];
  private headings: HTMLElement[] = [];
  private columnKeys = "";
  private rowCount = -1;
  private laidOut: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly element: HTMLElement,
    private readonly onPaint: () => void,
  ) {
    this.grid = new Tabulator(element, {
      height: "100%",
      rowHeight: ROW_HEIGHT,
      renderVertical: EvenRows,
      rowFormatter: (row) => {
        row.getElement().dataset.y = row.getData().id;
      },
    });
    this.grid.on("tableBuilt", () => this.follow());
    this.grid.on("columnResized", (column) => {
      widths.set(widthKey(columns.peek()[Number(column.getField())]), column.getWidth());
      onPaint();
    });
  }

  destroy(): void {
    for (const stop of this.stops) stop();
    this.dropHeadings();
    this.grid.destroy();
  }

  get scroller(): HTMLElement {
    return this.element.querySelector(".tabulator-tableholder") ?? this.element;
  }

  cellAt({ x, y }: Place): HTMLElement | null {
    return this.element.querySelector(`[data-y="${y}"] > [tabulator-field="${x}"]`);
  }

  private follow(): void {
    // A grid may hold only groups of rows, and Tabulator gives the scroller between them no role.
    this.scroller.role = "rowgroup";
    this.scroller.firstElementChild?.removeAttribute("role");
    this.element.removeAttribute("aria-owns");
    const watcher = new MutationObserver(() => this.paint());
    watcher.observe(this.scroller.firstElementChild ?? this.scroller, { childList: true });
    this.scroller.addEventListener("scroll", this.onPaint);
    this.stops.push(
      () => watcher.disconnect(),
      effect(() => this.layOut(columns.value, height.value)),
      effect(() => {
        [table.value, shown.value, selection.value, cursor.value, marks.value];
        this.paint();
      }),
      effect(() => {
        const place = sought.value;
        if (place) void this.laidOut.then(() => this.reveal(place));
      }),
    );
  }

  private layOut(wanted: Column[], rowCount: number): void {
    const keys = JSON.stringify([
      staysInView(wanted[0]),
      wanted.map((column) => [column.key, column.heading]),
    ]);
    if (keys === this.columnKeys && rowCount === this.rowCount) return;
    const { scrollLeft, scrollTop } = this.scroller;
    if (keys !== this.columnKeys) {
      this.dropHeadings();
      const title = `<span class="unseen">#</span>`;
      const numbers = { field: "number", title, width: NUMBERS_WIDTH, frozen: true };
      const defined = wanted.map((column, x) => this.definition(column, x));
      this.grid.setColumns([{ ...numbers, resizable: false }, ...defined]);
    }
    [this.columnKeys, this.rowCount] = [keys, rowCount];
    this.laidOut = this.grid
      .replaceData(range(0, rowCount).map((id) => ({ id })))
      .then(() => this.scrollTo(scrollLeft, scrollTop));
  }

  private definition(column: Column, x: number): ColumnDefinition {
    const titleFormatter = () => {
      const heading = document.createElement("div");
      this.headings.push(heading);
      render(h(Heading, { x }), heading);
      return heading;
    };
    const width = widths.get(widthKey(column)) ?? fittingWidth(column);
    widths.set(widthKey(column), width);
    const frozen = x === 0 && staysInView(column);
    return { field: String(x), title: "", width, frozen, resizable: "header", titleFormatter };
  }

  private dropHeadings(): void {
    for (const heading of this.headings) render(null, heading);
    this.headings = [];
  }

  private paint(): void {
    for (const row of this.element.querySelectorAll<HTMLElement>("[data-y]")) paintRow(row);
    this.onPaint();
  }

  private reveal({ x, y }: Place): void {
    const view = this.scroller;
    const sizes = this.grid.getColumns().map((column) => column.getWidth());
    const left = sizes.slice(1, x + 1).reduce((sum, size) => sum + size, 0);
    const right = left + NUMBERS_WIDTH + (sizes[x + 1] ?? 0);
    const covered = x > 0 && staysInView(columns.peek()[0]) ? (sizes[1] ?? 0) : 0;
    const [top, bottom] = [y * ROW_HEIGHT, (y + 1) * ROW_HEIGHT];
    this.scrollTo(
      Math.min(Math.max(view.scrollLeft, right - view.clientWidth), left - covered),
      Math.min(Math.max(view.scrollTop, bottom - view.clientHeight), top),
    );
  }

  /** The rows are laid at once, and not a frame later. */
  private scrollTo(left: number, top: number): void {
    this.scroller.scrollTo(left, top);
    this.scroller.dispatchEvent(new Event("scroll"));
  }
}

/** Whether the first column stays while the others scroll, as the cards' names do. */
function staysInView(first: Column | undefined): boolean {
  return first?.part === "title";
}

function widthKey(column: Column | undefined): string {
  return `${table.peek()?.deck}\n${column?.heading}`;
}

/** Wide enough for most of its cells, which have two lines. */
function fittingWidth(column: Column): number {
  const length = (text: string) => text.length + (text.match(/[\u2e80-\uffff]/g)?.length ?? 0);
  const rows = table.peek()?.rows.slice(0, 200) ?? [];
  const lengths = rows.map((row) => length(cellOf(row, column.key))).sort((a, b) => a - b);
  const usual = lengths[Math.floor(lengths.length * 0.9)] ?? 0;
  const least = { text: 240, title: 150 }[column.part ?? ""] ?? 108;
  const ofCells = Math.min(usual, Math.max(usual * 0.6, 20)) * LETTER_WIDTH + 20;
  const ofHeading = Math.min(length(column.heading) * LETTER_WIDTH + 48, 180);
  return Math.round(Math.min(Math.max(ofCells, ofHeading, least), 340));
}

function paintRow(element: HTMLElement): void {
  const y = Number(element.dataset.y);
  const [row, box, at] = [rowAt(y), selection.peek(), cursor.peek()];
  const own = marks.peek()?.get(row?.id ?? 0) ?? [];
  const isInRows = box.top <= y && y <= box.bottom;
  element.classList.toggle("no-card", Boolean(row?.line && !row.cards.length));
  element.classList.toggle("new-card", !row);

  for (const cell of element.querySelectorAll<HTMLElement>(":scope > .tabulator-cell")) {
    const x = Number(cell.getAttribute("tabulator-field"));
    const isNumber = Number.isNaN(x);
    const key = columns.peek()[x]?.key;
    const problems = own.filter((mark) => isNumber || mark.key === key).map((mark) => mark.problem);
    const number = row ? String((table.peek()?.first ?? 1) + (shown.peek()[y] ?? 0)) : "+";
    const hint = !row && x === 0 ? tr("Type a new card") : "";
    write(cell, isNumber ? number : cellOf(row, key) || hint);
    cell.title = problems.map((problem) => problem.message).join("\n");
    const hasError = problems.some((problem) => problem.severity === "error");
    cell.classList.toggle("has-error", hasError);
    cell.classList.toggle("has-warning", !hasError && problems.length > 0);
    cell.classList.toggle("selected", isInRows && (isNumber || (box.left <= x && x <= box.right)));
    cell.classList.toggle("cursor", at.x === x && at.y === y);
  }
}

function write(cell: HTMLElement, text: string): void {
  if (!cell.firstElementChild) cell.replaceChildren(document.createElement("span"));
  const span = cell.firstElementChild;
  if (span && span.textContent !== text) span.textContent = text;
}

/** Return the cell that an event happened in. A row's number has -1 as its `x`. */
export function placeOf(target: EventTarget | null): Place | null {
  const cell = (target as Element | null)?.closest?.(".tabulator-cell");
  const y = cell?.parentElement?.dataset.y;
  if (!cell || y === undefined) return null;
  const x = Number(cell.getAttribute("tabulator-field"));
  return { x: Number.isNaN(x) ? -1 : x, y: Number(y) };
}
