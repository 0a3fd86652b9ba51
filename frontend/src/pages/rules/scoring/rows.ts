// A list's entries, with the drafts that are not yet saved in their places.

import type { Entry, Fault, Keys, Value } from "../types";
import { same } from "./values";

/** An entry that is being written. It stays in the browser until the game can be scored by it. */
export interface Draft {
  id: string;
  list: string;
  /** Where it was last seen. For a new hold, its name. */
  at: number | string;
  /** The saved entry that it replaces, or null if it is new. */
  was: Value;
  value: Keys;
  /** The keys that may not be left empty. */
  needs: string[];
  faults: Fault[];
}

export interface Row {
  entry?: Entry;
  draft?: Draft;
}

/** A draft follows its entry when that is moved, and never lands on another. */
export function entryOf(draft: Draft, entries: Entry[]): Entry | undefined {
  if (draft.was === null) return undefined;
  const alike = entries.filter((entry) => same(entry.value, draft.was));
  const inPlace = alike.find((entry) => entry.at === draft.at);
  return inPlace ?? (typeof draft.at === "number" ? alike[0] : undefined);
}

export function rowsOf(entries: Entry[], drafts: Draft[]): Row[] {
  const rows: Row[] = entries.map((entry) => ({
    entry,
    draft: drafts.find((draft) => entryOf(draft, entries) === entry),
  }));
  for (const draft of drafts.filter((each) => each.was === null)) {
    const next = rows.findIndex(
      (row) => row.entry?.at === draft.at && typeof draft.at === "number",
    );
    rows.splice(next < 0 ? rows.length : next, 0, { draft });
  }
  return rows;
}
