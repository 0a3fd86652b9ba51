// Send one edit until it is saved or refused. Only the user gives up on it.

import { signal } from "@preact/signals";
import { type Conflict, Refusal, request } from "../api";
import { connected, gameAddress, show } from "../game";
import { tr } from "../messages";
import { notify } from "../notices";
import { gameKey } from "../route";
import type { GameState } from "../types";
import type { Keep, Waiting, Wrote } from "./waiting";

const RETRY_MS = 1000;
const PASSING = ["unwritable", "unreadable"];

interface Done {
  wrote: Wrote;
  notices: string[];
  state: GameState;
}

/** The question that an edit has raised, with the function that answers it. */
export const conflict = signal<(Conflict & { answer: (keep: Keep) => void }) | null>(null);
/** Why an edit can't be saved for now, though the server runs. */
export const stuck = signal<{ reason: string; discard: () => void } | null>(null);

/** Resolve to what it wrote, or to null if it was refused or discarded. */
export async function send(edit: Waiting): Promise<Wrote | null> {
  let isDiscarded = false;
  const discard = () => {
    isDiscarded = true;
    stuck.value = null;
  };
  let keep: Keep | undefined;
  try {
    while (!isDiscarded) {
      try {
        return accept(edit, await request<Done>(edit.url, { ...edit.body, keep }));
      } catch (error) {
        connected.value = error instanceof Refusal;
        if (error instanceof Refusal && error.body.conflict) {
          keep = await ask(error.body.conflict);
          continue;
        }
        if (error instanceof Refusal && isFinal(error)) {
          notify(error.message, "error");
          return null;
        }
        if (error instanceof Refusal && !isDiscarded) {
          stuck.value = { reason: reasonOf(error), discard };
        }
        keep = undefined; // by then the other version may be another
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
      }
    }
    return null;
  } finally {
    stuck.value = null;
  }
}

/** Whether the edit itself is wrong. A locked file, a full disk or a fault of pnp may pass. */
function isFinal({ status, body }: Refusal): boolean {
  if (body.problems) return !body.problems.some((problem) => PASSING.includes(problem.code));
  return status === 400 || status === 413;
}

function reasonOf(refusal: Refusal): string {
  const file = refusal.body.problems?.[0]?.file;
  if (refusal.status === 500) return tr("Something went wrong in pnp.");
  return file ? `${file}: ${refusal.message}` : refusal.message;
}

async function ask(question: Conflict): Promise<Keep> {
  stuck.value = null;
  const keep = await new Promise<Keep>((answer) => {
    conflict.value = { ...question, answer };
  });
  conflict.value = null;
  return keep;
}

function accept(edit: Waiting, done: Done): Wrote {
  connected.value = true;
  // The user may have gone on to another game, variant or language.
  const isInView = edit.url.split("?")[1] === gameAddress("").split("?")[1];
  if (edit.game === gameKey.value && isInView) show(done.state);
  for (const notice of done.notices) notify(notice);
  return done.wrote;
}
