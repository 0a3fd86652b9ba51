import { ArrowDown, ArrowUp, SlidersHorizontal, Trash2, Undo2, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { tr } from "../../../core/messages";
import { Button } from "../../../ui/Button";
import type { Blank, Entry, Form, Keys, Offer } from "../types";
import { BlankInput } from "./BlankInput";
import type { Row } from "./rows";
import { formOf, keysIn, offerOf, partsOf } from "./sentences";
import { arrangement, changeNow, discard, isUnfilled, write } from "./store";
import { isKeys, typedOf } from "./values";

interface Props extends Row {
  list: string;
  forms: Form[];
  /** How many saved entries the list has, or 0 if their order doesn't count. */
  count: number;
  isLocked: boolean;
}

/** One rule, hold, tie-break or check, as a sentence with blanks. Its other keys stand below. */
export function EntryRow({ entry, draft, list, forms, count, isLocked }: Props) {
  const [asked, setAsked] = useState<string[]>([]);
  const [showsOptions, setShowsOptions] = useState(false);
  // The sentence doesn't change while the user is typing in it.
  const [heldOffer, setHeldOffer] = useState<Offer>();

  const value = draft?.value ?? (isKeys(entry?.value) ? entry.value : {});
  const faults = draft ? draft.faults : (entry?.faults ?? []);
  const form = formOf(forms, value);
  const isHeld = form?.offers.some((each) => each.sentence === heldOffer?.sentence);
  const offer = isHeld ? heldOffer : form && offerOf(form, value);
  const inSentence = offer ? keysIn(offer) : [];

  function change(next: Keys, isTyping: boolean) {
    const needs = inSentence.filter((key) => key !== "label");
    const fresh = { id: crypto.randomUUID(), list, at: entry?.at ?? 0, was: entry?.value ?? null };
    write({ faults: [], ...fresh, ...draft, value: next, needs }, isTyping);
  }

  function input(blank: Blank) {
    const unsaid = blank.key === "label" ? (entry?.name ?? "") : blank.unsaid;
    return (
      <BlankInput
        key={blank.key}
        blank={{ ...blank, unsaid }}
        value={value[blank.key]}
        isWrong={faults.some((fault) => fault.key === blank.key)}
        isLocked={isLocked}
        isNew={asked.at(-1) === blank.key && !(blank.key in value)}
        onChange={(next, isTyping) => {
          if (!inSentence.includes(blank.key)) setAsked([...new Set([...asked, blank.key])]);
          change({ ...value, [blank.key]: next }, isTyping);
        }}
      />
    );
  }

  function drop(key: string) {
    setAsked(asked.filter((other) => other !== key));
    change(Object.fromEntries(Object.entries(value).filter(([other]) => other !== key)), false);
  }

  const blanks = form?.blanks ?? [];
  const others = blanks.filter(({ key }) => !inSentence.includes(key) && !form?.keys.includes(key));
  const isShown = ({ key }: Blank) =>
    key in value || asked.includes(key) || faults.some((fault) => fault.key === key);
  const unknown = Object.keys(value).filter((key) => !blanks.some((blank) => blank.key === key));
  const unused = others.filter((blank) => !isShown(blank));

  return (
    <li class={draft && (faults.length || isUnfilled(draft)) ? "entry is-draft" : "entry"}>
      <div class="entry-main">
        <div
          class="sentence"
          onFocusIn={() => setHeldOffer(offer)}
          onFocusOut={() => setHeldOffer(undefined)}
        >
          {(offer ? partsOf(offer) : []).map((part, at) => {
            const blank = at % 2 ? blanks.find(({ key }) => key === part) : undefined;
            return blank
              ? input(blank)
              : part.trim() && (
                  <span key={at} class={/^[,:、]/.test(part) ? "close" : ""}>
                    {part}
                  </span>
                );
          })}
        </div>
        <div class="entry-options">
          {others.filter(isShown).map((blank) => (
            <div key={blank.key} class="option">
              <span class="soft">{blank.label}</span>
              {input(blank)}
              {!isLocked && (
                <Button
                  icon={X}
                  label={tr("Remove: {what}", { what: blank.label })}
                  onClick={() => drop(blank.key)}
                />
              )}
            </div>
          ))}
          {unknown.map((key) => (
            <div key={key} class="option">
              <code>{`${key}: ${typedOf(value[key], "")}`}</code>
              {!isLocked && (
                <Button
                  icon={X}
                  label={tr("Remove: {what}", { what: key })}
                  onClick={() => drop(key)}
                />
              )}
            </div>
          ))}
        </div>
        {showsOptions && (
          <div class="row more-options">
            {unused.map((blank) => (
              <Button
                key={blank.key}
                onClick={() => {
                  setAsked([...asked, blank.key]);
                  setShowsOptions(false);
                }}
              >
                {blank.label}…
              </Button>
            ))}
          </div>
        )}
        <Verdict entry={entry} draft={draft} />
      </div>
      {!isLocked && (
        <div class="entry-tools">
          {unused.length > 0 && (
            <Button
              icon={SlidersHorizontal}
              label={tr("Name, condition and more")}
              pressed={showsOptions}
              onClick={() => setShowsOptions(!showsOptions)}
            />
          )}
          <Tools entry={entry} draft={draft} list={list} count={count} />
        </div>
      )}
    </li>
  );
}

function Verdict({ entry, draft }: Row) {
  const faults = draft ? draft.faults : (entry?.faults ?? []);
  const isWaiting = draft && (faults.length > 0 || isUnfilled(draft));
  return (
    <div class="verdict" aria-live="polite">
      {faults.map((fault) => (
        <p key={fault.message} class="fault">
          {fault.message}
        </p>
      ))}
      {isWaiting ? (
        <p class="row soft">
          {entry ? tr("This change isn't saved yet.") : tr("This isn't in the game yet.")}
          {entry?.reads && ` ${tr("The game still has: {rule}", { rule: entry.reads })}`}
          {isUnfilled(draft) && ` ${tr("Fill in the blanks.")}`}
          {entry && (
            <Button kind="quiet" icon={Undo2} onClick={() => discard(draft.id)}>
              {tr("Put it back")}
            </Button>
          )}
        </p>
      ) : (
        entry?.reads && <p class="soft">{entry.reads}</p>
      )}
    </div>
  );
}

function Tools({ entry, draft, list, count }: Row & { list: string; count: number }) {
  const about = ({ at, value }: Entry) => ({ path: [...list.split("/"), at], was: value });

  function remove(event: MouseEvent) {
    // The second click of a double click would land on the next entry.
    if (event.detail > 1) return;
    if (draft) discard(draft.id);
    if (entry) void changeNow({ action: "remove", ...about(entry) });
    else arrangement.value += 1;
  }

  async function move(event: MouseEvent, moved: Entry, to: number) {
    const rows = (event.currentTarget as HTMLElement).closest("ol")?.children;
    const way = to < Number(moved.at) ? "up" : "down";
    await changeNow({ action: "move", to, ...about(moved) });
    // The keyboard follows the entry, so that it can be moved again.
    requestAnimationFrame(() => rows?.[to]?.querySelector<HTMLElement>(`.${way} button`)?.focus());
  }

  const at = entry?.at;
  return (
    <>
      {entry && typeof at === "number" && count > 1 && (
        <>
          <span class="up">
            <Button
              icon={ArrowUp}
              label={tr("Move up")}
              disabled={at === 0}
              onClick={(event) => move(event, entry, at - 1)}
            />
          </span>
          <span class="down">
            <Button
              icon={ArrowDown}
              label={tr("Move down")}
              disabled={at === count - 1}
              onClick={(event) => move(event, entry, at + 1)}
            />
          </span>
        </>
      )}
      <Button icon={Trash2} label={tr("Delete")} onClick={remove} />
    </>
  );
}
