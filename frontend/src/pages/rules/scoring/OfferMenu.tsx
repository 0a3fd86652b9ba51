import { useState } from "preact/hooks";
import { tr } from "../../../core/messages";
import { Dialog } from "../../../ui/Dialog";
import type { Form, Offer } from "../types";
import { partsOf } from "./sentences";
import { scoring } from "./store";
import { typedOf } from "./values";

interface Props {
  title: string;
  forms: Form[];
  /** Whether the entry needs a name, as a hold does. */
  isNamed: boolean;
  onPick: (form: Form, offer: Offer, name: string) => void;
  onClose: () => void;
}

/** The menu of sentences, each already filled in with the game's own words. */
export function OfferMenu({ title, forms, isNamed, onPick, onClose }: Props) {
  const [name, setName] = useState("");
  const [lacksName, setLacksName] = useState(false);

  function pick(form: Form, offer: Offer) {
    if (isNamed && !name.trim()) {
      setLacksName(true);
      document.querySelector<HTMLElement>(".offer-name input")?.focus();
    } else onPick(form, offer, name.trim());
  }

  function offersOf(some: Form[]) {
    const buttons = some.flatMap((form) =>
      form.offers.map((offer) => (
        <button key={offer.sentence} type="button" class="offer" onClick={() => pick(form, offer)}>
          <FilledIn form={form} offer={offer} name={name} />
          <span class="soft">{offer.example}</span>
        </button>
      )),
    );
    return <div class="offers">{buttons}</div>;
  }

  const preparing = forms.filter((form) => form.prepares).reverse();
  return (
    <Dialog wide={forms.length > 6} title={title} onClose={onClose}>
      <div class="stack">
        {isNamed && (
          <label class="field offer-name">
            <span class={lacksName ? "fault" : ""}>
              {lacksName ? tr("Give it a name first.") : tr("What do players call it?")}
            </span>
            <input
              autofocus
              maxLength={40}
              placeholder={tr("Coins")}
              value={name}
              onInput={(event) => setName(event.currentTarget.value)}
            />
          </label>
        )}
        {offersOf(forms.filter((form) => !form.prepares))}
        {preparing.length > 0 && <h3>{tr("Before the points are counted")}</h3>}
        {preparing.length > 0 && offersOf(preparing)}
      </div>
    </Dialog>
  );
}

function FilledIn({ form, offer, name }: { form: Form; offer: Offer; name: string }) {
  const start = Object.fromEntries(offer.start);

  function shown(key: string): string {
    const blank = form.blanks.find((each) => each.key === key);
    const menu = [
      ...(blank?.choices ?? []),
      ...(scoring.value?.declared?.menus[blank?.kind ?? ""] ?? []),
    ];
    if (blank?.kind === "seats") return typedOf(start[key], "seats");
    const named = [start[key] ?? ""]
      .flat()
      .map((value) => menu.find((choice) => choice.value === value)?.label ?? value);
    return (key === "label" ? name : typedOf(named, blank?.kind ?? "")) || "…";
  }

  return (
    <span>
      {partsOf(offer).map((part, at) => (at % 2 ? <b key={part}>{shown(part)}</b> : part))}
    </span>
  );
}
