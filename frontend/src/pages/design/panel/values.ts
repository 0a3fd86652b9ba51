// Read and change the keys of an element as they are written.

import type { Value, Written } from "../types";

export type Mapping = Record<string, Written>;
export type Keys = Record<string, Value | null>;

export function isMapping(value: unknown): value is Mapping {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** pnp reads every scalar of a template as text. */
export function asWritten(value: unknown): Written {
  if (value === null || value === undefined) return null;
  if (Array.isArray(value)) return value.map(asWritten);
  if (typeof value !== "object") return String(value);
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, asWritten(each)]));
}

export function textOf(value: Written | undefined): string {
  if (typeof value === "string") return value;
  if (Array.isArray(value)) return value.map(textOf).join(" ");
  // `text: {title}` without its quotes is a mapping with one empty key.
  const [name, inner] = Object.entries(value ?? {})[0] ?? [];
  return name !== undefined && inner === null ? `{${name}}` : textOf(inner ?? "");
}

export function listOf(value: Written | undefined): Written[] {
  if (Array.isArray(value)) return value;
  return value === null || value === undefined || value === "" ? [] : [value];
}

export function isOn(value: Written | undefined): boolean {
  return /^(true|yes|on|1|t|y)$/i.test(textOf(value));
}

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one ?? null) === JSON.stringify(other ?? null);
}

/** The keys of a shadow, a mask or a panel, however briefly it is written. Null if there is none. */
export function spelledOut(name: string, value: Written | undefined): Mapping | null {
  if (isMapping(value)) return value;
  if (name === "mask" && value) return { shape: value };
  return isOn(value) ? {} : null;
}

/** The keys of the mapping that `path` leads to. */
export function mappingAt(keys: Mapping, path: string[]): Mapping {
  const [name, ...rest] = path;
  return name === undefined ? keys : mappingAt(spelledOut(name, keys[name]) ?? {}, rest);
}

/** Null removes a key, and `panel.fill` is a key of `panel`. */
export function withKeys(written: Mapping, keys: Keys): Mapping {
  const changed = { ...written };
  for (const [path, value] of Object.entries(keys)) {
    const [name = "", ...rest] = path.split(".");
    if (rest.length)
      changed[name] = withKeys(mappingAt(changed, [name]), { [rest.join(".")]: value });
    else if (value === null) delete changed[name];
    else changed[name] = asWritten(value);
  }
  return changed;
}

/** Address some keys of the mapping at `path`. One that is written briefly is written out first. */
export function keysAt(written: Mapping, path: string[], keys: Keys): Keys {
  const [name, ...rest] = path;
  if (name === undefined) return keys;
  const holder = mappingAt(written, [name]);
  const inner = keysAt(holder, rest, keys);
  if (!isMapping(written[name])) return { [name]: withKeys(holder, inner) as Value };
  return Object.fromEntries(Object.entries(inner).map(([key, value]) => [`${name}.${key}`, value]));
}

export function replaced<T>(items: T[], index: number, item: T): T[] {
  return items.map((each, at) => (at === index ? item : each));
}

export function without<T>(items: T[], index: number): T[] {
  return items.filter((_, at) => at !== index);
}
