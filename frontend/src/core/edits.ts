// Send edits to the server, one at a time and in order. Each waits in the browser until it is saved.

import { effect, signal } from "@preact/signals";
import { type Conflict, Refusal, request } from "./api";
import { connected, game, gameAddress, show } from "./game";
import { notify } from "./notices";
import { gameKey } from "./route";
import type { GameState, Versions } from "./types";

const RETRY_MS = 1000;
const STORAGE = "pnp-edits";

interface Waiting {
  game: string | null;
  url: string;
  body: { key: string; edit?: string; arguments?: object; base: Versions; keep?: Keep };
}

interface Done {
  /** Each file's version, before and after. */
  wrote: Record<string, [string, string]>;
  notices: string[];
  state: GameState;
}

export type Keep = "mine" | "theirs";

export const waiting = signal<Waiting[]>(JSON.parse(localStorage.getItem(STORAGE) ?? "[]"));
/** The question that the first waiting edit has raised, with the function that answers it. */
export const conflict = signal<(Conflict & { answer: (keep: Keep) => void }) | null>(null);

const settlers = new Map<string, (isSaved: boolean) => void>();
let isSending = false;

/**
 * Ask for one of the server's `EDITS`. It resolves to whether that was saved, and never rejects.
 * Give `base` if the user began before the game's last change, as when typing in a box.
 */
export function edit(name: string, args: object, base?: Versions): Promise<boolean> {
  return enqueue("/edits", { edit: name, arguments: args }, base);
}

export const undo = () => enqueue("/undo", {});
export const redo = () => enqueue("/redo", {});

function enqueue(path: string, asked: object, base = game.value?.files ?? {}): Promise<boolean> {
  const key = crypto.randomUUID();
  const body = { key, ...asked, base: { ...base } };
  waiting.value = [...waiting.value, { game: gameKey.value, url: gameAddress(path), body }];
  void sendAll();
  return new Promise((settle) => settlers.set(key, settle));
}

async function sendAll(): Promise<void> {
  if (isSending) return;
  isSending = true;
  for (let next = waiting.value[0]; next; next = waiting.value[0]) {
    const isSaved = await send(next);
    waiting.value = waiting.value.slice(1);
    settlers.get(next.body.key)?.(isSaved);
    settlers.delete(next.body.key);
  }
  isSending = false;
}

async function send(next: Waiting): Promise<boolean> {
  for (;;) {
    try {
      accept(next, await request<Done>(next.url, next.body));
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) {
        connected.value = false;
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
      } else if (error.body.conflict) {
        next.body.keep = await ask(error.body.conflict);
      } else {
        notify(error.message, "error");
        return false;
      }
    }
  }
}

async function ask(question: Conflict): Promise<Keep> {
  const keep = await new Promise<Keep>((answer) => {
    conflict.value = { ...question, answer };
  });
  conflict.value = null;
  return keep;
}

function accept(sent: Waiting, done: Done): void {
  // The edits behind this one were made on top of it, so it is no change from elsewhere to them.
  for (const { body } of waiting.value.filter((other) => other.game === sent.game)) {
    for (const [name, [before, after]] of Object.entries(done.wrote)) {
      if (body.base[name] === before) body.base[name] = after;
    }
  }
  connected.value = true;
  if (sent.game === gameKey.value) show(done.state);
  for (const notice of done.notices) notify(notice);
}

export function resumeEdits(): void {
  effect(() => localStorage.setItem(STORAGE, JSON.stringify(waiting.value)));
  void sendAll();
}
