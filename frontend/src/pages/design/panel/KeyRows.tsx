// A row for each key: its label, its control, where its value comes from, and what is wrong with it.

import { Link2, RotateCcw } from "lucide-preact";
import { useState } from "preact/hooks";
import { tr, trIn } from "../../../core/messages";
import { Button } from "../../../ui/Button";
import { design } from "../selection";
import type { DesignElement, Frame, Value, Written } from "../types";
import { NumberBox } from "./Boxes";
import { FlagControl } from "./Choosers";
import { ConditionEditor } from "./ConditionEditor";
import { Control } from "./Control";
import { change, place, type Target } from "./changes";
import { FontControl } from "./FontControl";
import { boxNames, GradientControl, StopsControl } from "./Lists";
import { hasAUse, together } from "./relations";
import type { Field, Key } from "./types";
import { asWritten, isOn, isSame, keysAt, listOf, mappingAt, spelledOut, textOf } from "./values";

const WIDE = ["text", "words", "parts", "list", "mapping", "choices", "features", "box", "sides"];
const UNLABELLED = ["flag", "keys", "condition"];
const SIDES_OF_A_FRAME = ["x", "y", "width", "height"] as const;
const WHEN_SWITCHED_ON: Record<string, Value> = {
  shadow: true,
  mask: { shape: "ellipse" },
  panel: { fill: "white" },
};

interface Props {
  target: Target;
  /** The way to the mapping that has these keys, such as `["panel", "shadow"]`. */
  path: string[];
}

export function usable(keys: Key[], { target, path }: Props): Key[] {
  const suits = (key: Key) => (element: DesignElement) =>
    hasAUse(key, mappingAt(element.keys, path), element, path);
  // The row of `if` has `unless` too.
  return keys.filter((key) => key.name !== "unless" && target.elements.every(suits(key)));
}

export function KeyRows({ keys, ...where }: Props & { keys: Key[] }) {
  return (
    <>
      {usable(keys, where).map((key) => (
        <KeyRow key={key.name} of={key} {...where} />
      ))}
    </>
  );
}

function fallbackOf(key: Key, element: DesignElement, path: string[]): Written {
  const { clip, focus } = element.keys;
  if (key.name === "fit" && (clip || focus)) return "fill";
  if (key.name === "valign" && key.default === null)
    return element.kind === "row" ? "middle" : "top";
  return asWritten((path.length ? undefined : element.inherited[key.name]) ?? key.default);
}

function KeyRow({ of: key, target, path }: Props & { of: Key }) {
  const [wrong, complain] = useState<string | null>(null);
  const { elements } = target;
  const owns = elements.map((element) => mappingAt(element.keys, path)[key.name] ?? null);
  const values = elements.map((element, at) => owns[at] ?? fallbackOf(key, element, path));
  const mixed = values.some((value) => !isSame(value, values[0]));
  const isOwn = owns.some((own) => own !== null);

  async function report(changing: Promise<string | null>) {
    const refusal = await changing;
    complain(refusal);
    return refusal === null;
  }

  const set = (value: Value | null) =>
    report(
      change(target, (element) => {
        const isAsWithout = value === false && !isOn(fallbackOf(key, element, path));
        const keys = mappingAt(element.keys, path);
        return keysAt(
          element.keys,
          path,
          together(key.name, isAsWithout ? null : value, keys, path),
        );
      }),
    );
  const value = mixed ? null : (values[0] ?? null);
  const field: Field = { key, label: key.label, value, mixed, wrong, set, complain };

  const inStyle = !path.length && elements.every((element) => key.name in element.inherited);
  const style = textOf(elements[0]?.keys.style);
  const fromStyle = tr("From the style “{style}”", { style });
  const reset = inStyle
    ? tr("Reset {name} to the style's", { name: key.label })
    : tr("Reset {name}", { name: key.label });
  const canReset = isOwn && !key.required && !["keys", "condition"].includes(key.control);
  const isWide = WIDE.includes(key.control) || (key.control === "gradient" && isOwn);
  const layout = isWide ? "wide" : "";
  return (
    <div
      class={`key-row ${UNLABELLED.includes(key.control) ? "bare" : layout} ${isOwn ? "" : "unset"}`}
      data-key={[...path, key.name].join(".")}
    >
      {!UNLABELLED.includes(key.control) && <span class="key-name">{key.label}</span>}
      <div class="key-control">
        <RowControl field={field} target={target} path={path} report={report} />
      </div>
      <span class="key-origin">
        {canReset && <Button icon={RotateCcw} label={reset} onClick={() => set(null)} />}
        {!isOwn && inStyle && (
          <span role="img" title={fromStyle} aria-label={fromStyle}>
            <Link2 size={13} aria-hidden="true" />
          </span>
        )}
      </span>
      {wrong && (
        <p class="key-wrong" role="alert">
          {wrong}
        </p>
      )}
    </div>
  );
}

interface ControlProps extends Props {
  field: Field;
  report: (changing: Promise<string | null>) => Promise<boolean>;
}

function RowControl(props: ControlProps) {
  const { field, target, path } = props;
  const beside = mappingAt(target.elements[0]?.keys ?? {}, path);
  const isOnTheCard = target.elements.every(
    ({ frames, keys }) => frames.length === 1 && !keys.each,
  );
  switch (field.key.control) {
    case "font":
      return <FontControl field={field} target={target} />;
    case "gradient":
      return <GradientControl field={field} from={textOf(beside.fill)} />;
    case "stops":
      return <StopsControl field={field} count={listOf(beside.gradient).length} />;
    case "keys":
      return <InnerKeys {...props} />;
    case "condition":
      return <Conditions {...props} />;
    case "box":
      return isOnTheCard && !path.length ? <Frames {...props} /> : <WrittenBox {...props} />;
    default:
      return <Control field={field} />;
  }
}

/** A shadow, a mask or a panel, which is switched on and then has keys of its own. */
function InnerKeys({ field, target, path }: ControlProps) {
  const { name, inner } = field.key;
  const has = (element: DesignElement) => spelledOut(name, mappingAt(element.keys, path)[name]);
  const count = target.elements.filter(has).length;
  const isEverywhere = count === target.elements.length;
  const lacking = { ...target, elements: target.elements.filter((element) => !has(element)) };
  const switchOn = async () => {
    const keys = { [name]: WHEN_SWITCHED_ON[name] ?? {} };
    const refusal = await change(lacking, (element) => keysAt(element.keys, path, keys));
    field.complain(refusal);
    return refusal === null;
  };
  const flag: Field = {
    ...field,
    value: String(isEverywhere),
    mixed: count > 0 && !isEverywhere,
    set: (isWanted) => (isWanted ? switchOn() : field.set(null)),
  };
  const rest = inner.filter((key) => key.section !== "top");
  const where = { target, path: [...path, name] };
  return (
    <>
      <FlagControl field={flag} />
      {isEverywhere && (
        <fieldset class="key-inner" aria-label={field.label}>
          <KeyRows keys={inner.filter((key) => key.section === "top")} {...where} />
          {rest.length > 0 && (
            <details>
              <summary>{trIn("panel", "More")}</summary>
              <KeyRows keys={rest} {...where} />
            </details>
          )}
        </fieldset>
      )}
    </>
  );
}

function Conditions({ target, report }: ControlProps) {
  const written = target.elements.map(({ keys }) => [keys.if, keys.unless]);
  const [when, unless] = written[0] ?? [];
  const save = (keys: Record<string, Value | null>) => report(change(target, () => keys));
  if (written.every((each) => isSame(each, written[0]))) {
    return <ConditionEditor when={when} unless={unless} save={save} />;
  }
  return (
    <div class="key-stack">
      <p class="key-note">{tr("These layers have different conditions.")}</p>
      <Button onClick={() => save({ if: null, unless: null })}>
        {tr("Show them on every card")}
      </Button>
    </div>
  );
}

/** The place on this card, as the handles show it, whatever size of card the template is for. */
function Frames({ field, target, report }: ControlProps) {
  const lengthsOf = (side: keyof Frame) =>
    target.elements.map(({ frames }) => String(Math.round((frames[0]?.[side] ?? 0) * 100) / 100));
  return (
    <div class="key-grid key-frames">
      {SIDES_OF_A_FRAME.map((side, index) => {
        const [short, label = side] = boxNames()[index] ?? [];
        const lengths = lengthsOf(side);
        const mixed = new Set(lengths).size > 1;
        const length: Field = {
          ...field,
          key: { ...(field.key.inner[index] ?? field.key), required: true },
          label,
          mixed,
          value: mixed ? null : (lengths[0] ?? null),
          set: (to) => report(place(target, { [side]: Number(to) })),
        };
        return <NumberBox key={side} field={length} prefix={short} />;
      })}
    </div>
  );
}

/** For what lies nowhere on this card, and for a mask. Until it has a box, that is its frame. */
function WrittenBox({ field, target }: ControlProps) {
  const frame = target.elements[0]?.frames[0];
  const size = design.value?.size ?? [0, 0];
  const usual = frame ? SIDES_OF_A_FRAME.map((side) => frame[side]) : [0, 0, ...size];
  return (
    <Control field={{ ...field, value: field.mixed ? null : (field.value ?? asWritten(usual)) }} />
  );
}
