// "Show only if Type is Spell", with the values that the cards have and a count of those cards.

import { Plus, X } from "lucide-preact";
import { Fragment } from "preact";
import { useEffect, useState } from "preact/hooks";
import { request } from "../../../core/api";
import { game, gameAddress } from "../../../core/game";
import { tr, trIn, trN } from "../../../core/messages";
import { Button } from "../../../ui/Button";
import { columns, designed } from "../selection";
import type { Written } from "../types";
import { Chips, columnOptions, Menu, type Option } from "./Choosers";
import {
  type Condition,
  isDenial,
  readCondition,
  type Test,
  takesOne,
  takesSeveral,
  tidied,
  type Verb,
  type WrittenCondition,
  writeCondition,
} from "./conditions";
import { fieldName, loneField } from "./offered";
import { asWritten, isSame, replaced, without } from "./values";

const LONGEST_VALUE = 40;

interface Tally {
  holds: number | null;
  total: number;
  values: Record<string, [value: string, cards: number][]>;
}

interface Props {
  when: Written | undefined;
  unless: Written | undefined;
  save: (keys: WrittenCondition) => void;
}

function verbNames(): Record<Verb, string> {
  return {
    is: trIn("condition", "is"),
    isNot: trIn("condition", "is not"),
    oneOf: trIn("condition", "is one of"),
    noneOf: trIn("condition", "is none of"),
    filled: trIn("condition", "is filled"),
    blank: trIn("condition", "is blank"),
    yes: trIn("condition", "is filled, and not 0 or no"),
    no: trIn("condition", "is blank, 0 or no"),
  };
}

function useTally(condition: object, isWanted: boolean): Tally | null {
  const [tally, setTally] = useState<Tally | null>(null);
  const body = { ...designed(), condition };
  useEffect(() => {
    if (!isWanted) return;
    const stop = new AbortController();
    request<Tally>(gameAddress("/panel/tally"), body, stop.signal).then(setTally, () => {});
    return () => stop.abort();
  }, [JSON.stringify(body), game.value?.version]);
  return isWanted ? tally : null;
}

export function ConditionEditor({ when = null, unless = null, save }: Props) {
  const written = { if: when, unless };
  // As it was last set here. The template keeps neither the order of its tests, nor "one of" one value.
  const [own, setOwn] = useState<Condition | null>(null);
  const isOwn = own && isSame(asWritten(writeCondition(own)), written);
  const condition = isOwn ? own : readCondition(when, unless);
  const { tests, exceptions } = condition;
  const tally = useTally(written, Boolean(when || unless));

  function change(changed: Condition) {
    const keys = writeCondition(tidied(changed));
    if (!keys) return;
    setOwn(tidied(changed));
    save(keys);
  }

  /** `into` gives the whole condition with another such list. */
  const rows = (list: Test[], into: (list: Test[]) => Condition) =>
    list.map((test, index) => {
      const changed = (to: Test) => into(replaced(list, index, to));
      return (
        <TestRow
          key={index}
          test={test}
          values={tally?.values[test.field]}
          allows={(to) => (list === tests || !isDenial(to)) && !!writeCondition(changed(to))}
          onChange={(to) => change(changed(to))}
          onRemove={() => change(into(without(list, index)))}
        />
      );
    });

  const untested = columns.value.filter(({ field }) => !tests.some((t) => t.field === field));
  const next =
    untested.find(({ kind, values }) => kind === "words" && values.length) ?? untested[0];
  const add = () => next && change({ ...condition, tests: [...tests, testOf(next.field, "is")] });

  return (
    <div class="key-stack">
      {tests.length > 0 && <span class="key-name">{trIn("panel", "Show only if")}</span>}
      {rows(tests, (list) => ({ tests: list, exceptions }))}
      {exceptions.map((together, index) => (
        <Fragment key={index}>
          <span class="key-name">{tr("Hide it if all of these hold")}</span>
          {rows(together, (list) => ({ tests, exceptions: replaced(exceptions, index, list) }))}
        </Fragment>
      ))}
      {next && (
        <Button icon={Plus} kind="quiet" onClick={add}>
          {tests.length ? tr("And only if…") : tr("Show only if…")}
        </Button>
      )}
      {tally && tally.holds !== null && (
        <p class={tally.holds ? "key-note" : "key-note warning"} role="status">
          {trN(
            "Lets it show on {holds} of {count} card.",
            "Lets it show on {holds} of {count} cards.",
            tally.total,
            {
              holds: tally.holds,
            },
          )}
        </p>
      )}
    </div>
  );
}

/** A new test starts from this card's cell. A column of long texts is tested for being filled. */
function testOf(field: string, verb: Verb): Test {
  if (!takesOne(verb) && !takesSeveral(verb)) return { field, verb, values: [] };
  const column = columns.value.find((each) => each.field === field);
  const value = column?.sample.trim() || column?.values[0];
  const isOfAFew = value && column?.kind !== "text" && column?.kind !== "picture";
  return isOfAFew ? { field, verb, values: [value] } : { field, verb: "filled", values: [] };
}

interface RowProps {
  test: Test;
  values: Tally["values"][string] | undefined;
  allows: (test: Test) => boolean;
  onChange: (test: Test) => void;
  onRemove: () => void;
}

function valueName(value: string): string {
  const field = loneField(value);
  if (field) return fieldName(field);
  if (value.length > LONGEST_VALUE) return `${value.slice(0, LONGEST_VALUE)}…`;
  return value || tr("(blank)");
}

function TestRow({ test, values = [], allows, onChange, onRemove }: RowProps) {
  const counts = new Map(values);
  const listed = [...new Set([...counts.keys(), ...test.values])];
  listed.sort(new Intl.Collator(undefined, { numeric: true }).compare);
  const options: Option[] = listed.map((value) => ({
    value,
    label: counts.has(value) ? `${valueName(value)} (${counts.get(value)})` : valueName(value),
  }));

  function withVerb(verb: Verb): Test {
    const kept = test.values.length ? test.values : [values[0]?.[0] ?? ""];
    if (takesOne(verb)) return { ...test, verb, values: kept.slice(0, 1) };
    return { ...test, verb, values: takesSeveral(verb) ? kept : [] };
  }

  const verbs = (Object.entries(verbNames()) as [Verb, string][]).map(([value, label]) => ({
    value,
    label,
    disabled: !allows(withVerb(value)),
  }));
  const fields = columnOptions().map((option) => ({
    ...option,
    disabled: !allows(testOf(option.value, test.verb)),
  }));
  return (
    <div class="key-test">
      <Menu
        label={trIn("condition", "Column")}
        value={test.field}
        otherwise={fieldName(test.field)}
        options={fields}
        onPick={(field) => onChange(testOf(field, test.verb))}
      />
      <Menu
        label={trIn("condition", "Test")}
        value={test.verb}
        options={verbs}
        onPick={(verb) => onChange(withVerb(verb as Verb))}
      />
      <Button icon={X} label={tr("Remove this test")} onClick={onRemove} />
      {takesOne(test.verb) && (
        <Menu
          label={trIn("condition", "Value")}
          value={test.values[0] ?? ""}
          options={options}
          onPick={(value) => onChange({ ...test, values: [value] })}
        />
      )}
      {takesSeveral(test.verb) && (
        <Chips
          label={trIn("condition", "Value")}
          options={options}
          chosen={test.values}
          onChange={(chosen) => chosen.length && onChange({ ...test, values: chosen })}
        />
      )}
    </div>
  );
}
