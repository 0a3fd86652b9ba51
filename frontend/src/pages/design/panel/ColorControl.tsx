// Choose a colour by sight.

import { useState } from "preact/hooks";
import { tr } from "../../../core/messages";
import { WordsBox } from "./Boxes";
import type { Option } from "./Choosers";
import { fieldName, loneField, mixedWord, offered } from "./offered";
import { Popover } from "./Popover";
import type { Field } from "./types";
import { textOf } from "./values";

const SHADE = / (\d{1,3}%|readable|deep|contrast)$/;
const NONE = ["", "none", "transparent"];

/** As `#rrggbb` on this card, or blank for none. */
export function lookOf(color: string): string {
  const looks = offered.value?.colors.looks ?? {};
  if (Object.hasOwn(looks, color)) return looks[color] ?? "";
  return /^#[0-9a-f]{6}$/i.test(color) ? color : "";
}

function shades(): Option[] {
  return [
    { value: "15%", label: tr("Pale") },
    { value: "50%", label: tr("Light") },
    { value: "readable", label: tr("Dark enough to read") },
    { value: "deep", label: tr("Deep") },
    { value: "contrast", label: tr("Black or white, to read on it") },
  ];
}

function colorName(color: string): string {
  if (NONE.includes(color)) return tr("No colour");
  const base = color.replace(SHADE, "");
  const shade = SHADE.exec(color)?.[1];
  const field = loneField(base);
  const byCard = offered.value?.colors.by_card.find(({ value }) => value === base)?.label;
  const name = byCard ?? (field ? fieldName(field) : base);
  const shadeName = shades().find(({ value }) => value === shade)?.label ?? shade;
  return shadeName ? `${name} · ${shadeName}` : name;
}

function Swatch({ color }: { color: string }) {
  const look = lookOf(color);
  return (
    <span
      class={look ? "key-swatch" : "key-swatch none"}
      style={look ? { background: look } : {}}
    />
  );
}

/** `none` is what stands for no colour here. Letters and icons always have one. */
export function ColorControl({ field, none = "none" }: { field: Field; none?: string }) {
  const color = textOf(field.value);
  const isInk = field.key.name === "color";
  const name = isInk && !color ? tr("Its own colour") : colorName(color);
  const face = (
    <>
      <Swatch color={color} />
      <span title={name}>{field.mixed ? mixedWord() : name}</span>
    </>
  );
  return (
    <Popover label={field.label} face={face}>
      {() => <Palette field={field} none={isInk ? undefined : none} />}
    </Popover>
  );
}

function Palette({ field, none }: { field: Field; none?: string }) {
  const colors = offered.value?.colors;
  const color = textOf(field.value);
  const base = color.replace(SHADE, "");
  // They stay where they are while it is open, though each choice changes what is in use.
  const [used] = useState(colors?.used ?? []);
  const ofShades = shades().map(({ value }) => `${base} ${value}`);

  const swatches = (title: string, choices: string[] = []) =>
    choices.length > 0 && (
      <fieldset class="key-swatches">
        <legend>{title}</legend>
        {choices.map((choice) => (
          <button
            key={choice}
            type="button"
            title={colorName(choice)}
            aria-label={colorName(choice)}
            aria-pressed={choice.toLowerCase() === color.toLowerCase()}
            onClick={() => field.set(choice)}
          >
            <Swatch color={choice} />
          </button>
        ))}
      </fieldset>
    );

  return (
    <>
      {swatches(tr("The theme's colours"), colors?.theme)}
      {swatches(tr("In this design"), used)}
      {swatches(tr("Everyday colours"), [...(colors?.everyday ?? []), ...(none ? [none] : [])])}
      <div class="key-pair">
        <input
          type="color"
          aria-label={tr("Any colour")}
          title={tr("Any colour")}
          value={lookOf(color) || "#ffffff"}
          onChange={(event) => field.set(event.currentTarget.value)}
        />
        <WordsBox
          field={{
            ...field,
            label: tr("A colour's name or code"),
            value: color.includes("{") ? lookOf(color) : color,
          }}
        />
      </div>
      {field.wrong && <p class="key-wrong">{field.wrong}</p>}
      <fieldset class="key-list">
        <legend>{tr("Different on each card")}</legend>
        {colors?.by_card.map(({ value, label }) => (
          <button
            key={value}
            type="button"
            aria-pressed={value === base}
            onClick={() => field.set(value)}
          >
            <Swatch color={value} />
            {label}
          </button>
        ))}
      </fieldset>
      {!NONE.includes(base) &&
        swatches(tr("Lighter and darker"), [base, ...ofShades].filter(lookOf))}
    </>
  );
}
