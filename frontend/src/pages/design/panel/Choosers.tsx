// The controls for a key that has a few possible values.

import {
  AlignCenter,
  AlignLeft,
  AlignRight,
  AlignVerticalJustifyCenter,
  AlignVerticalJustifyEnd,
  AlignVerticalJustifyStart,
  ArrowRightLeft,
  type LucideIcon,
} from "lucide-preact";
import { tr, trIn } from "../../../core/messages";
import { Button } from "../../../ui/Button";
import { columns, design } from "../selection";
import { Box } from "./Boxes";
import { fieldName, loneField, mixedWord, offered } from "./offered";
import type { Field } from "./types";
import { isOn, listOf, textOf } from "./values";

export interface Option {
  value: string;
  label: string;
  disabled?: boolean;
}

const ICONS: Record<string, LucideIcon> = {
  left: AlignLeft,
  center: AlignCenter,
  right: AlignRight,
  top: AlignVerticalJustifyStart,
  middle: AlignVerticalJustifyCenter,
  bottom: AlignVerticalJustifyEnd,
};

const FROM_THE_LEFT: Record<string, string> = { left: "start", right: "end" };

interface MenuProps {
  label: string;
  value: string;
  options: Option[];
  onPick: (value: string) => void;
  /** The name of a value that is none of the options. */
  otherwise?: string;
}

export function Menu({ label, value, options, onPick, otherwise }: MenuProps) {
  const isListed = options.some((option) => option.value === value);
  const all = isListed ? options : [{ value, label: otherwise ?? value }, ...options];
  return (
    <select
      aria-label={label}
      value={value}
      onChange={(event) => {
        const picked = event.currentTarget.value;
        event.currentTarget.value = value; // it shows the new one only once that is taken
        onPick(picked);
      }}
    >
      {all.map((option) => (
        <option key={option.value} value={option.value} disabled={option.disabled}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

function FieldMenu({ field, options, none }: { field: Field; options: Option[]; none?: string }) {
  const value = textOf(field.value);
  const canBeBlank = !field.key.required && !field.key.default && !field.mixed;
  const blank = canBeBlank ? [{ value: "", label: none ?? "–" }] : [];
  return (
    <Menu
      label={field.label}
      value={value}
      options={[...blank, ...options]}
      otherwise={field.mixed ? mixedWord() : fieldName(loneField(value) ?? value)}
      onPick={(picked) => field.set(picked || null)}
    />
  );
}

const named = (names: string[] = []) => names.map((name) => ({ value: name, label: name }));

export function columnOptions(): Option[] {
  return columns.value.map((column) => ({ value: column.field, label: column.heading }));
}

export function ChoiceControl({ field }: { field: Field }) {
  const { choices } = field.key;
  const pictured = choices.filter((choice) => choice.value in ICONS);
  if (pictured.length < 3) return <FieldMenu field={field} options={choices} />;
  const followsWriting = choices.some(({ value }) => value === "start");
  const written = textOf(field.value);
  const side =
    Object.keys(FROM_THE_LEFT).find((each) => FROM_THE_LEFT[each] === written) ?? written;
  const swaps = side !== written;
  return (
    <div class="key-buttons">
      {pictured.map(({ value, label }) => (
        <Button
          key={value}
          icon={ICONS[value]}
          label={label}
          pressed={side === value}
          onClick={() => field.set(value)}
        />
      ))}
      {followsWriting && (
        <Button
          icon={ArrowRightLeft}
          label={tr("Swap sides in a language that reads from the right")}
          pressed={swaps}
          disabled={!(side in FROM_THE_LEFT)}
          onClick={() => field.set(swaps ? side : (FROM_THE_LEFT[side] ?? side))}
        />
      )}
    </div>
  );
}

export function FlagControl({ field }: { field: Field }) {
  return (
    <label class="key-flag">
      <input
        type="checkbox"
        checked={isOn(field.value)}
        indeterminate={field.mixed}
        onChange={(event) => field.set(event.currentTarget.checked)}
      />
      {field.label}
    </label>
  );
}

export function StyleControl({ field }: { field: Field }) {
  return <FieldMenu field={field} options={named(design.value?.styles)} />;
}

export function TemplateControl({ field }: { field: Field }) {
  return <FieldMenu field={field} options={named(offered.value?.templates)} />;
}

export function ColumnControl({ field }: { field: Field }) {
  return <FieldMenu field={field} options={columnOptions()} />;
}

export function JoinControl({ field }: { field: Field }) {
  const options = [
    { value: "\n", label: tr("A new line") },
    { value: " ", label: tr("A space") },
    { value: ", ", label: tr("A comma") },
    { value: " · ", label: tr("A dot") },
    { value: " — ", label: tr("A dash") },
    { value: "", label: trIn("between parts", "Nothing") },
  ];
  const value = textOf(field.value);
  const isListed = options.some((option) => option.value === value);
  return (
    <div class="key-pair">
      <Menu
        label={field.label}
        value={value}
        options={[...options, { value: isListed ? " / " : value, label: tr("Other…") }]}
        onPick={field.set}
      />
      {!isListed && <Box field={field} saved={value} save={field.set} />}
    </div>
  );
}

export function FocusControl({ field }: { field: Field }) {
  const options = [
    { value: "top", label: trIn("panel", "Top") },
    { value: "center", label: trIn("panel", "Middle") },
    { value: "bottom", label: trIn("panel", "Bottom") },
    { value: "left", label: trIn("panel", "Left") },
    { value: "right", label: trIn("panel", "Right") },
  ];
  const value = textOf(field.value);
  const isPoint = /\d/.test(value) && !loneField(value);
  const point = { value: isPoint ? value : "50 30", label: tr("A point (% across, % down)") };
  return (
    <div class="key-stack">
      <FieldMenu field={field} options={[...options, point]} />
      {isPoint && <Box field={field} saved={value} save={field.set} />}
    </div>
  );
}

interface ChipsProps {
  label: string;
  options: Option[];
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

/** Any number of some values. */
export function Chips({ label, options, chosen, onChange }: ChipsProps) {
  const unlisted = chosen.filter((value) => !options.some((option) => option.value === value));
  const toggle = (value: string) =>
    onChange(chosen.includes(value) ? chosen.filter((each) => each !== value) : [...chosen, value]);
  return (
    <fieldset class="key-chips" aria-label={label}>
      {[...options, ...named(unlisted)].map((option) => (
        <button
          key={option.value}
          type="button"
          aria-pressed={chosen.includes(option.value)}
          onClick={() => toggle(option.value)}
        >
          {option.label}
        </button>
      ))}
    </fieldset>
  );
}

export function ChoicesControl({ field }: { field: Field }) {
  return (
    <Chips
      label={field.label}
      options={field.key.choices}
      chosen={listOf(field.value).map(textOf)}
      onChange={(chosen) => field.set(chosen.length ? chosen : null)}
    />
  );
}

export function FeaturesControl({ field }: { field: Field }) {
  const { choices } = field.key;
  const words: string[] = textOf(field.value).match(/[^\s,]+/g) ?? [];
  const on = choices.filter(
    ({ value, tags }) => words.includes(value) || tags.every((tag) => words.includes(tag)),
  );
  const known = on.flatMap(({ value, tags }) => [value, ...tags]);
  const codes = words.filter((word) => !known.includes(word));
  const names = on.map(({ value }) => value);
  const label = tr("Other OpenType features");
  return (
    <div class="key-stack">
      <Chips
        label={field.label}
        options={choices}
        chosen={names}
        onChange={(chosen) => field.set([...chosen, ...codes])}
      />
      <Box
        field={{ ...field, label }}
        prefix={label}
        saved={codes.join(" ")}
        save={(typed) => field.set([...names, ...(typed.match(/[^\s,]+/g) ?? [])])}
      />
    </div>
  );
}
