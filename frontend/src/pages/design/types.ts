// What the server says of one side of a card. pnp/web/editor/areas/design/views.py writes these.

import type { Problem } from "../../core/types";

export type Side = "front" | "back";

export type Kind =
  | "text"
  | "parts"
  | "shape"
  | "icon"
  | "image"
  | "emblem"
  | "backdrop"
  | "group"
  | "include"
  | "row"
  | "column"
  | "grid"
  | "track";

/** A value of a template as it is written. Every scalar is text: "9", "true", "80%". */
export type Written = string | null | Written[] | { [key: string]: Written };
export type Value = string | number | boolean | Value[] | { [key: string]: Value };

/** Millimetres on this card, before it is turned clockwise about its middle by `angle`. */
export interface Frame {
  x: number;
  y: number;
  width: number;
  height: number;
  angle: number;
}

export interface Ink extends Frame {
  /** A later one lies on top. */
  order: number;
  /** Whether it is only an outline or a texture. */
  hollow: boolean;
}

export interface DesignElement {
  /** Its way from the side's template, through every include. A theme's copy has the same ids. */
  id: string;
  /** Its file from the game's folder. It is blank while the file is still a theme's. */
  file: string;
  path: (string | number)[];
  kind: Kind;
  /** What a designer would call it, such as "Title". */
  name: string;
  /** Its keys as written, but for the lists of its children. */
  keys: Record<string, Written>;
  /** The keys of its named style, which its own override. */
  inherited: Record<string, Value>;
  /** It has a box of its own, a row or a column places it, or it fills the panel of one. */
  placing: "free" | "row" | "column" | "under";
  /** Whether this card shows it. */
  shown: boolean;
  /** Where it lies. One that is repeated has several, and one that a row leaves out has none. */
  frames: Frame[];
  /** The id of what moves when it is dragged: itself, or the whole that it is a part of. */
  mover: string;
  /** Where it draws something itself, and so can be clicked. */
  inked: Ink[];
  problems: Problem[];
  children: DesignElement[];
}

export interface Column {
  /** Print it as `{field}`. */
  field: string;
  heading: string;
  kind: "title" | "text" | "words" | "number" | "picture" | "icon" | "color" | "items";
  /** This card's cell. */
  sample: string;
  /** Its different values, if it has no more than 30. */
  values: string[];
}

export interface Design {
  card: string;
  side: Side;
  /** That of the game which it shows. */
  version: string;
  /** Names its pictures. */
  drawing: string;
  size: [number, number];
  safe: number;
  /** The cut line and the safe line, as SVG paths. */
  cutLine: string;
  safeLine: string;
  /** Who draws it: the game's own template, a theme, or nothing that can be changed. */
  origin: "own" | "theme" | "picture";
  /** Whether this side is printed. A back that isn't is shown as it would be. */
  printed: boolean;
  /** Its own file, or blank. */
  file: string;
  /** For each of its files, the names of the other decks that have it. */
  sharedWith: Record<string, string[]>;
  elements: DesignElement[];
  /** How many the template has at its top level, with those that no card of the deck shows. */
  count: number;
  columns: Column[];
  /** Empty ones that a design can name only once they have been dropped on the card. */
  unnamedColumns: Column[];
  /** The names of the styles that a text may have. */
  styles: string[];
  /** The id of the deck's card with the most text. */
  fullest: string;
  /** Those that belong to no element. */
  problems: Problem[];
}
