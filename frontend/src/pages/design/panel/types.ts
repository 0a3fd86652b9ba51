// What the server tells the panel. pnp/web/editor/areas/panel/ writes these.

import type { Kind, Value, Written } from "../types";

export interface Choice {
  value: string;
  label: string;
  /** A font feature's OpenType tags, which is how a named style gives it. */
  tags: string[];
}

export interface Key {
  name: string;
  label: string;
  section: string;
  /** One of those in Control.tsx. */
  control: string;
  unit: string;
  default: Value | null;
  required: boolean;
  least: number | null;
  most: number | null;
  choices: Choice[];
  /** A mapping's keys, each of a tuple's numbers, or one that stands for every item of a list. */
  inner: Key[];
}

export interface EveryKey {
  sections: { id: string; title: string }[];
  kinds: Record<Kind, Key[]>;
}

export interface Offered {
  colors: {
    theme: string[];
    used: string[];
    everyday: string[];
    by_card: { value: string; label: string }[];
    /** Each as `#rrggbb` on this card, or blank for no colour. */
    looks: Record<string, string>;
  };
  /** The fields that every card has, beside its columns. */
  facts: string[];
  /** A designer's word for each field that is no column. */
  names: Record<string, string>;
  languages: string[];
  templates: string[];
}

export interface FontChoice {
  name: string;
  family: string;
  origin: "game" | "theme" | "bundled" | "installed";
}

/** One key of the selected elements, or one part of such a key, as a control sees it. */
export interface Field {
  key: Key;
  label: string;
  /** Their own value, or else their style's or the default. It is null if they differ. */
  value: Written;
  mixed: boolean;
  /** Why the last value was refused. */
  wrong: string | null;
  /** It resolves to whether the value was taken. If not, its row says why. Null clears the key. */
  set: (value: Value | null) => Promise<boolean>;
  /** Say at its row what is wrong, or with null that nothing is. */
  complain: (message: string | null) => void;
}
