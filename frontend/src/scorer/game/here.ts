// The game and the place that are on show, and how something is entered there.
import { tr, trIn } from "../../core/messages";
import { enqueue, TYPING_PAUSE } from "../core/outbox";
import { say } from "../core/said";
import { lastOf, randomId } from "../core/storage";
import type { Edit, State, Zone } from "../types";
import type { Sitting } from "./sitting";
import { addressOf, type Place } from "./steps";
import type { Table } from "./table";

export class Here {
  constructor(
    readonly sitting: Sitting,
    readonly table: Table,
    readonly place: Place,
  ) {}

  /** Python's scores, problems and advice, unless they are still those of another stage. */
  get scored(): State | null {
    const { state } = this.table;
    return state.stage === this.place.stage && state.edition ? state : null;
  }

  /** The table as it is at this moment, which two quick taps may find ahead of what is drawn. */
  get now(): Table {
    return this.sitting.table.peek() ?? this.table;
  }

  address(changes: Partial<Place>): string {
    return addressOf(this.sitting.key, { ...this.place, ...changes });
  }

  keys(zone: Zone): string[] {
    return this.now.keys(this.place.stage, this.place.seat, zone);
  }

  /** `label` names the tap, should it be refused or undone before it is sent. */
  enter(edit: Edit, label: string, typing = false): void {
    const { stage = this.place.stage, seat = this.place.seat } = edit;
    const base = this.now.view(stage, seat)?.base;
    const tap = { seen: this.now.state.version, base, ...edit, stage, seat };
    enqueue(this.sitting.key, tap, label, typing);
    say("");
    setTimeout(() => this.sitting.synchronise(), typing ? TYPING_PAUSE + 20 : 0);
  }

  /** Enter several taps as one step, which one Undo takes back. */
  enterTogether(edits: Edit[], label: string, action = randomId()): void {
    for (const edit of edits) this.enter({ ...edit, action }, label);
  }

  forPlayer(label: string, seat = this.place.seat): string {
    return `${this.table.nameOf(seat)} · ${label}`;
  }

  undo(): void {
    const last = lastOf(this.now.pending);
    this.enter({ op: "undo", value: last?.tap.id ?? null }, trIn("the last tap", "Undo"));
    if (!this.sitting.offline.peek()) return;
    if (last) say(tr("Undone: {what}", { what: last.label }));
    else say(tr("Your last tap will be undone when the connection is back."));
  }
}
