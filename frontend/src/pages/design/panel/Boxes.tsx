// The boxes that a number or a few words are typed in.

import { tr } from "../../../core/messages";
import { useDraft } from "./draft";
import { readNumber, shownNumber, stepped } from "./numbers";
import { mixedWord } from "./offered";
import type { Field } from "./types";
import { textOf } from "./values";

interface Props {
  field: Field;
  saved: string;
  save: (typed: string) => Promise<boolean>;
  prefix?: string;
  unit?: string;
  /** What it shows while it is empty. */
  blank?: string;
  step?: (typed: string, steps: number) => string;
}

export function Box({ field, saved, save, prefix, unit, blank, step }: Props) {
  const draft = useDraft(saved, save);

  function onKeyDown(event: KeyboardEvent) {
    const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (event.isComposing) return;
    if (event.key === "Enter") void draft.send();
    if (event.key === "Escape") {
      draft.discard();
      field.complain(null);
    }
    if (step && way) {
      event.preventDefault();
      draft.type(step(draft.text, event.shiftKey ? way * 10 : way));
    }
  }

  return (
    <label class="key-box">
      {prefix && <span aria-hidden="true">{prefix}</span>}
      <input
        type="text"
        inputMode={step ? "decimal" : undefined}
        autocomplete="off"
        aria-label={field.label}
        aria-invalid={draft.isRefused}
        placeholder={field.mixed ? mixedWord() : blank}
        value={draft.text}
        onInput={(event) => draft.type(event.currentTarget.value)}
        onFocus={(event) => {
          draft.focus();
          if (step) event.currentTarget.select();
        }}
        onBlur={draft.blur}
        onKeyDown={onKeyDown}
      />
      {unit && <span aria-hidden="true">{unit}</span>}
    </label>
  );
}

export function NumberBox({ field, prefix }: { field: Field; prefix?: string }) {
  const { key } = field;

  async function save(typed: string) {
    if (!typed.trim() && !key.required) return field.set(null);
    const reading = readNumber(key, typed);
    if (reading.wrong === undefined) return field.set(reading.value);
    field.complain(reading.wrong);
    return false;
  }

  return (
    <Box
      field={field}
      saved={shownNumber(key, field.value)}
      save={save}
      prefix={prefix}
      blank={key.required ? "" : tr("Auto")}
      unit={key.control === "share" ? "%" : key.unit}
      step={(typed, steps) => stepped(key, typed, steps)}
    />
  );
}

export function WordsBox({ field }: { field: Field }) {
  const save = (typed: string) => field.set(typed || (field.key.required ? "" : null));
  return <Box field={field} saved={textOf(field.value)} save={save} />;
}

export function SpanBox({ field }: { field: Field }) {
  const saved = Array.isArray(field.value) ? field.value.join("-") : textOf(field.value);
  return <Box field={field} saved={saved} save={field.set} />;
}

/** A percentage, with a slider that saves when it is let go. */
export function ShareControl({ field }: { field: Field }) {
  const draft = useDraft(shownNumber(field.key, field.value), (typed) => field.set(`${typed}%`));
  return (
    <div class="key-pair">
      <input
        type="range"
        aria-label={field.label}
        max={(field.key.most ?? 1) * 100}
        value={draft.text}
        onInput={(event) => draft.type(event.currentTarget.value)}
        onPointerUp={draft.send}
        onBlur={draft.blur}
      />
      <NumberBox field={{ ...field, value: draft.text ? `${draft.text}%` : null }} />
    </div>
  );
}
