// The answers to the calls of pnp/scorer/calls.py. Every text in them is in the page's language.

export interface Named {
  id: string;
  name: string;
}
export type Draft = number | "today";

export interface Offer {
  game: number;
  variant: string | null;
  title: string;
  about: string;
}

export interface Item {
  key: string;
  name: string;
  caption: string;
  /** The card whose picture stands for it, if any. */
  card: string;
  supply: number | null;
  most: number | null;
  /** What it can be found by. */
  names: string;
}

export interface Zone {
  key: string;
  label: string;
  shape: "palette" | "number" | "yes_no" | "choice";
  /** Its items, as an index into the form's `palettes`. */
  palette: number;
  /** Zones with the same pool draw on one supply. */
  pool: string;
  round: number;
  shared: boolean;
  /** Any one player of a team enters it. */
  team: boolean;
  single: boolean;
  ordered: boolean;
  captions: boolean;
  columns: number;
  /** How many fixed places it has, if any. */
  places: number;
  span: [number, number] | null;
  default: number | null;
  photographed: boolean;
  /** It seldom needs a change, so Next passes it by. */
  aside: boolean;
  extras: { things: Thing[]; turnStep: number; faceDown: boolean } | null;
  map: Geometry | null;
  sites: Sites | null;
}

/** Something that a card can carry. */
export interface Thing {
  key: string;
  label: string;
  kind: "counters" | "marker" | "token" | "stack";
  most: number;
  /** How many counters a card has until they are changed. */
  usual: number;
  /** For each card whose column says so, how many it has room for, and which it may have. */
  room: Record<string, number>;
  allowed: Record<string, string[]>;
  options: Named[];
}

export type Point = [x: number, y: number];

export interface Geometry {
  lattice: "square" | "hex" | "flat-hex";
  centres: Point[];
  /** The place of the first tile, or null on a board. */
  start: number | null;
  /** For each tile of several cells, where they lie from its first, and what each is. */
  covers: Record<string, Point[]>;
  cells: Record<string, string[]>;
}

/** The borders or the corners of a board. A border has an angle. */
export interface Sites extends Pick<Geometry, "lattice" | "centres"> {
  points: Record<string, [x: number, y: number, angle: number | null]>;
}

export interface Ruling {
  id: string;
  question: string;
  readings: Named[];
  usual: string;
}

export interface Form {
  game: number;
  variant: string | null;
  draft: Draft;
  players: number;
  edition: string;
  lang: string;
  title: string;
  counts: number[];
  /** For each number of players, the teams that the turn order makes, if it does. */
  teams: Record<number, number[][]>;
  role: {
    label: string;
    required: boolean;
    unique: boolean;
    /** Whether a game can't start without them. */
    open: boolean;
    clash: string;
    items: Item[];
  } | null;
  rulings: Ruling[];
  years: number;
  /** Whether the scores say when the match is over. */
  hasEnding: boolean;
  opening: { zone: string; question: string } | null;
  figures: Named[];
  suits: Named[];
  zones: { final: Zone[]; yearEnd: Zone[] };
  palettes: Item[][];
}

export interface Start {
  key: string;
  game: number;
  variant: string | null;
  draft: Draft | null;
  players: [name: string, role: string][];
  rulings: Record<string, string>;
  years: boolean;
}

export type Cards = Record<string, string[]>;
export type Value = string | number | boolean;

/** One edit. playtest/scorer/taps.py says what each `op` does. */
export interface Edit {
  op: "add" | "remove" | "set" | "put" | "undo";
  zone?: string;
  value: unknown;
  stage?: number;
  seat?: number;
  base?: Cards | null;
  action?: string;
  seen?: number;
}
export interface Tap extends Edit {
  id: string;
  device: string;
  stage: number;
  seat: number;
}

export interface Notice {
  severity: "error" | "warning";
  words: string;
  stage: number;
  seat: number | null;
  anchor: string;
}

export interface Player {
  seat: number;
  name: string;
  role: string;
  badge: string;
}

export interface View {
  cards: Cards;
  values: Record<string, Value>;
  base: Cards | null;
  adjustments: { value: object; words: string }[];
}

export interface Question {
  seat: number;
  words: string;
  replies: { label: string; choices: Cards }[];
  needed: boolean;
}

export interface Disagreement {
  stage: number;
  seat: number;
  entered: Cards;
  updated: Cards;
  carried: Cards;
  earlier: number | null;
}

/** A team, or a player who has none. */
export interface Side {
  name: string;
  seats: number[];
  about: string;
  score: string;
  won: boolean;
  lines: { label: string; reason: string; points: string }[];
  /** Its total after each round. */
  running: string[];
}

export interface Result {
  headline: string;
  mood: "open" | "won" | "lost" | "over";
  reasons: string[];
  /** The best first. */
  sides: Side[];
  /** By seat, whether the player's own tally is right. */
  verdicts: Record<number, { right: boolean | null; words: string } | null>;
  /** Whether the scores have ended the match. */
  over: boolean;
  notes: string[];
}

export type Order = "turn" | "keep" | "discard";
export interface Settlement {
  orders: Record<number, Record<Order, string[]>>;
  awaited: number[];
  suits: {
    name: string;
    rows: { seat: number; total: number; cutoff: number; working: string[] }[];
    merit: string;
  }[];
}

export interface State {
  version: number;
  edition: string;
  game: number;
  variant: string | null;
  draft: Draft | null;
  /** Its record's number, once it is saved and not being corrected. */
  saved: number | null;
  correction: { number: number; changes: string[] } | null;
  /** The stage that its scores, problems and advice are of. */
  stage: number;
  players: Player[];
  /** How many rounds a long match needs listed, or 0. */
  rounds: number;
  teams: number[][];
  /** By zone, the teams of its round. It is lacking until Python has answered. */
  roundTeams?: Record<string, number[][]>;
  /** By seat, the round after which a player left the match. */
  out: Record<number, number>;
  freeSeat: number;
  settings: Record<string, Value>;
  /** By stage, and then by seat. The table's is -1. */
  views: Record<number, Record<number, View>>;
  undoable: string[];
  photographs: Edit[];
  stored: string[];
  said: string | null;
  problems: Notice[];
  readings: { words: string; taps: Edit[] }[];
  disagreements: Disagreement[];
  questions: Question[];
  made: { seat: number; words: string }[];
  result: Result | null;
  settlement: Settlement | null;
}

export interface Seat {
  name: string;
  points: string;
  role?: string;
  won?: boolean;
}

export interface Summary {
  number: number;
  revision: number;
  title: string;
  date: string;
  draft: string;
  seats: Seat[];
  ending: string;
  unverified: boolean;
  note: string;
}

export interface SavedGame extends Summary {
  /** The same in every database. It is not for players' eyes. */
  id: string;
  variant: string | null;
  earlier: Summary[];
  /** What each phone has said of it, in words. */
  feedback: string[];
  sending: "unsent" | "sent" | "changed";
}

/** A saved game's taps that its record lacks. */
export interface Changed {
  key: string;
  record: number;
  version: number;
  closed: boolean;
  changes: string[];
}

export interface DraftOffer {
  draft: Draft;
  name: string;
  about: string;
}
export interface DraftChoice {
  offers: DraftOffer[];
  current: Draft | null;
  warning: string | null;
}
