// Find the sentence that words an entry.

import type { Form, Keys, Offer } from "../types";

export function formOf(forms: Form[], value: Keys): Form | undefined {
  return forms.find((form) => form.keys.every((key) => key in value));
}

/** Words and keys in turn: the keys are at the odd places. */
export function partsOf(offer: Offer): string[] {
  return offer.sentence.split(/\{(\w+)\}/);
}

export function keysIn(offer: Offer): string[] {
  return partsOf(offer).filter((_, at) => at % 2 === 1);
}

/** The sentence that has most of the entry's keys, and a table only where the entry has one. */
export function offerOf(form: Form, value: Keys): Offer | undefined {
  function fitness(offer: Offer): number {
    const start = Object.fromEntries(offer.start);
    let points = 0;
    for (const key of keysIn(offer)) {
      const isTable = typeof value[key] === "object";
      if (key !== "carries" && isTable !== Array.isArray(start[key])) points -= 10;
      points += key in value ? 1 : -2;
    }
    return points;
  }
  return [...form.offers].sort((one, other) => fitness(other) - fitness(one))[0];
}
