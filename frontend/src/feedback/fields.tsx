// The controls of the feedback form. Whatever is picked can be unpicked with a second tap.
import { Star, X } from "lucide-preact";
import { tr } from "../core/messages";
import { Options } from "../scorer/ui/parts";
import type { Asking, Filled, Question } from "./types";

// As in playtest/records/feedback.py.
const LONGEST_TEXT = 4000;
const MOST_MINUTES = 6000;
const MOST_FLAGS = 50;

interface Changes<T> {
  onChange: (value: T) => void;
}

export function Stars({ rating, onChange }: { rating: number | null } & Changes<number | null>) {
  return (
    <fieldset>
      <legend>{tr("How was the game?")}</legend>
      <div class="stars">
        {[1, 2, 3, 4, 5].map((step) => (
          <button
            key={step}
            type="button"
            class={step <= (rating ?? 0) ? "lit" : undefined}
            aria-label={tr("Rating: {rating} of 5", { rating: step })}
            aria-pressed={step === rating}
            onClick={() => onChange(step === rating ? null : step)}
          >
            <Star size={32} strokeWidth={1.6} />
          </button>
        ))}
      </div>
    </fieldset>
  );
}

export function wrongMinutes(minutes: Filled["minutes"] | undefined): string {
  if (typeof minutes !== "string") return "";
  return tr("Give the minutes as one whole number, such as 25. The most is {most}.", {
    most: MOST_MINUTES,
  });
}

export function Minutes(props: Pick<Filled, "minutes"> & Changes<Filled["minutes"]>) {
  function read(input: HTMLInputElement) {
    // A Japanese keyboard types full-width digits. "1.5" and "1:30" are no whole minutes.
    const typed = input.value.normalize("NFKC").trim();
    const isValid = /^\d*$/.test(typed) && Number(typed) <= MOST_MINUTES;
    props.onChange(isValid ? Number(typed) || null : input.value);
  }
  return (
    <label class="minutes">
      {tr("How many minutes did it take?")}
      <input
        inputMode="numeric"
        autoComplete="off"
        aria-invalid={typeof props.minutes === "string"}
        value={props.minutes ?? ""}
        onInput={(event) => event.isComposing || read(event.currentTarget)}
        onCompositionEnd={({ currentTarget }) => read(currentTarget)}
      />
    </label>
  );
}

export function Writing(props: { label: string; text: string } & Changes<string>) {
  return (
    <label>
      {props.label}
      <textarea
        rows={3}
        maxLength={LONGEST_TEXT}
        value={props.text}
        onInput={({ currentTarget }) => props.onChange(currentTarget.value)}
      />
    </label>
  );
}

interface CardFlagsProps extends Changes<string[]> {
  label: string;
  decks: Asking["decks"];
  chosen: string[];
}

export function CardFlags({ label, decks, chosen, onChange }: CardFlagsProps) {
  if (!decks.length) return null;
  const cards = decks.flatMap((deck) => deck.cards);

  function add(select: HTMLSelectElement) {
    if (select.value) onChange([...new Set([...chosen, select.value])]);
    select.value = "";
  }
  return (
    <div>
      <label>
        {label}
        <select disabled={chosen.length >= MOST_FLAGS} onChange={(e) => add(e.currentTarget)}>
          <option value="">{tr("Add a card…")}</option>
          {decks.length === 1 && <Options options={cards} />}
          {decks.length > 1 &&
            decks.map((deck) => (
              <optgroup key={deck.name} label={deck.name}>
                <Options options={deck.cards} />
              </optgroup>
            ))}
        </select>
      </label>
      <div class="flagged">
        {cards
          .filter(({ id }) => chosen.includes(id))
          .map(({ id, name }) => (
            <button
              key={id}
              type="button"
              aria-label={tr("Remove {name}", { name })}
              onClick={() => onChange(chosen.filter((other) => other !== id))}
            >
              <span>{name}</span> <X size={16} />
            </button>
          ))}
      </div>
    </div>
  );
}

export function OwnQuestion(props: { question: Question; value: string } & Changes<string>) {
  const { question, value, onChange } = props;
  if (!question.options.length) {
    return <Writing label={question.ask} text={value} onChange={onChange} />;
  }
  return (
    <fieldset>
      <legend>{question.ask}</legend>
      <div class={question.isScale ? "picks scale" : "picks"}>
        {question.options.map(({ id, name }) => (
          <button
            key={id}
            type="button"
            aria-pressed={id === value}
            onClick={() => onChange(id === value ? "" : id)}
          >
            {name}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
