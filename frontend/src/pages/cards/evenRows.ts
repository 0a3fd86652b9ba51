// Tabulator's own virtual list only estimates where a far row lies, so a jump by keyboard misses it.
// Here all rows have one height, and each is at exactly its place.

import { Renderer } from "tabulator-tables";

export const ROW_HEIGHT = 40;
const SPARE_ROWS = 6;

interface LaidRow {
  initialize(force: boolean, inFragment: boolean): void;
  getElement(): HTMLElement;
}

export class EvenRows extends Renderer {
  // Tabulator's types leave out what its renderers inherit.
  declare elementVertical: HTMLElement;
  declare tableElement: HTMLElement;
  declare rows: () => LaidRow[];

  verticalFillMode = "fill";
  private laid: LaidRow[] = [];

  clearRows(): void {
    this.laid = [];
    this.tableElement.replaceChildren();
  }

  renderRows(): void {
    const [rows, { scrollTop, clientHeight }] = [this.rows(), this.elementVertical];
    const most = Math.ceil(clientHeight / ROW_HEIGHT) + 2 * SPARE_ROWS;
    const wanted = Math.floor(scrollTop / ROW_HEIGHT) - SPARE_ROWS;
    const first = Math.max(Math.min(wanted, rows.length - most), 0);
    const inView = rows.slice(first, first + most);
    this.tableElement.style.height = `${rows.length * ROW_HEIGHT}px`;
    this.tableElement.style.paddingTop = `${first * ROW_HEIGHT}px`;
    if (inView[0] === this.laid[0] && inView.length === this.laid.length) return;
    for (const row of inView) row.initialize(false, true);
    this.laid = inView;
    this.tableElement.replaceChildren(...inView.map((row) => row.getElement()));
  }

  rerenderRows(change?: () => void): void {
    change?.();
    this.laid = [];
    this.renderRows();
  }

  /** Tabulator tells of no scroll that ends where the last one did, as after new data. */
  initialize(): void {
    this.elementVertical.addEventListener("scroll", () => this.renderRows());
  }

  resize(): void {
    this.renderRows();
  }

  visibleRows(): LaidRow[] {
    return this.laid;
  }
}
