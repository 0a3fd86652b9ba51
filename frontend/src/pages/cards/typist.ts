// The grid's one text box. It always has the keyboard, and lies unseen over the cursor until the
// user types. So no key is lost between cells, and an input method can start a word.

import { redo, undo } from "../../core/edits";
import { clear, copied, fillDown, paste, typeInto } from "./actions";
import { columns, corner, currentRow, cursor, height, moveTo, select, shown } from "./cursor";
import { mayEdit, typedText, typing } from "./store";
import { cellOf } from "./table";

const PAGE = 12;
const FAR = 1e6;
const STEPS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  PageUp: [0, -PAGE],
  PageDown: [0, PAGE],
  Home: [-FAR, 0],
  End: [FAR, 0],
};

export class Typist {
  /** Whether typing replaced the cell. The arrows then leave it, as in a spreadsheet. */
  private isReplacing = false;
  /** The column that Enter returns to, after a run of Tabs. */
  private firstOfRun: number | null = null;
  private letsTabLeave = false;

  constructor(private readonly box: HTMLTextAreaElement) {
    box.addEventListener("keydown", (event) => this.onKey(event));
    box.addEventListener("input", () => this.begin(true));
    box.addEventListener("compositionstart", () => this.begin(true));
    box.addEventListener("pointerdown", () => {
      this.isReplacing = false;
    });
    box.addEventListener("blur", () => this.finish());
    for (const name of ["copy", "cut", "paste"] as const) {
      box.addEventListener(name, (event) => this.onClipboard(event));
    }
  }

  /** Start to edit the cursor's cell, with its text in the box. */
  open(): void {
    if (!mayEdit() || typing.value) return;
    this.box.value = cellOf(currentRow.value, columns.value[cursor.value.x]?.key);
    this.begin(false);
  }

  finish(): void {
    const [cell, text] = [typing.value, this.box.value];
    if (cell) typeInto(cell.index, cell.key, text);
    this.cancel();
  }

  private cancel(): void {
    this.box.value = "";
    typing.value = null;
  }

  private begin(isReplacing: boolean): void {
    const key = columns.value[cursor.value.x]?.key;
    typedText.value = this.box.value;
    if (typing.value || key === undefined) return;
    this.isReplacing = isReplacing;
    typing.value = { index: shown.value[cursor.value.y] ?? Number.POSITIVE_INFINITY, key };
    moveTo(cursor.value);
  }

  private onClipboard(event: ClipboardEvent): void {
    if (typing.value) return;
    event.preventDefault();
    if (event.type === "paste") paste(event.clipboardData?.getData("text/plain") ?? "");
    else event.clipboardData?.setData("text/plain", copied());
    if (event.type === "cut") clear();
  }

  private onKey(event: KeyboardEvent): void {
    // Safari reports the Enter that ends a composition only by this code.
    if (event.isComposing || event.keyCode === 229 || event.key === "Shift") return;
    const isLeaving = event.key === "Tab" && this.letsTabLeave;
    this.letsTabLeave = event.key === "Escape" && !typing.value;
    if (isLeaving) return;
    const isHandled = typing.value ? this.keyInCell(event) : this.keyInGrid(event);
    if (isHandled) event.preventDefault();
  }

  private keyInCell(event: KeyboardEvent): boolean {
    const { key } = event;
    if (key === "Escape") {
      this.cancel();
    } else if (key === "Enter" && (event.shiftKey || event.altKey || hasCommand(event))) {
      this.box.setRangeText("\n", this.box.selectionStart, this.box.selectionEnd, "end");
      this.isReplacing = false;
    } else if (key === "Enter" || key === "Tab") {
      this.finish();
      this.advance(event);
    } else if (this.isReplacing && key.startsWith("Arrow") && !event.shiftKey) {
      this.finish();
      this.step(event);
    } else {
      return false;
    }
    return true;
  }

  private keyInGrid(event: KeyboardEvent): boolean {
    const { key } = event;
    if (Object.hasOwn(STEPS, key)) this.step(event);
    else if (key === "Tab") return this.advance(event);
    else if (key === "Enter" || key === "F2") this.open();
    else if (key === "Delete" || key === "Backspace") clear();
    else if (hasCommand(event)) return command(event);
    else return key.length === 1 && !mayEdit();
    return true;
  }

  /** Go on after Tab or Enter. Return false at the grid's end, so that Tab can leave it. */
  private advance({ key, shiftKey }: KeyboardEvent): boolean {
    const [{ x, y }, width] = [cursor.value, columns.value.length];
    if (key === "Enter") {
      moveTo({ x: this.firstOfRun ?? x, y: y + 1 });
      this.firstOfRun = null;
      return true;
    }
    const next = y * width + x + (shiftKey ? -1 : 1);
    if (next < 0 || next >= width * height.value) return false;
    this.firstOfRun = next % width ? (this.firstOfRun ?? x) : null;
    moveTo({ x: next % width, y: Math.floor(next / width) });
    return true;
  }

  private step(event: KeyboardEvent): void {
    const [across = 0, down = 0] = STEPS[event.key] ?? [];
    const from = event.shiftKey ? corner.value : cursor.value;
    const to = { x: from.x + across, y: from.y + down };
    if (hasCommand(event)) {
      // Home and End go to a corner. The blank row below the cards is no end of them.
      const farDown = Math.abs(across) === FAR ? across : down * FAR;
      [to.x, to.y] = [from.x + across * FAR, Math.min(from.y + farDown, shown.value.length - 1)];
    }
    this.endRun();
    moveTo(to, event.shiftKey);
  }

  endRun(): void {
    this.firstOfRun = null;
  }
}

function hasCommand(event: KeyboardEvent): boolean {
  // AltGr, which types letters, is Ctrl and Alt together on Windows.
  return (event.ctrlKey && !event.altKey) || event.metaKey;
}

function command({ key, shiftKey }: KeyboardEvent): boolean {
  const letter = key.toLowerCase();
  if (letter === "a") select({ x: 0, y: 0 }, { x: FAR, y: shown.value.length - 1 });
  else if (letter === "d") fillDown();
  else if (letter === "f") document.querySelector<HTMLElement>(".cards-search")?.focus();
  else if (letter === "y" || (letter === "z" && shiftKey)) void redo();
  else if (letter === "z") void undo();
  else return false;
  return true;
}
