// What the calls of pnp/scorer/feedback.py take and give.
import type { Named } from "../scorer/types";

export type FlagKind = "confusing" | "too_strong";

export interface Filled extends Record<FlagKind, string[]> {
  /** A string is what was typed, while it is no whole number of minutes. It is never saved. */
  minutes: number | string | null;
  rating: number | null;
  comments: string;
  answers: Record<string, string>;
}

export interface Question {
  id: string;
  ask: string;
  isScale: boolean;
  /** Free text has none. */
  options: Named[];
}

export interface Asking {
  filled: Filled;
  decks: { name: string; cards: Named[] }[];
  questions: Question[];
}

export interface Result {
  code: string;
  revision: number;
  /** What its file is called, without an ending. */
  name: string;
  /** Whom the designer wants it sent to. */
  to: string;
}
