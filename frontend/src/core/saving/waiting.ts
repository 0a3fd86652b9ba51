// An edit that is not saved yet, and how it follows on from the one before it.

import type { Versions } from "../types";

export type Keep = "mine" | "theirs" | "both";

export interface Waiting {
  game: string | null;
  url: string;
  /** When it was made, in milliseconds. */
  time: number;
  body: { key: string; edit?: string; arguments?: object; base: Versions };
}

/** Each file's version, before and after. */
export type Wrote = Record<string, [string, string]>;

/** Whatever was begun on top of an edit takes that as its own, and not as a change from elsewhere. */
export function followOn(base: Versions, wrote: Wrote): void {
  for (const [name, [before, after]] of Object.entries(wrote)) {
    if (base[name] === before) base[name] = after;
  }
}

/** Return the queue without its saved or refused edit. */
export function without(queue: Waiting[], sent: Waiting, wrote: Wrote): Waiting[] {
  const rest = queue.filter((other) => other.body.key !== sent.body.key);
  for (const other of rest) {
    if (other.game === sent.game) followOn(other.body.base, wrote);
  }
  return rest;
}
