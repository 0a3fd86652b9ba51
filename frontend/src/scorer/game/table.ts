// What lies on the table: Python's last answer, with the taps that are still waiting laid over it.
import type { Entry } from "../core/outbox";
import { lastOf } from "../core/storage";
import type { Cards, Edit, Form, Item, Player, State, Value, View, Zone } from "../types";
import { inWords, laidOf } from "./laid";

export const GAP = "-";
export const TABLE = -1;
export const ORDER = "@order";

export interface Held {
  key: string;
  waiting?: boolean;
}

/** Return the waiting taps that the state lacks, less those that a waiting Undo takes back. */
export function stillPending(waiting: Entry[], state: State): Entry[] {
  let kept: Entry[] = [];
  for (const entry of waiting.filter(({ tap }) => !state.stored.includes(tap.id))) {
    if (entry.tap.op !== "undo") {
      kept.push(entry);
      continue;
    }
    const undone = kept.find(({ tap }) => tap.id === entry.tap.value)?.tap;
    kept = kept.filter(
      ({ tap }) => tap !== undone && !(tap.action && tap.action === undone?.action),
    );
  }
  return kept;
}

/** Mirror `StageEntry.apply`, whose answer replaces this. */
export function apply(zone: Zone, held: Held[], { op, value }: Edit): void {
  const { item: key, at: cell } = (typeof value === "string" ? { item: value } : value) as {
    item: string;
    at?: number;
  };
  if (zone.ordered) {
    const at = cell ?? [...held, { key: GAP }].findIndex((card) => card.key === GAP);
    if (zone.places && at >= zone.places) return;
    while (held.length <= at) held.push({ key: GAP });
    if (op === "add") held[at] = { key, waiting: true };
    else if (held[at]?.key === key) held[at] = { key: GAP };
    while (lastOf(held)?.key === GAP) held.pop();
  } else if (op === "add") {
    held.splice(0, zone.single ? held.length : 0);
    held.push({ key, waiting: true });
  } else {
    const at = held.map((card) => card.key).lastIndexOf(key);
    if (at >= 0) held.splice(at, 1);
  }
}

export class Table {
  readonly players: Player[];

  constructor(
    readonly form: Form,
    readonly state: State,
    readonly pending: Entry[],
  ) {
    const order = this.lastSet(ORDER, null) as number[] | undefined;
    this.players = (order ?? state.players.map(({ seat }) => seat)).map((seat) => {
      const stored = state.players.find((player) => player.seat === seat);
      const name = this.lastSet("name", seat) ?? stored?.name ?? "";
      const role = this.lastSet("role", seat) ?? stored?.role ?? "";
      return { seat, name: String(name), role: String(role), badge: stored?.badge ?? "–" };
    });
  }

  nameOf(seat: number): string {
    return this.players.find((player) => player.seat === seat)?.name ?? "";
  }

  zones(stage: number): Zone[] {
    return stage ? this.form.zones.yearEnd : this.form.zones.final;
  }

  items(zone: Zone): Item[] {
    return this.form.palettes[zone.palette] ?? [];
  }

  /** Its name has its extras. A card that an edit has taken from the game has only its key. */
  item(zone: Zone, key: string): Item {
    const laid = laidOf(zone, key);
    const lost = {
      key,
      name: laid.card,
      caption: "",
      card: "",
      supply: null,
      most: null,
      names: "",
    };
    const item = this.items(zone).find((each) => each.key === laid.card) ?? lost;
    return { ...item, name: inWords(zone, laid, item.name) };
  }

  /**
   * Nothing is asked of a player who is out.
   * A team's hold is asked of its first player, unless another of them has entered it.
   */
  answersFor(stage: number, seat: number, zone: Zone): boolean {
    if (zone.shared || this.hasEntries(stage, seat, zone)) return true;
    const isOut = (player: number) => zone.round > (this.state.out[player] ?? Infinity);
    if (isOut(seat)) return false;
    const teams = this.state.roundTeams?.[zone.key] ?? this.state.teams;
    const team = zone.team && teams.find((seats) => seats.includes(seat));
    if (!team) return true;
    return (
      team.find((mate) => !isOut(mate)) === seat &&
      !team.some((mate) => this.hasEntries(stage, mate, zone))
    );
  }

  view(stage: number, seat: number): View | undefined {
    return this.state.views[stage]?.[seat];
  }

  held(stage: number, seat: number, zone: Zone): Held[] {
    const stored = this.view(stage, zone.shared ? TABLE : seat)?.cards[zone.key] ?? [];
    let held: Held[] = stored.map((key) => ({ key }));
    for (const { tap } of this.pending) {
      if (tap.stage !== stage || (tap.seat !== seat && !zone.shared)) continue;
      const put = tap.op === "put" && (tap.value as Cards)[zone.key];
      if (put) held = put.map((key) => ({ key }));
      else if (tap.zone === zone.key) apply(zone, held, tap);
    }
    return held;
  }

  keys(stage: number, seat: number, zone: Zone): string[] {
    return this.held(stage, seat, zone).map(({ key }) => key);
  }

  /** Count each card that anybody has, of the supply that a zone draws on. */
  used(stage: number, zone: Zone): Map<string, number> {
    const counts = new Map<string, number>();
    for (const other of this.zones(stage)) {
      if (other.pool !== zone.pool || other.shape !== "palette") continue;
      for (const { seat } of other.shared ? [{ seat: TABLE }] : this.players) {
        for (const key of this.keys(stage, seat, other)) {
          const { card } = laidOf(other, key);
          counts.set(card, (counts.get(card) ?? 0) + 1);
        }
      }
    }
    return counts;
  }

  /** Return what is typed or picked in a field of the final tally. A null seat is everybody's. */
  value(key: string, seat: number | null): Value {
    const stored = this.state.settings[key] ?? this.view(0, seat ?? TABLE)?.values[key];
    return (this.lastSet(key, seat) as Value | undefined) ?? stored ?? "";
  }

  hasEntries(stage: number, seat: number, zone: Zone): boolean {
    if (zone.shape === "palette") return this.held(stage, seat, zone).length > 0;
    return this.value(zone.key, zone.shared ? null : seat) !== "";
  }

  private lastSet(key: string, seat: number | null): unknown {
    const sets = this.pending.filter(({ tap }) => tap.op === "set" && tap.zone === key);
    return lastOf(sets.filter(({ tap }) => seat === null || tap.seat === seat))?.tap.value;
  }
}

/** Take one copy out of `keys` for each of `others`. */
export function without(keys: string[], others: string[]): string[] {
  const left = [...keys];
  for (const key of others) if (left.includes(key)) left.splice(left.indexOf(key), 1);
  return left;
}

/** Return the taps that turn what a zone holds into exactly these cards. */
export function editsTo(zone: Zone, held: string[], keys: string[]): Edit[] {
  const edit = (op: Edit["op"], value: unknown): Edit => ({ op, zone: zone.key, value });
  if (!zone.ordered) {
    const [surplus, lacking] = [without(held, keys), without(keys, held)];
    return [
      ...surplus.map((key) => edit("remove", key)),
      ...lacking.map((key) => edit("add", key)),
    ];
  }
  const changed = (op: Edit["op"], these: string[], others: string[]) =>
    these.flatMap((item, at) =>
      item === GAP || item === others[at] ? [] : edit(op, { at, item }),
    );
  return [...changed("remove", held, keys), ...changed("add", keys, held)];
}
