// Numbers as a designer types them. A share is shown as a percentage.

import { tr } from "../../../core/messages";
import type { Value, Written } from "../types";
import type { Key } from "./types";
import { textOf } from "./values";

type Reading = { value: Value; wrong?: undefined } | { wrong: string };

const rounded = (number: number) => Math.round(number * 1000) / 1000;
const scaleOf = (key: Key) => (key.control === "share" ? 100 : 1);

export function shownNumber(key: Key, value: Written | undefined): string {
  const text = textOf(value);
  const number = Number.parseFloat(text);
  if (Number.isNaN(number)) return text;
  return String(rounded(text.endsWith("%") ? number : number * scaleOf(key)));
}

function limitsOf(key: Key): [number, number] {
  const scale = scaleOf(key);
  return [rounded((key.least ?? -Infinity) * scale), rounded((key.most ?? Infinity) * scale)];
}

/** It takes `1,5`, full-width digits, and the unit that stands beside the box. */
function parsed(key: Key, typed: string): number {
  const unit = key.control === "share" ? "%" : key.unit;
  const plain = typed.normalize("NFKC").trim().replace(",", ".").replace("−", "-");
  const digits = (unit && plain.endsWith(unit) ? plain.slice(0, -unit.length) : plain).trim();
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(digits) ? Number(digits) : Number.NaN;
}

export function readNumber(key: Key, typed: string): Reading {
  const number = parsed(key, typed);
  const [least, most] = limitsOf(key);
  if (Number.isNaN(number)) return { wrong: tr("Type a number.") };
  if (key.control === "whole" && !Number.isInteger(number)) {
    return { wrong: tr("Type a whole number.") };
  }
  if (number < least && most === Infinity) return { wrong: tr("Type {least} or more.", { least }) };
  if (number < least || number > most) {
    return { wrong: tr("Type a number from {least} to {most}.", { least, most }) };
  }
  return { value: key.control === "share" ? `${Math.round(number)}%` : number };
}

/** What an arrow key makes of the typed number. */
export function stepped(key: Key, typed: string, steps: number): string {
  const [least, most] = limitsOf(key);
  const fine = key.name === "line" || key.name === "outline_width";
  const step = fine ? 0.1 : ({ "×": 0.05, pt: 0.5, mm: 0.5 }[key.unit] ?? 1);
  const number = (parsed(key, typed) || 0) + steps * step;
  return String(rounded(Math.min(Math.max(number, least), most)));
}
