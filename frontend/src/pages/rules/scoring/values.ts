// Between what is typed in a blank and what the manifest has.

import type { Keys, Value } from "../types";

const LISTS = ["columns", "decks", "tie-breaks"];
const MAY_BE_LISTS = ["points", "options", "one of", "short"];

export function isKeys(value: Value | undefined): value is Keys {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The order of keys doesn't count. */
export function same(one: Value | undefined, other: Value | undefined): boolean {
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return one === other;
  const [first, second] = [one as Keys, other as Keys];
  const keys = Object.keys(first);
  const isAlike = Array.isArray(one) === Array.isArray(other);
  return (
    isAlike &&
    keys.length === Object.keys(second).length &&
    keys.every((key) => same(first[key], second[key]))
  );
}

export function isEmpty(value: Value | undefined): boolean {
  return value === "" || (Array.isArray(value) && value.length === 0);
}

/** Split at the commas that are outside all brackets and quotes. */
function split(text: string): string[] {
  const parts = [""];
  let [depth, isQuoted] = [0, false];
  for (const char of text) {
    if ('"“”「」'.includes(char)) isQuoted = !isQuoted;
    if (!isQuoted && "([（".includes(char)) depth += 1;
    if (!isQuoted && ")]）".includes(char)) depth -= 1;
    if (",、，".includes(char) && depth === 0 && !isQuoted) parts.push("");
    else parts[parts.length - 1] += char;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** Which language of a translated text is edited: the cards', or else the first. */
function sideOf(text: Keys, language: string): string {
  return language in text ? language : (Object.keys(text)[0] ?? language);
}

export function typedOf(value: Value | undefined, kind: string, language = ""): string {
  if (value === undefined || value === null) return "";
  if (typeof value === "string") return value;
  if (kind === "carries" && isKeys(value)) return Object.entries(value).map(typedThing).join(", ");
  if (kind === "seats" || kind === "names") {
    const parts = [value].flat(1).map((part) => typedOf(part, "words", language));
    return parts.join(kind === "seats" ? " / " : ", ");
  }
  if (kind === "tie-breaks") return [value].flat().map(typedTieBreak).join(", ");
  if (Array.isArray(value)) {
    return value.map((item) => typedOf(item, "")).join(kind === "span" ? "–" : ", ");
  }
  if (kind === "words") return typedOf(value[sideOf(value, language)], "");
  return Object.entries(value)
    .map(([key, item]) => `${key}: ${typedOf(item, "")}`)
    .join(", ");
}

/** `was` is the value before. Its other languages are kept. */
export function fromTyped(typed: string, kind: string, was?: Value, language = ""): Value {
  const text = typed.trim();
  if (kind === "words" && isKeys(was)) return { ...was, [sideOf(was, language)]: text };
  if (kind === "carries")
    return text && Object.fromEntries(split(text).map((p) => thingOf(p, was)));
  if (kind === "named lists") return text && namedLists(split(text));
  if (kind === "seats") return text && seatsOf(text);
  if (kind === "names") {
    const before = Array.isArray(was) ? was : [];
    return split(text).map((name, at) => fromTyped(name, "words", before[at], language));
  }
  if (!LISTS.includes(kind) && !MAY_BE_LISTS.includes(kind)) return text;

  const parts = split(text);
  const pairs = parts.map((part) => part.match(/^([\w+]+)\s*:\s*(.+)$/)?.slice(1) ?? []);
  if (kind === "tie-breaks") return parts.map((part) => tieBreakOf(part, was));
  if (kind === "points" && parts.length && pairs.every((pair) => pair.length)) {
    return Object.fromEntries(pairs);
  }
  return parts.length > 1 || LISTS.includes(kind) ? parts : (parts[0] ?? "");
}

/** `land: left, right, crowns: a, b`. A column with no name before it lists its own values. */
function namedLists(parts: string[]): Keys {
  const lists: [string, string[]][] = [];
  let named: string[] | undefined;
  for (const part of parts) {
    const [, name, first = ""] = part.match(/^(.+?)\s*[:：]\s*(.*)$/) ?? [];
    if (name) {
      named = [first];
      lists.push([name, named]);
    } else if (named) named.push(part);
    else lists.push([part, [part]]);
  }
  return Object.fromEntries(lists);
}

/** `1 / 2, 3, 4`. */
function seatsOf(text: string): Value {
  return text.split(/[/／]/).map((team) => team.match(/[^\s,、，]+/g) ?? []);
}

function typedTieBreak(tie: Value): string {
  if (!isKeys(tie)) return String(tie);
  return "lowest" in tie ? `lowest: ${tie.lowest}` : String(tie.highest);
}

/** One that reads as it did keeps its label. */
function tieBreakOf(typed: string, was: Value | undefined): Value {
  const earlier = [was ?? []].flat().find((tie) => typedTieBreak(tie) === typed);
  const lowest = typed.match(/^lowest\s*:\s*(.+)$/)?.[1];
  return earlier ?? (lowest ? { lowest } : typed);
}

/** `eggs`, or `animal (one_of: [bear, elk], among: habitats)`. */
function typedThing([name, entry]: [string, Value | undefined]): string {
  const keys = isKeys(entry) ? entry : { ...(entry && { most: entry }) };
  const details = Object.entries(keys).map(([key, item]) =>
    Array.isArray(item) ? `${key}: [${typedOf(item, "")}]` : `${key}: ${typedOf(item, "words")}`,
  );
  return details.length ? `${name} (${details.join(", ")})` : name;
}

/** One that reads as it did stays as it was, and a label keeps its other languages. */
function thingOf(typed: string, was: Value | undefined): [string, Value] {
  const earlier = isKeys(was) ? Object.entries(was) : [];
  const unchanged = earlier.find((thing) => typedThing(thing) === typed);
  if (unchanged) return [unchanged[0], unchanged[1] ?? {}];

  const [, name = typed, details = ""] = typed.match(/^(.*?)\s*[(（](.*?)[)）]?$/) ?? [];
  const before = earlier.find(([other]) => other === name)?.[1];
  const entry: Keys = {};
  for (const detail of split(details)) {
    const [, key = "most", text = detail] = detail.match(/^(\w+)\s*:\s*(.*)$/) ?? [];
    const old = isKeys(before) ? before[key] : undefined;
    const list = text.match(/^\[(.*)\]$/)?.[1];
    entry[key] = list === undefined ? fromTyped(text, "words", old) : split(list);
  }
  return [name, entry];
}
