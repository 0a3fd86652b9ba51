// All that the scorer's pages need from where they run: pnp serve, or a game's site.
import type { ReadonlySignal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { DraftOffer, Form, SavedGame } from "./types";

export interface Reply<T = unknown> {
  /** As in HTTP. */
  status: number;
  answer: T;
}

export interface RecordExtrasProps {
  record: SavedGame;
  /** Whether the address names it, as it does after a save. */
  isCurrent: boolean;
  onChange: () => void;
}

export interface Host {
  /** Make one of the calls of pnp/scorer/calls.py. It rejects only if Python can't be reached. */
  ask(call: string, body: object): Promise<Reply>;
  /** Return the address of a card's picture. */
  picture(form: Form, card: string, large: boolean): string;
  /** Until Python has started, only the calls `words`, `games` and `form` are answered. */
  starting: ReadonlySignal<boolean>;
  /** A game's drafts, newest first, if they are known without Python. */
  drafts?(game: number, lang: string): DraftOffer[];
  /** What every key in the browser's storage begins with. */
  storage: string;
  /** Whether other phones may be using the same games. */
  isShared: boolean;
  /** Further places to go, for the menu. */
  links(): { address: string; label: string }[];
  camera?: {
    mostBytes: number;
    read(file: Blob, where: Record<string, string>, signal: AbortSignal): Promise<Reply>;
  };
  /** Drawn in each saved game's card. */
  RecordExtras?: FunctionComponent<RecordExtrasProps>;
  /** Drawn at the top of the first page. */
  Reminder?: FunctionComponent;
}

export let host: Host;

export function setHost(given: Host): void {
  host = given;
}
