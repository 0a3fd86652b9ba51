// An icon, a picture or a count: the same on every card, or taken from a column.

import { useState } from "preact/hooks";
import { tr } from "../../../core/messages";
import { thumbnailAddress } from "../../../ui/Choices";
import { IconPicker } from "../../../ui/IconPicker";
import { PicturePicker } from "../../../ui/PicturePicker";
import { columns } from "../selection";
import type { Column } from "../types";
import { WordsBox } from "./Boxes";
import { Menu } from "./Choosers";
import { fieldName, loneField, mixedWord } from "./offered";
import type { Field } from "./types";
import { textOf } from "./values";

interface SourceProps {
  field: Field;
  /** The placeholder that suits a column, if the column suits at all. */
  placeholder: (column: Column) => string | null;
  onSame: () => void;
}

function Source({ field, placeholder, onSame }: SourceProps) {
  const value = textOf(field.value);
  const from = (column: string) => tr("From {column}", { column });
  const options = columns.value.flatMap((column) => {
    const suited = placeholder(column);
    return suited ? [{ value: suited, label: from(column.heading) }] : [];
  });
  const isByCard = value.includes("{");
  if (!options.length && !isByCard) return null;
  return (
    <Menu
      label={tr("Where {name} comes from", { name: field.label })}
      value={isByCard ? value : ""}
      options={[{ value: "", label: tr("Not from a column") }, ...options]}
      otherwise={from(fieldName(loneField(value) ?? value))}
      onPick={(picked) => (picked ? field.set(picked) : onSame())}
    />
  );
}

function iconOf({ field, kind, values }: Column): string | null {
  if (kind === "icon") return `{${field}}`;
  return kind === "words" && values.length ? `{${field}.emblem}` : null;
}

const ofKind = (kind: Column["kind"]) => (column: Column) =>
  column.kind === kind ? `{${column.field}}` : null;

export function ArtControl({ field }: { field: Field }) {
  const [isOpen, setOpen] = useState(false);
  const kind = field.key.control === "icon" ? "icon" : "picture";
  const Picker = kind === "icon" ? IconPicker : PicturePicker;
  const value = textOf(field.value);
  const name = value.replace(/^.*[:/]/, "") || tr("Choose…");
  return (
    <div class="key-stack">
      {!value.includes("{") && (
        <button type="button" class="key-opener key-art" onClick={() => setOpen(true)}>
          <span class="unseen">{field.label}: </span>
          {value && value !== "none" && <img src={thumbnailAddress(kind, value)} alt="" />}
          <span>{field.mixed ? mixedWord() : name}</span>
        </button>
      )}
      <Source
        field={field}
        placeholder={kind === "icon" ? iconOf : ofKind("picture")}
        onSame={() => setOpen(true)}
      />
      {isOpen && (
        <Picker
          chosen={value}
          onPick={field.set}
          onClear={field.key.required ? undefined : () => field.set(null)}
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}

export function CountControl({ field }: { field: Field }) {
  return (
    <div class="key-stack">
      {!textOf(field.value).includes("{") && <WordsBox field={field} />}
      <Source field={field} placeholder={ofKind("number")} onSame={() => field.set(null)} />
    </div>
  );
}
