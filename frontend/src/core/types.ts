// What the server says of a game. pnp/web/editor/state.py writes these.

export interface Problem {
  code: string;
  severity: "error" | "warning";
  message: string;
  fix: string;
  /** The page on which to follow the fix, if it has one. */
  page?: "setup" | "cards" | "design" | "print" | null;
  /** Its path from the game's folder, or blank. */
  file: string;
  line: number;
  key: string;
  /** What was typed there, or blank. */
  value?: string;
  /** The ids of the cards that it is about. */
  cards: string[];
}

export interface Deck {
  id: string;
  name: string;
  kind: "card" | "token" | "standee" | "board";
  /** Its width and height, in millimetres. */
  size: [number, number];
  count: number;
  /** The file of its rows, unless they are in the manifest. */
  table?: string | null;
}

export interface Card {
  id: string;
  deck: string;
  title: string;
  count: number;
  /** Its row in its table, or its line in its YAML file. */
  line: number;
  /** The names of its pictures, which change whenever it may look different. */
  front: string;
  back: string | null;
  /** Whether its picture is an earlier one, because it has an error now. */
  stale: boolean;
}

/** The version of each file, by its path from the game's folder. */
export type Versions = Record<string, string>;

export interface Named {
  id: string;
  name: string;
}

export interface GameState {
  /** It changes whenever the game's files do. */
  version: string;
  /** It changes whenever anything of this state does. */
  stamp: string;
  /** Whether the cards are still being checked. Until then, some problems are the last version's. */
  checking: boolean;
  title: string;
  isTable: boolean;
  readOnly: boolean;
  language: string;
  languages: string[];
  variant: string | null;
  variants: Named[];
  decks: Deck[];
  cards: Card[];
  problems: Problem[];
  files: Versions;
  /** What Undo and Redo would do, if anything. */
  undo: string | null;
  redo: string | null;
}
