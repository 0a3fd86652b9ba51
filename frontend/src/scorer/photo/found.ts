// The cards of a photograph as the player has left them, and the taps that enter them.
import type { Here } from "../game/here";
import { withUnknownLoad } from "../game/laid";
import { place } from "../game/Placing";
import { editsTo, GAP, without } from "../game/table";
import type { Cards, Edit, Zone } from "../types";

export interface Warning {
  words: string;
  severity: string;
}

export interface FoundCard {
  name: string;
  card: string | null;
  turned: boolean;
  /** Where it lies in the photograph, or null if the player added it. */
  spot: unknown;
  choices: { zone: string; item: string }[];
  /** Which of those it is, or -1 if it is not counted. */
  chosen: number;
}

export interface FoundZone {
  key: string;
  label: string;
  shared: boolean;
  lies: string;
  /** Only the player can choose between it and another. */
  rival: boolean;
  least: number;
  most: number | null;
}

export interface Found {
  picture: string;
  cards: FoundCard[];
  problems: Warning[];
  zones: FoundZone[];
}

export interface Counted {
  zone: string;
  item: string;
  spot: unknown;
  /** Its place in a grid, or -1. */
  cell: number;
}

export const countedIn = (cards: FoundCard[]) =>
  cards.flatMap(({ choices, chosen, spot }) => {
    const choice = choices[chosen];
    return choice ? { ...choice, spot } : [];
  });

export function allInto(cards: FoundCard[], key: string): FoundCard[] {
  return cards.map((card) => {
    const at = card.choices.findIndex(({ zone }) => zone === key);
    return at >= 0 && card.chosen >= 0 ? { ...card, chosen: at } : card;
  });
}

export function swapped(cards: FoundCard[], zones: FoundZone[]): FoundCard[] {
  const lies = (key: string) => zones.find((zone) => zone.key === key)?.lies;
  return cards.map((card) => {
    if (!card.spot) return card;
    const turned = !card.turned;
    if (card.choices.every(({ zone }) => lies(zone) === "anyhow")) return { ...card, turned };
    const chosen = card.choices.findIndex(
      ({ zone }) => lies(zone) === (turned ? "sideways" : "upright"),
    );
    return { ...card, turned, chosen };
  });
}

const itemsOf = (cards: Counted[]) => cards.map(({ item }) => item);

/** Return the cards whose places the photograph shows, in those places, and the others. */
export function asSeen(zone: Zone, cards: Counted[]) {
  if (!zone.places) {
    return {
      keys: itemsOf(cards.filter(({ spot }) => spot)),
      others: cards.filter(({ spot }) => !spot),
    };
  }
  const keys: string[] = [];
  for (const { item, cell } of cards) if (cell >= 0) keys[cell] = item;
  return {
    keys: Array.from(keys, (key) => key ?? GAP),
    others: cards.filter(({ cell }) => cell < 0),
  };
}

export class Photographed {
  constructor(
    private readonly here: Here,
    private readonly found: Found,
    readonly counted: Counted[],
  ) {}

  in(key: string): Counted[] {
    return this.counted.filter(({ zone }) => zone === key);
  }

  /** A photograph speaks for each zone of the player's, but of rivals only for those that get a card. */
  get zones(): (FoundZone & { zone: Zone })[] {
    const all = this.here.table.zones(this.here.place.stage);
    return this.found.zones.flatMap((each) => {
      const zone = all.find(({ key }) => key === each.key);
      return zone && (this.in(each.key).length || !(each.shared || each.rival))
        ? { ...each, zone }
        : [];
    });
  }

  /** Whether it has the table's cards as they were entered, or some of them in no order. */
  agrees(zone: Zone): boolean {
    const [cards, entered] = [this.in(zone.key), this.here.keys(zone)];
    if (!zone.shared) return false;
    if (!zone.ordered) return !without(itemsOf(cards), entered).length;
    const { keys, others } = asSeen(zone, cards);
    return !others.length && JSON.stringify(keys) === JSON.stringify(entered);
  }

  /** Return the taps that enter it, or null if the player goes back from a question. */
  async edits(adding: boolean): Promise<Edit[] | null> {
    const [own, edits]: [Cards, Edit[]] = [{}, []];
    for (const { zone } of this.zones.filter(({ zone }) => !this.agrees(zone))) {
      const keys = await (adding ? this.extended(zone) : this.replaced(zone));
      if (!keys) return null;
      if (zone.shared) edits.push(...editsTo(zone, this.here.keys(zone), keys));
      else own[zone.key] = keys.slice(0, keys.map((key) => key !== GAP).lastIndexOf(true) + 1);
    }
    // A `put` is of all of a player's cards.
    for (const zone of this.here.table.zones(this.here.place.stage)) {
      if (zone.shape === "palette" && !zone.shared) own[zone.key] ??= this.here.keys(zone);
    }
    const roles = this.in("role")
      .slice(-1)
      .map(({ item }): Edit => ({ op: "set", zone: "role", value: item }));
    return [{ op: "put", value: own }, ...edits, ...roles];
  }

  private loaded(zone: Zone): Counted[] {
    return this.in(zone.key).map((card) => ({ ...card, item: withUnknownLoad(zone, card.item) }));
  }

  private async replaced(zone: Zone): Promise<string[] | null> {
    const cards = this.loaded(zone);
    if (!zone.ordered) return itemsOf(cards);
    const { keys, others } = asSeen(zone, cards);
    if (zone.map) return keys;
    if (zone.places && keys.length && !others.length) return place(zone, keys, []);
    return placeEach(
      zone,
      keys,
      others.map(({ item }) => [item]),
    );
  }

  /** The photograph doesn't show where its cards lie among those that are entered. */
  private async extended(zone: Zone): Promise<string[] | null> {
    const [cards, held] = [this.loaded(zone), this.here.keys(zone)];
    if (!held.length) return this.replaced(zone);
    // The table's cards may be in every player's photograph, so only new ones are added.
    const items = zone.shared ? without(itemsOf(cards), held) : itemsOf(cards);
    if (!zone.ordered) return [...held, ...items];
    const sideBySide = !zone.places && !zone.shared && cards.every(({ spot }) => spot);
    return placeEach(
      zone,
      held,
      sideBySide && items.length ? [items] : items.map((item) => [item]),
    );
  }
}

async function placeEach(zone: Zone, held: string[], runs: string[][]): Promise<string[] | null> {
  let keys: string[] | null = held;
  for (const run of runs) keys = keys && (await place(zone, keys, run));
  return keys;
}
