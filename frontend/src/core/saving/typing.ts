// What the user types is based on the files as they were at the first key. The state moves on
// meanwhile, so without this a save from elsewhere would be overwritten unasked.

import { game } from "../game";
import type { Versions } from "../types";
import { followOn, type Wrote } from "./waiting";

let typing: { box: EventTarget | null; base: Versions } | null = null;

export function watchTyping(): void {
  addEventListener("input", began, true);
  addEventListener("click", movedOn, true);
  addEventListener("keydown", movedOn, true);
  // The Back button may leave the game. A box saves as it loses the focus, so that must come first.
  addEventListener("popstate", () => (typing?.box as HTMLElement | undefined)?.blur());
}

function began(event: Event): void {
  if (typing?.box !== event.target) typing = { box: event.target, base: { ...game.peek()?.files } };
}

/** The click or the key may itself save the text, so that comes first. */
function movedOn(event: Event): void {
  const left = typing;
  if (!left || event.composedPath().includes(left.box as EventTarget)) return;
  setTimeout(() => {
    if (typing === left) typing = null;
  });
}

/** Return the versions that an edit made now starts from. */
export function takeBase(): Versions {
  const base = { ...game.peek()?.files, ...typing?.base };
  typing = null;
  return base;
}

export function typeOn(wrote: Wrote): void {
  if (typing) followOn(typing.base, wrote);
}
