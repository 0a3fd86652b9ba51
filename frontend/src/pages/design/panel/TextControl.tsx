// A text, with a box for each of its languages, and a text that is made of parts.

import { ArrowUp, Languages, ListPlus, Plus, X } from "lucide-preact";
import { game } from "../../../core/game";
import { tr, trIn } from "../../../core/messages";
import { Button } from "../../../ui/Button";
import type { Value, Written } from "../types";
import { JoinControl } from "./Choosers";
import { ConditionEditor } from "./ConditionEditor";
import { partOf } from "./fields";
import { offered } from "./offered";
import { TextBox } from "./TextBox";
import type { Field } from "./types";
import {
  isMapping,
  type Keys,
  listOf,
  type Mapping,
  replaced,
  textOf,
  withKeys,
  without,
} from "./values";

function languageName(code: string): string {
  try {
    const names = new Intl.DisplayNames([document.documentElement.lang || "en"], {
      type: "language",
    });
    return names.of(code) ?? code;
  } catch {
    return code; // it is no language's code
  }
}

export function TextControl({ field }: { field: Field }) {
  const { value } = field;
  const ofGame = offered.value?.languages ?? [];
  const isTranslated = isMapping(value) && Object.values(value).some((side) => side !== null);
  if (!isTranslated) {
    const languages = ofGame.length > 1 ? ofGame : (game.value?.languages ?? []);
    const each = Object.fromEntries(languages.map((code) => [code, textOf(value)]));
    const label = tr("Write it in each language");
    return (
      <TextBox field={field}>
        {!field.mixed && <Button icon={Languages} label={label} onClick={() => field.set(each)} />}
      </TextBox>
    );
  }
  const codes = [...new Set([...Object.keys(value), ...ofGame])];
  return (
    <div class="key-stack">
      {codes.map((code) => {
        const name = languageName(code);
        const part = { label: `${field.label} (${name})`, value: value[code] };
        return (
          <div key={code}>
            <span class="key-name">{name}</span>
            <TextBox field={partOf(field, part, (text) => ({ ...value, [code]: text }) as Value)}>
              <Button
                icon={Languages}
                label={tr("Use the {language} text in every language", { language: name })}
                onClick={() => field.set(textOf(value[code]))}
              />
            </TextBox>
          </div>
        );
      })}
    </div>
  );
}

const keysOfPart = (part: Written): Mapping =>
  isMapping(part) && ("text" in part || "parts" in part) ? part : { text: part };

/** A part that has only a text is written as that text. */
function briefly(keys: Mapping): Written {
  const { text, ...others } = keys;
  if (!Object.keys(others).length) return text ?? "";
  return "parts" in others ? keys : { text: text ?? "", ...others };
}

export function PartsControl({ field }: { field: Field }) {
  const parts = listOf(field.value);
  const set = (changed: Written[]) => field.set(changed as Value);
  return (
    <div class="key-stack">
      {parts.map((part, index) => {
        const label = tr("Part {number}", { number: index + 1 });
        const swapped = replaced(replaced(parts, index, parts[index - 1] ?? null), index - 1, part);
        const own = partOf(field, { label, value: part }, (to) =>
          replaced(parts, index, to as Written),
        );
        return (
          <fieldset class="key-part" aria-label={label} key={index}>
            <div class="key-item">
              <span class="key-name spacer">{label}</span>
              <Button
                icon={ArrowUp}
                label={tr("Move up")}
                disabled={!index}
                onClick={() => set(swapped)}
              />
              <Button
                icon={X}
                label={tr("Remove {name}", { name: label })}
                onClick={() => set(without(parts, index))}
              />
            </div>
            <Part field={own} />
          </fieldset>
        );
      })}
      <Button icon={Plus} kind="quiet" onClick={() => set([...parts, ""])}>
        {tr("Add a part")}
      </Button>
    </div>
  );
}

function Part({ field }: { field: Field }) {
  const keys = keysOfPart(field.value);
  const change = (changes: Keys) => field.set(briefly(withKeys(keys, changes)) as Value);
  const inner = (name: string, label: string, fallback: Written = null): Field => ({
    ...field,
    label,
    value: keys[name] ?? fallback,
    set: (value) => change({ [name]: value }),
  });
  const divide = () => change({ text: null, parts: [(keys.text ?? "") as Value, ""], join: " " });
  return (
    <>
      {"parts" in keys ? (
        <>
          <PartsControl field={inner("parts", field.label)} />
          <JoinControl field={inner("join", trIn("panel", "Between the parts"), "\n")} />
        </>
      ) : (
        <TextControl field={inner("text", field.label)} />
      )}
      <details open={Boolean(keys.if || keys.unless) || undefined}>
        <summary>{trIn("panel", "More")}</summary>
        <ConditionEditor when={keys.if} unless={keys.unless} save={change} />
        {!("parts" in keys) && (
          <Button icon={ListPlus} kind="quiet" onClick={divide}>
            {tr("Divide it into parts")}
          </Button>
        )}
      </details>
    </>
  );
}
