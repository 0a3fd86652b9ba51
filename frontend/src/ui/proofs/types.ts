// What pnp/web/editor/proofs/ says of a print.

import type { Problem } from "../../core/types";

/** SVG paths, in millimetres. */
export interface Lines {
  cut: string;
  safe: string;
}

/** One picture: of a card's side, a sheet or a page. */
export interface Tile {
  id: string;
  group: string;
  caption: string;
  size: [number, number];
  picture: string;
  /** The ids of the cards on it. */
  cards: string[];
  lines?: Lines | null;
  back?: string | null;
  count?: number;
  stale?: boolean;
}

export interface CardRow {
  id: string;
  name: string;
  copies: number;
  why: string;
}

export interface ReprintLists {
  reprinted?: CardRow[];
  takeOut?: CardRow[];
}

export interface Proof extends ReprintLists {
  tiles: Tile[];
  problems: Problem[];
  summary?: string;
  /** How the backs will be printed, once "auto" is settled. */
  backs?: string;
  /** How many designs are left out, since only their look has changed. */
  spared?: number;
  /** How many designs of the last reprint would be in no PDF any more. */
  dropped?: number;
}
