// What may come next in a formula.

import type { Completion } from "../types";

const WORD = /[\p{L}\p{N}_]*$/u;
const COMPARED = /([\p{L}\p{N}_`]+)\s*(?:=|!=|<>)\s*("[^"]*)?$/u;
const IN_QUOTES = /"[^"]*$/;

export interface Suggestions {
  /** How many of the characters before the cursor they replace. */
  replaces: number;
  options: Completion[];
}

export function suggestionsFor(before: string, all: Completion[]): Suggestions {
  const values = all.filter((each) => each.kind === "value");
  const [, column, begun = ""] = before.match(COMPARED) ?? [];
  const ofColumn = values.filter((each) => each.detail === column?.toLowerCase());
  if (ofColumn.length) return { replaces: begun.length, options: ofColumn };

  const isQuoted = before.split('"').length % 2 === 0;
  if (isQuoted) return { replaces: before.match(IN_QUOTES)?.[0].length ?? 0, options: values };

  const word = before.match(WORD)?.[0] ?? "";
  if (/^\d/.test(word)) return { replaces: 0, options: [] };
  const isAfterDot = before.slice(0, before.length - word.length).endsWith(".");
  const kinds = isAfterDot ? ["column", "name"] : ["name", "column", "function", "built-in"];
  return { replaces: word.length, options: all.filter((each) => kinds.includes(each.kind)) };
}
