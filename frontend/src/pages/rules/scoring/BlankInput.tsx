import { useEffect, useRef, useState } from "preact/hooks";
import { game } from "../../../core/game";
import { tr } from "../../../core/messages";
import type { Blank, Choice, Value } from "../types";
import { FormulaBox } from "./FormulaBox";
import { scoring } from "./store";
import { fromTyped, same, typedOf } from "./values";

export interface BlankProps {
  blank: Blank;
  value: Value | undefined;
  isWrong: boolean;
  isLocked: boolean;
  /** Whether the user has just asked for it. */
  isNew: boolean;
  onChange: (value: Value, isTyping: boolean) => void;
}

const ONLY_MENUS = ["column", "columns", "choice"];
const PLAIN_TEXT = ["short", "words", "span", "one of", "carries", "named lists", "names", "seats"];
/** No formula is written like this. */
const BY_TYPING = "\n";

/** One blank of a sentence: a menu, a text or a formula. */
export function BlankInput(props: BlankProps) {
  const { blank, value, isWrong, isLocked, onChange } = props;
  const [wantsToType, setWantsToType] = useState(false);
  const select = useRef<HTMLSelectElement>(null);
  useEffect(() => {
    if (props.isNew) select.current?.focus();
  }, []);
  const menu = blank.choices.length
    ? blank.choices
    : (scoring.value?.declared?.menus[blank.kind] ?? []);
  if (blank.kind === "decks") return <DeckTicks {...props} decks={menu} />;

  const typed = typedOf(value, blank.kind) || blank.unsaid;
  const chosen = menu.find((choice) => bare(choice.value) === bare(typed));
  const onlyMenu = ONLY_MENUS.includes(blank.kind);
  // A goal's menu only starts it off, since its number is the designer's to change.
  const staysTyped = wantsToType || blank.kind === "goal";
  const isTyped = !onlyMenu && (staysTyped || !menu.length || Boolean(typed && !chosen));

  function pick(picked: string) {
    setWantsToType(picked === BY_TYPING);
    if (picked !== BY_TYPING) onChange(picked, false);
  }

  function type(next: Value) {
    setWantsToType(true);
    onChange(next, true);
  }

  return (
    <span class="blank-group">
      {isTyped && <TypedBlank {...props} isNew={props.isNew || wantsToType} onChange={type} />}
      {(menu.length > 0 || onlyMenu) && (
        <select
          ref={select}
          class={`blank${isTyped ? " arrow" : ""}${isWrong && !isTyped ? " wrong" : ""}`}
          aria-label={
            isTyped ? tr("Choose from a menu: {what}", { what: blank.label }) : blank.label
          }
          disabled={isLocked}
          value={isTyped ? "" : (chosen?.value ?? typed)}
          onChange={(event) => pick(event.currentTarget.value)}
        >
          {(isTyped || !chosen) && (
            <option value={isTyped ? "" : typed} disabled>
              {(!isTyped && typed) || tr("choose…")}
            </option>
          )}
          {!onlyMenu && (
            <option value={BY_TYPING}>
              {blank.kind === "one of" ? tr("a list of words…") : tr("a formula…")}
            </option>
          )}
          <Options menu={menu} />
        </select>
      )}
    </span>
  );
}

const bare = (formula: string) => formula.replace(/[\s`]/g, "").toLowerCase();

function Options({ menu }: { menu: Choice[] }) {
  const groups = [...new Set(menu.map((choice) => choice.group))];
  return (
    <>
      {groups.map((group) => {
        const own = menu.filter((choice) => choice.group === group);
        const options = own.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ));
        return group ? (
          <optgroup key={group} label={group}>
            {options}
          </optgroup>
        ) : (
          options
        );
      })}
    </>
  );
}

function TypedBlank({ blank, value, isWrong, isLocked, isNew, onChange }: BlankProps) {
  const [typed, setTyped] = useState<string | null>(null);
  const language = game.value?.language;
  const read = (text: string) => fromTyped(text, blank.kind, value, language);
  // What was typed stays as it is, with its spaces and a last comma, while it means the value.
  const isCurrent = typed !== null && same(read(typed), value ?? "");
  const text = isCurrent ? typed : typedOf(value, blank.kind, language);

  function type(next: string) {
    setTyped(next);
    onChange(read(next), true);
  }

  if (!PLAIN_TEXT.includes(blank.kind)) {
    const looks = { label: blank.label, unsaid: blank.unsaid, isWrong, isLocked };
    return <FormulaBox text={text} takesFocus={isNew} onType={type} {...looks} />;
  }
  return (
    <input
      ref={(input) => {
        if (isNew && typed === null) {
          input?.focus();
          setTyped(text);
        }
      }}
      class={`blank${isWrong ? " wrong" : ""}`}
      aria-label={blank.label}
      aria-invalid={isWrong}
      placeholder={blank.unsaid}
      readOnly={isLocked}
      size={Math.max(text.length, blank.unsaid.length, 4)}
      value={text}
      onInput={(event) => type(event.currentTarget.value)}
    />
  );
}

function DeckTicks({ decks, value, isLocked, onChange }: BlankProps & { decks: Choice[] }) {
  const chosen = [value ?? []].flat().map(String);
  const known = decks.map((deck) => deck.value);
  const gone = chosen.filter((id) => !known.includes(id)).map((id) => ({ value: id, label: id }));

  function toggle(id: string) {
    const next = chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id];
    onChange(next, false);
  }

  return (
    <>
      {[...decks, ...gone].map((deck) => (
        <label key={deck.value} class="deck-tick">
          <input
            type="checkbox"
            disabled={isLocked}
            checked={chosen.includes(deck.value)}
            onChange={() => toggle(deck.value)}
          />
          {deck.label}
        </label>
      ))}
    </>
  );
}
