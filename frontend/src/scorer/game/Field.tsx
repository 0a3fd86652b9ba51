// The fields that are typed or picked. Each is stored as it changes, a keystroke at a time.
import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { tr } from "../../core/messages";
import { release } from "../core/outbox";
import { addRefusal } from "../core/said";
import { randomId } from "../core/storage";
import type { Named } from "../types";
import { Options } from "../ui/parts";
import type { Here } from "./here";

/** Whether the field that is being typed in has something that can't be stored. */
export const isInvalid = signal(false);

// Safari leaves a field focused when a button is tapped, and what is wrong with it would go unsaid.
addEventListener(
  "click",
  ({ target }) => {
    const field = document.activeElement as HTMLElement | null;
    if (field?.matches("input, textarea") && (target as Element).closest("a, button")) field.blur();
  },
  true,
);

export interface FieldProps {
  here: Here;
  zone: string;
  /** Whose it is, or null if it is everybody's. */
  seat: number | null;
  label: string;
  /** On a sheet, a heading names it, and its own label is only spoken. */
  spoken?: string;
  /** Its value, unless that is the zone's. */
  value?: string;
}

function store({ here, zone, seat, label }: FieldProps, value: string, typed?: object): void {
  const said = typed ? `${label}: ${value}` : label;
  const edit = { op: "set", zone, value, stage: 0, seat: seat ?? undefined, ...typed } as const;
  here.enter(edit, seat === null ? said : here.forPlayer(said, seat), Boolean(typed));
}

function Label({ label, spoken }: FieldProps) {
  return <span class={spoken ? "spoken" : undefined}>{spoken ?? label}</span>;
}

const shownIn = (props: FieldProps) =>
  props.value ?? props.here.table.value(props.zone, props.seat);

type Box = HTMLInputElement & HTMLTextAreaElement;

/** Return what makes a box store its text. All that is typed at one go is one step for Undo. */
function useTyping(props: FieldProps) {
  const { here } = props;
  const ref = useRef<Box>(null);
  const value = String(shownIn(props));
  const begin = () => ({
    action: randomId(),
    seen: here.now.state.version,
    refusals: here.sitting.refusals,
  });
  const editing = useRef(begin());
  const before = useRef(value);
  useLayoutEffect(() => {
    if (ref.current && ref.current !== document.activeElement) ref.current.value = value;
  });
  useEffect(() => {
    return () => {
      isInvalid.value = false;
    };
  }, []);

  function set(text: string) {
    if (editing.current.refusals !== here.sitting.refusals) editing.current = begin();
    const { action, seen } = editing.current;
    store(props, text, { action, seen });
  }
  function send() {
    release(here.sitting.key);
    here.sitting.synchronise();
  }
  function setAtOnce(text: string) {
    editing.current = begin();
    set(text);
    send();
  }
  const handlers = {
    ref,
    id: `zone-${props.zone}${props.spoken ? `-${props.seat}` : ""}`,
    onFocus() {
      before.current = ref.current?.value ?? "";
      editing.current = begin();
    },
    onInput() {
      const box = ref.current as Box;
      isInvalid.value = !box.validity.valid;
      if (box.validity.valid) set(box.value);
    },
    onBlur() {
      const box = ref.current;
      isInvalid.value = false;
      if (box?.validity.badInput) {
        addRefusal(tr("What was typed is no number, and was not stored."), props.label);
        set(before.current); // its first digits were stored as they were typed
      } else if (box?.value && !box.validity.valid)
        set(box.value); // Python says what is wrong
      else if (box && !box.validity.valid) box.value = value;
      send();
    },
    onKeyDown({ key, isComposing }: KeyboardEvent) {
      if (key === "Enter" && !isComposing && ref.current?.tagName === "INPUT") ref.current.blur();
    },
  };
  return { value, handlers, setAtOnce };
}

/** Without a `span`, it takes any number. */
export function NumberField(
  props: FieldProps & { span?: [number, number] | null; usual?: number | null },
) {
  const { value, handlers, setAtOnce } = useTyping(props);
  const { span, usual, label, spoken } = props;
  const offersZero = span && span[0] <= 0 && span[1] >= 0 && usual !== 0;
  return (
    <div class="number">
      <label>
        <Label {...props} />
        <input
          type="number"
          inputMode={span && span[0] >= 0 ? "numeric" : undefined}
          min={span?.[0]}
          max={span?.[1]}
          step={span ? 1 : "any"}
          placeholder={String(usual ?? "–")}
          {...handlers}
        />
      </label>
      {/* Where a blank doesn't mean 0, this spares opening the keyboard for it. */}
      {offersZero && value === "" && (
        <button
          type="button"
          class="zero"
          aria-description={spoken ?? label}
          onClick={() => setAtOnce("0")}
        >
          0
        </button>
      )}
    </div>
  );
}

export function NameField(props: FieldProps) {
  const { handlers } = useTyping(props);
  return (
    <label>
      <Label {...props} />
      <input maxLength={40} pattern=".*\S.*" autocomplete="off" required {...handlers} />
    </label>
  );
}

export function NoteField(props: FieldProps) {
  const { handlers } = useTyping(props);
  return (
    <label>
      <Label {...props} />
      <textarea rows={1} maxLength={4000} {...handlers} />
    </label>
  );
}

export function PickField(
  props: FieldProps & { options: Named[]; blank?: string; required?: boolean },
) {
  return (
    <label>
      <Label {...props} />
      <select
        id={props.spoken ? undefined : `zone-${props.zone}`}
        value={String(shownIn(props))}
        onChange={({ currentTarget }) => store(props, currentTarget.value)}
      >
        <option value="" disabled={props.required}>
          {props.blank ?? "–"}
        </option>
        <Options options={props.options} />
      </select>
    </label>
  );
}

export function TickField(props: FieldProps) {
  const value = shownIn(props);
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={value === true || value === "yes"}
        onChange={({ currentTarget }) => store(props, currentTarget.checked ? "yes" : "no")}
      />
      <Label {...props} />
    </label>
  );
}
