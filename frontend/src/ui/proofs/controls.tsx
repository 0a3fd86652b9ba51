// Labelled controls, for a column of settings.

import type { LucideIcon } from "lucide-preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import "./proofs.css";

export interface Option {
  id: string;
  name: string;
  disabled?: boolean;
  icon?: LucideIcon;
}

interface Control<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
  disabled?: boolean;
  hint?: string;
}

export function Pick(props: Control<string> & { options: Option[]; isBare?: boolean }) {
  const id = useId();
  const select = (
    <select
      id={id}
      aria-label={props.isBare ? props.label : undefined}
      value={props.value}
      disabled={props.disabled}
      onChange={(event) => props.onChange(event.currentTarget.value)}
    >
      {props.options.map((option) => (
        <option key={option.id} value={option.id} disabled={option.disabled}>
          {option.name}
        </option>
      ))}
    </select>
  );
  if (props.isBare) return select;
  return (
    <div class="proof-setting">
      <label for={id}>{props.label}</label>
      {select}
      {props.hint && <small>{props.hint}</small>}
    </div>
  );
}

export function Tick({ label, value, onChange, disabled, hint }: Control<boolean>) {
  return (
    <label class="proof-tick">
      <input
        type="checkbox"
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}

interface Range {
  min: number;
  max: number;
  unit?: string;
  isWhole?: boolean;
  placeholder?: string;
}

/** It gives null when emptied, and brings any other number into its range. */
export function Amount(props: Control<number | null> & Range) {
  const { value, min, max } = props;
  const id = useId();
  const [typed, setTyped] = useState(String(value ?? ""));
  useEffect(() => setTyped(String(value ?? "")), [value]);

  function commit(input: HTMLInputElement) {
    const number = props.isWhole ? Math.round(input.valueAsNumber) : input.valueAsNumber;
    const next = Number.isNaN(number) ? null : Math.min(Math.max(number, min), max);
    setTyped(String(next ?? value ?? ""));
    props.onChange(next);
  }

  const box = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (typed === String(value ?? "")) return;
    const keep = () => box.current && commit(box.current);
    addEventListener("pagehide", keep);
    return () => removeEventListener("pagehide", keep);
  });

  return (
    <div class="proof-setting">
      <label for={id}>{props.label}</label>
      <span class="proof-amount">
        <input
          ref={box}
          id={id}
          type="number"
          {...{ min, max }}
          step={props.isWhole ? 1 : "any"}
          value={typed}
          placeholder={props.placeholder}
          disabled={props.disabled}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onChange={(event) => commit(event.currentTarget)}
        />
        {props.unit}
      </span>
      {props.hint && <small>{props.hint}</small>}
    </div>
  );
}

export function Words(props: Control<string> & { placeholder?: string; most: number }) {
  const id = useId();
  return (
    <div class="proof-setting">
      <label for={id}>{props.label}</label>
      <input
        id={id}
        value={props.value}
        maxLength={props.most}
        placeholder={props.placeholder}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
      {props.hint && <small>{props.hint}</small>}
    </div>
  );
}

export function Segments({
  label,
  value,
  onChange,
  options,
}: Control<string> & { options: Option[] }) {
  return (
    <fieldset class="proof-segments" aria-label={label}>
      {options.map(({ id, name, icon: Icon }) => (
        <button
          key={id}
          type="button"
          class="button"
          aria-pressed={id === value}
          onClick={() => onChange(id)}
        >
          {Icon && <Icon size={16} aria-hidden="true" />}
          {name}
        </button>
      ))}
    </fieldset>
  );
}
