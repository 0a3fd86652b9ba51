// What is typed into a game's form is kept until it is saved, even if the tab is closed.
import { storage } from "../scorer/core/storage";
import type { SavedGame } from "../scorer/types";
import type { Filled } from "./types";

const name = (record: SavedGame) => `feedback ${record.id}`;

export const halfTyped = {
  /** Only the fields that were touched. */
  of: (record: SavedGame) => storage.get<Partial<Filled>>(name(record)),
  add(record: SavedGame, changes: Partial<Filled>): void {
    storage.set(name(record), { ...halfTyped.of(record), ...changes });
  },
  clear: (record: SavedGame) => storage.remove(name(record)),
};
