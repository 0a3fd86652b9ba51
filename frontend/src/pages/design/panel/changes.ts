// Check a change, send it, and show it in the panel while the card is still being drawn.

import { computed, effect, signal } from "@preact/signals";
import { request } from "../../../core/api";
import { checkedEdit, edit } from "../../../core/edits";
import { gameAddress } from "../../../core/game";
import type { Versions } from "../../../core/types";
import { design, type designed, selection } from "../selection";
import type { DesignElement, Frame } from "../types";
import { asWritten, type Keys, withKeys } from "./values";

/** The elements that a control was showing. The selection may have moved on when its change is sent. */
export interface Target {
  side: ReturnType<typeof designed>;
  elements: DesignElement[];
  /** The versions of the files that their ids belong to. */
  base: Versions;
}

interface Pending {
  apply: (element: DesignElement) => DesignElement;
  isSaved: boolean;
}

const pending = signal<Pending[]>([]);

/** The selection, with the changes that the server hasn't yet shown back. */
export const selected = computed(() =>
  selection.value.map((element) => pending.value.reduce((last, { apply }) => apply(last), element)),
);

effect(() => {
  design.value;
  pending.value = pending.peek().filter((each) => !each.isSaved);
});

async function whilePending(apply: Pending["apply"], send: () => Promise<string | null>) {
  const own = { apply, isSaved: false };
  pending.value = [...pending.value, own];
  const wrong = await send();
  own.isSaved = wrong === null;
  if (!own.isSaved) pending.value = pending.value.filter((other) => other !== own);
  return wrong;
}

async function checkedAndSent({ side, base }: Target, changes: { id: string; keys: Keys }[]) {
  const body = { ...side, changes: changes.map(({ id, keys }) => ({ id, keys: asWritten(keys) })) };
  const url = gameAddress("/panel/check");
  let wrong: string | null = null;

  async function check() {
    // If the server can't be reached, the edit waits for it, and it refuses what the model does.
    const answer = await request<{ wrong: string | null }>(url, body).catch(() => null);
    wrong = answer?.wrong ?? null;
    return wrong === null;
  }

  const isSaved = await checkedEdit("design.set", { ...side, changes }, check, base);
  return isSaved ? null : (wrong ?? "");
}

/** It resolves to null once it is saved, or else to what is wrong. */
export function change(target: Target, keysOf: (element: DesignElement) => Keys) {
  const changes = target.elements.map((element) => ({ id: element.id, keys: keysOf(element) }));
  const apply = (element: DesignElement) => {
    const own = changes.find(({ id }) => id === element.id);
    return own ? { ...element, keys: withKeys(element.keys, own.keys) } : element;
  };
  return whilePending(apply, () => checkedAndSent(target, changes));
}

/** Move or resize, in the millimetres of this card. */
export function place(target: Target, to: Partial<Frame>) {
  const changes = target.elements.map(({ id, frames }) => ({ id, ...frames[0], ...to }));
  const apply = (element: DesignElement) =>
    changes.some(({ id }) => id === element.id)
      ? { ...element, frames: element.frames.map((frame) => ({ ...frame, ...to })) }
      : element;
  const send = () => edit("design.place", { ...target.side, changes }, target.base);
  // A refused edit has had its notice, so there is nothing more to say of it.
  return whilePending(apply, async () => ((await send()) ? null : ""));
}
