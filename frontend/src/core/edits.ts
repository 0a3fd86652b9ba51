// Save edits one at a time and in order. Each waits in the browser's storage until it is saved.

import { computed, effect, signal } from "@preact/signals";
import { gameAddress } from "./game";
import { gameKey } from "./route";
import { claimQueue, leftEdits, OWN_QUEUE, readQueue, storeQueue } from "./saving/queues";
import { send } from "./saving/sending";
import { takeBase, typeOn, watchTyping } from "./saving/typing";
import { followOn, type Waiting, without } from "./saving/waiting";
import type { Versions } from "./types";

const LOOK_MS = 1000;
const SAVED_MS = 50;

const own = signal<Waiting[]>([]);
const left = signal<Waiting[]>([]);
/** This tab's edits, after those that closed tabs have left. */
export const waiting = computed(() => [...left.value, ...own.value]);

const settlers = new Map<string, (isSaved: boolean) => void>();
const checks = new Map<string, () => Promise<boolean>>();
/** The versions that open texts started from. */
const followed = new Set<Versions>();
let isSending = false;

/**
 * Ask for one of the server's `EDITS`. It resolves to whether that was saved, and never rejects.
 * Text typed in a box is based on the files as they were at its first key. Give `base` for anything
 * else that began before the game's last change, such as a whole file that was fetched earlier.
 */
export function edit(name: string, args: object, base?: Versions): Promise<boolean> {
  return enqueue("/edits", { edit: name, arguments: args, base: { ...takeBase(), ...base } });
}

/**
 * An edit that is sent only if `check` passes when its turn comes. It holds its place meanwhile, so
 * no later edit overtakes it. One that a closed tab has left is sent unchecked.
 */
export function checkedEdit(
  name: string,
  args: object,
  check: () => Promise<boolean>,
  base?: Versions,
) {
  return enqueue(
    "/edits",
    { edit: name, arguments: args, base: { ...takeBase(), ...base } },
    check,
  );
}

/** Move `base` on with each of this tab's edits, but with no change from elsewhere. The result stops that. */
export function followEdits(base: Versions): () => void {
  followed.add(base);
  return () => followed.delete(base);
}

/** It resolves once no edit is waiting. Anything that reads the game's files for good awaits this. */
export async function allSaved(): Promise<void> {
  while (waiting.value.length) await new Promise((resume) => setTimeout(resume, SAVED_MS));
}

export const isUndoing = computed(() => waiting.value.some(({ body }) => !body.edit));

export const undo = () => enqueue("/undo", { base: {} });
export const redo = () => enqueue("/redo", { base: {} });

function enqueue(
  path: string,
  asked: Omit<Waiting["body"], "key">,
  check?: () => Promise<boolean>,
): Promise<boolean> {
  const body = { key: crypto.randomUUID(), ...asked };
  const made = { game: gameKey.value, url: gameAddress(path), time: Date.now(), body };
  if (check) checks.set(body.key, check);
  own.value = [...own.value, made];
  void sendAll();
  return new Promise((settle) => settlers.set(body.key, settle));
}

async function sendAll(): Promise<void> {
  if (isSending) return;
  isSending = true;
  try {
    await sendLeft();
    for (let next = own.value[0]; next; next = own.value[0]) {
      const isRight = (await checks.get(next.body.key)?.()) ?? true;
      const wrote = isRight ? await send(next) : null;
      own.value = without(own.value, next, wrote ?? {});
      typeOn(wrote ?? {});
      for (const base of followed) followOn(base, wrote ?? {});
      settlers.get(next.body.key)?.(wrote !== null);
      settlers.delete(next.body.key);
      checks.delete(next.body.key);
    }
  } finally {
    isSending = false;
  }
}

/** One tab at a time does this, and the others' own edits wait for it. */
async function sendLeft(): Promise<void> {
  const game = gameKey.value;
  const look = async () => {
    const found = await leftEdits(game);
    if (found.length || left.value.length) left.value = found.map(([, edit]) => edit);
    return found[0];
  };
  if (!(await look())) return;
  await navigator.locks.request(`pnp-left-edits:${game}`, async () => {
    for (let next = await look(); next; next = await look()) {
      const [name, sent] = next;
      const wrote = await send(sent);
      storeQueue(name, without(readQueue(name), sent, wrote ?? {}));
    }
  });
}

export async function resumeEdits(): Promise<void> {
  await claimQueue();
  let isStored = true;
  effect(() => {
    isStored = storeQueue(OWN_QUEUE, own.value);
  });
  addEventListener("beforeunload", (event) => isStored || event.preventDefault());
  watchTyping();
  setInterval(sendAll, LOOK_MS);
  void sendAll();
}
