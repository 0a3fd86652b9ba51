// The controls for a key that holds several values.

import { Plus, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { tr, trIn } from "../../../core/messages";
import { Button } from "../../../ui/Button";
import type { Value, Written } from "../types";
import { NumberBox } from "./Boxes";
import { ColorControl, lookOf } from "./ColorControl";
import { Control } from "./Control";
import { partOf } from "./fields";
import type { Field } from "./types";
import { isMapping, listOf, replaced, textOf, without } from "./values";

const NEW_TRIANGLE = [
  [0, 0],
  [20, 0],
  [0, 20],
];
const MOST_COLORS = 16;

const numbered = (field: Field, index: number) => `${field.label} ${index + 1}`;

/** Numbers go back as numbers, so that they are written without quotes. */
function asNumbers(value: Written): Value {
  return Array.isArray(value) ? value.map(asNumbers) : Number(textOf(value));
}

export function boxNames(): [short: string, full: string][] {
  return [
    ["X", tr("From the left")],
    ["Y", tr("From the top")],
    [trIn("width, in one letter", "W"), trIn("panel", "Width")],
    [trIn("height, in one letter", "H"), trIn("panel", "Height")],
  ];
}

export function NumbersControl({
  field,
  names = boxNames(),
}: {
  field: Field;
  names?: string[][];
}) {
  const given = listOf(field.value);
  const numbers = field.key.inner.map((_, index) => asNumbers(given[index] ?? "0"));
  return (
    <div class="key-grid">
      {field.key.inner.map((key, index) => {
        const [short, full] = names[index] ?? [];
        const part = { key, label: `${field.label}: ${full}`, value: given[index] };
        const number = partOf(field, part, (value) => replaced(numbers, index, value));
        return <NumberBox key={full} field={number} prefix={short} />;
      })}
    </div>
  );
}

export function SidesControl({ field }: { field: Field }) {
  const given = listOf(field.value);
  const value = given.length
    ? [0, 1, 2, 3].map((side) => given[side % given.length] ?? null)
    : null;
  const names = [
    ["↑", trIn("panel", "Top")],
    ["→", trIn("panel", "Right")],
    ["↓", trIn("panel", "Bottom")],
    ["←", trIn("panel", "Left")],
  ];
  return <NumbersControl field={{ ...field, value }} names={names} />;
}

export function ListControl({ field }: { field: Field }) {
  const [key] = field.key.inner;
  const hasNumbers = key?.control === "numbers";
  const written = listOf(field.value);
  const items = (hasNumbers ? written.map(asNumbers) : written) as Value[];
  const fewest = hasNumbers ? NEW_TRIANGLE.length : Number(field.key.required);
  const longer =
    hasNumbers && !items.length ? NEW_TRIANGLE : [...items, hasNumbers ? items.at(-1) : ""];
  return (
    <div class="key-stack">
      {written.map((value, index) => {
        const part = { key, label: numbered(field, index), value };
        return (
          <div class="key-item" key={index}>
            <Control field={partOf(field, part, (item) => replaced(items, index, item))} />
            <Button
              icon={X}
              label={tr("Remove {name}", { name: part.label })}
              disabled={items.length <= fewest}
              onClick={() => field.set(without(items, index))}
            />
          </div>
        );
      })}
      <Button icon={Plus} kind="quiet" onClick={() => field.set(longer as Value)}>
        {trIn("to a list", "Add")}
      </Button>
    </div>
  );
}

/** `from` is the colour that a new gradient starts with. */
export function GradientControl({ field, from }: { field: Field; from?: string }) {
  const colors = listOf(field.value).map(textOf);
  const first = from && from !== "none" ? from : "{slot.accent}";
  const longer = colors.length
    ? [...colors, "white"]
    : [first, first === "white" ? "sky" : "white"];
  const blend = colors.map((color) => lookOf(color) || "transparent").join(", ");
  return (
    <div class="key-stack">
      {colors.length > 1 && (
        <div class="key-blend" style={{ background: `linear-gradient(to right, ${blend})` }} />
      )}
      {colors.map((value, index) => {
        const part = { label: numbered(field, index), value };
        const color = partOf(field, part, (item) => replaced<Value>(colors, index, item));
        return (
          <div class="key-item" key={index}>
            <ColorControl field={color} none="transparent" />
            <Button
              icon={X}
              label={tr("Remove {name}", { name: part.label })}
              onClick={() => field.set(colors.length > 2 ? without(colors, index) : null)}
            />
          </div>
        );
      })}
      {colors.length < MOST_COLORS && (
        <Button icon={Plus} kind="quiet" onClick={() => field.set(longer)}>
          {colors.length ? tr("Add a colour") : tr("Add a gradient")}
        </Button>
      )}
    </div>
  );
}

/** One place for each of the gradient's `count` colours. */
export function StopsControl({ field, count }: { field: Field; count: number }) {
  const even = (index: number) => `${Math.round((100 * index) / Math.max(count - 1, 1))}%`;
  const stops = Array.from({ length: count }, (_, at) =>
    textOf(listOf(field.value)[at] ?? even(at)),
  );
  return (
    <div class="key-grid">
      {stops.map((value, index) => {
        const part = { key: field.key.inner[0], label: numbered(field, index), value };
        const stop = partOf(field, part, (share) => replaced<Value>(stops, index, share));
        return <NumberBox key={index} field={stop} />;
      })}
    </div>
  );
}

/** Its names are the key's choices, or else any that the designer gives. */
export function MappingControl({ field }: { field: Field }) {
  const { choices, inner } = field.key;
  const given = isMapping(field.value) ? field.value : {};
  const [name, setName] = useState("");
  const names = choices.length
    ? choices
    : Object.keys(given).map((value) => ({ value, label: value }));

  function set(entry: string, value: Value | null) {
    const entries = Object.entries({ ...given, [entry]: value }).filter(
      ([, each]) => each !== null,
    );
    return field.set(entries.length ? (Object.fromEntries(entries) as Value) : null);
  }

  function add(event: Event) {
    event.preventDefault();
    if (name.trim() && !Object.hasOwn(given, name.trim())) void set(name.trim(), "");
    setName("");
  }

  return (
    <div class="key-stack">
      {names.map(({ value: entry, label }) => (
        <div class="key-item" key={entry}>
          <span class="key-name">{label}</span>
          <Control
            field={{
              ...field,
              key: inner[0] ?? field.key,
              label: `${field.label}: ${label}`,
              value: given[entry] ?? null,
              set: (value) => set(entry, value),
            }}
          />
          {!choices.length && (
            <Button
              icon={X}
              label={tr("Remove {name}", { name: label })}
              onClick={() => set(entry, null)}
            />
          )}
        </div>
      ))}
      {!choices.length && (
        <form class="key-item" onSubmit={add}>
          <input
            aria-label={tr("A new value's name")}
            placeholder={tr("A new value's name")}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
          <Button icon={Plus} type="submit" label={trIn("to a list", "Add")} />
        </form>
      )}
    </div>
  );
}
