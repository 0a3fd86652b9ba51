import type { GameState } from "../../core/types";
import type { Choices } from "../../ui/proofs/choices";
import { remember } from "../../ui/proofs/remembered";
import type { Setup, Wish } from "./order";

/** What each part of the panel is given. */
export interface Settings {
  state: GameState;
  setup: Setup;
  wish: Wish;
  chosen: Choices;
}

/** The props that tie a control to one remembered choice. */
export function tied<Key extends keyof Choices>(chosen: Choices, key: Key) {
  return { value: chosen[key], onChange: (value: Choices[Key]) => remember({ [key]: value }) };
}
