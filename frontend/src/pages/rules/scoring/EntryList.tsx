import { Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import type { Entry, Form, Offer, Section } from "../types";
import { EntryRow } from "./EntryRow";
import { OfferMenu } from "./OfferMenu";
import { rowsOf } from "./rows";
import { formOf, keysIn } from "./sentences";
import { arrangement, drafts, scoring, write } from "./store";
import { isKeys } from "./values";

interface Props {
  /** Its path in the scoring, such as `rounds/steps`. */
  list: string;
  section: Section;
  /** The words on its button. */
  adding: string;
  /** What to say while it has nothing. */
  invitation?: string;
  isLocked: boolean;
}

/** The lists whose order counts, and those that take one entry. */
const ORDERED: Section[] = ["steps", "ties", "checks", "wins_if", "out_if"];
const SINGLE: Section[] = ["lineup", "goal"];

export function EntryList({ list, section, adding, invitation, isLocked }: Props) {
  const [isAdding, setIsAdding] = useState(false);
  const declared = scoring.value?.declared;
  const forms = declared?.forms[section] ?? [];
  const entries = declared?.lists[list] ?? [];
  const rows = rowsOf(
    entries,
    drafts.value.filter((draft) => draft.list === list && !isLocked),
  );
  const isNamed = section === "holds";

  function add(form: Form, offer: Offer, name: string) {
    const value = { ...Object.fromEntries(offer.start), ...(isNamed && { label: name }) };
    const at = isNamed ? name : placeFor(form, forms, entries);
    write({
      id: crypto.randomUUID(),
      list,
      at,
      was: null,
      value,
      needs: keysIn(offer),
      faults: [],
    });
    arrangement.value += 1;
    setIsAdding(false);
  }

  const isInviting = Boolean(invitation) && rows.length === 0;
  return (
    <div class={isInviting ? "entry-list inviting" : "entry-list"}>
      {isInviting && <p>{invitation}</p>}
      {rows.length > 0 && (
        <ol>
          {rows.map((row, place) => (
            <EntryRow
              key={`${arrangement.value} ${place}`}
              {...row}
              list={list}
              forms={forms}
              count={ORDERED.includes(section) ? entries.length : 0}
              isLocked={isLocked}
            />
          ))}
        </ol>
      )}
      {!isLocked && !(SINGLE.includes(section) && rows.length > 0) && (
        <Button
          kind={list === "steps" || list === "rounds/steps" ? "primary" : "quiet"}
          icon={Plus}
          onClick={() => setIsAdding(true)}
        >
          {adding}
        </Button>
      )}
      {isAdding && (
        <OfferMenu
          title={adding}
          forms={section === "lineup" ? [...forms].reverse() : forms}
          isNamed={isNamed}
          onPick={add}
          onClose={() => setIsAdding(false)}
        />
      )}
    </div>
  );
}

/** A rule that changes what others see goes above the first that gives points. */
function placeFor(form: Form, forms: Form[], entries: Entry[]): number {
  const firstScoring = entries.findIndex(
    ({ value }) => !(isKeys(value) && formOf(forms, value)?.prepares),
  );
  return form.prepares && firstScoring >= 0 ? firstScoring : entries.length;
}
