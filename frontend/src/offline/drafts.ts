// The drafts on this phone, in the order that they were last seen.
import type { DraftOffer } from "../scorer/types";
import type { Published, Shelved } from "./site";

/** These stay though no game uses them: a tester may still have their cards. */
const ALWAYS_KEPT = 3;

export function withDraft(drafts: Shelved[], file: string, published: Published): Shelved[] {
  const known = drafts.find((draft) => draft.file === file);
  const others = drafts.filter((draft) => draft !== known);
  return [...others, known ?? { ...published, file, shelf: shelfFor(published, others) }];
}

function shelfFor({ id, number }: Published, drafts: Shelved[]): number {
  const last = Math.max(0, ...drafts.map(({ shelf }) => shelf));
  const beside = drafts.filter(({ shelf }) => shelf === last);
  const fits = beside.every(
    (old) => old.id === id && old.number && number && old.number !== number,
  );
  return fits ? last : last + 1;
}

export function withoutUnused(drafts: Shelved[], inUse: string[]): Shelved[] {
  const firstKept = drafts.length - ALWAYS_KEPT;
  return drafts.filter(({ file }, place) => place >= firstKept || inUse.includes(file));
}

/** A page calls a draft with no number "today". */
export function findDraft(drafts: Shelved[], shelf: number, draft: number | "today") {
  const number = draft === "today" ? 0 : draft;
  return drafts.find((each) => each.shelf === shelf && each.number === number);
}

export function offersOf(drafts: Shelved[], shelf: number, lang: string): DraftOffer[] {
  const shelved = drafts.filter((each) => each.shelf === shelf);
  return shelved.sort((a, b) => b.number - a.number).flatMap(({ offer }) => offer[lang] ?? []);
}

/** Return the files that hold the drafts' pictures. */
export function picturesOf(drafts: Shelved[]): string[] {
  const tables = drafts.flatMap(({ pictures }) => Object.values(pictures));
  const addresses = tables.flatMap((table) => Object.values(table));
  return addresses.map((address) => address.replace(/#.*/, ""));
}
