// What the server says of a game's rules. pnp/web/editor/areas/rules/ writes these.

import type { Named, Problem } from "../../core/types";

/** As the manifest has it, with every scalar as text. */
export type Value = string | null | Value[] | { [key: string]: Value };
export type Keys = Record<string, Value>;

export interface Choice {
  value: string;
  label: string;
  group: string;
}

export interface Blank {
  key: string;
  /** One of `BlankKind` in rules/model/blanks.py. */
  kind: string;
  label: string;
  unsaid: string;
  choices: Choice[];
}

export interface Offer {
  sentence: string;
  example: string;
  start: [string, Value][];
}

export interface Form {
  keys: string[];
  /** Whether it gives no points, but changes what later rules see. */
  prepares: boolean;
  blanks: Blank[];
  offers: Offer[];
}

export interface Fault {
  /** The entry's key that is wrong, or blank. */
  key: string;
  message: string;
}

export interface Entry {
  /** Its index, or a hold's key. */
  at: number | string;
  value: Value;
  name: string;
  /** As the score pad words it. */
  reads: string;
  faults: Fault[];
}

export interface Completion {
  kind: "name" | "column" | "value" | "function" | "built-in";
  text: string;
  about: string;
  detail: string;
}

export type Section =
  | "steps"
  | "holds"
  | "ties"
  | "checks"
  | "lineup"
  | "endings"
  | "carry"
  | "goal"
  | "grades"
  | "wins_if"
  | "out_if"
  | "rulings";

export interface Declared {
  /** By their paths, such as `rounds/steps`, or by their names in rules/forms/settings.py. */
  lists: Record<string, Entry[]>;
  wins: string | null;
  /** The whole of `rounds`, or null. */
  rounds: Value;
  hasRules: boolean;
  hasTeams: boolean;
  numbers: Keys;
  blanks: Keys;
  /** Each column's heading, by the name that a formula has for it. */
  headings: Record<string, string>;
  compares: boolean;
  faults: Fault[];
  forms: Record<Section, Form[]>;
  menus: Record<string, Choice[]>;
  completions: Completion[];
}

export interface Scoring {
  declared: Declared | null;
  builtIn: { key: string; label: string; value: Value }[] | null;
  rulings: { id: string; question: string; readings: Named[]; chosen: string }[];
  isOfVariant: boolean;
}

export interface Change {
  action: "set" | "add" | "remove" | "move";
  path: (string | number)[];
  value?: Value;
  was?: Value;
  to?: number;
}

export interface Item {
  key: string;
  name: string;
  /** The id of the card that shows it, or blank. */
  card: string;
  supply: number | null;
}

export interface Hold {
  key: string;
  label: string;
  shape: "palette" | "choice" | "number" | "yes_no" | "map";
  hint: string;
  isTeams: boolean;
  isShared: boolean;
  isSingle: boolean;
  span: [number, number] | null;
  /** How many cells its grid has, if it is one. */
  places: number;
  columns: number;
  geometry: Geometry | null;
  /** Whether its cards carry anything. */
  carries: boolean;
  items: Item[];
  /** A card with all the extras that it can have, or blank if it can have none. */
  extras: string;
}

/** Where the places of a map lie. `Hold.geometry` in rules/holds.py describes it. */
export interface Geometry {
  lattice: "square" | "hex" | "flat-hex";
  centres: [number, number][];
  start: number | null;
  turn_step: number;
  covers: Record<string, [number, number][]>;
}

/** A map is one text, as it is typed in a tableau. */
export type Held = string[] | string | number | boolean;
export type Holding = Record<string, Held>;

export interface Sample {
  table: Holding;
  players: Holding[];
  /** How many of a match's rounds it has. */
  rounds?: number;
}

export interface Scored {
  players: { score: string; lines: { label: string; points: string; reason: string }[] }[];
  winners: number[];
  tieBreak: string;
  problems: Problem[];
  teams: { name: string; seats: number[] }[];
  /** How it ended and why, unless the best score simply wins. */
  verdict: string[];
  /** After each round, each seat's score so far. */
  totals: string[][];
  isOver: boolean;
  /** The table's maps and then each player's, drawn in text, by their holds. */
  maps: Record<string, string>[];
}
