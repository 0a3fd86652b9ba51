// Keep each tap until Python has it, so that a reload or a lost connection loses none.
// A tap has an id, so one that is sent twice counts once, and a storage key of its own, so two
// tabs can't overwrite each other's queue.
import { signal } from "@preact/signals";
import type { Reply } from "../host";
import type { Start, Tap } from "../types";
import { ask, Refused } from "./calls";
import { addRefusal } from "./said";
import { device, lastOf, randomId, storage } from "./storage";

export interface Entry {
  order: number;
  tap: Tap;
  label: string;
  /** When it was typed, while the next keystroke may still replace it. */
  typed?: number;
}

export const TYPING_PAUSE = 600;
/** These blame the tap itself. After any other answer, as while the game is broken, it waits. */
const REFUSED = [400, 404, 409, 413];

const changes = signal(0);
const nameOf = (key: string, entry: Entry) => `/games/${key} ${entry.tap.id}`;
const isHeld = (entry: Entry) => Math.abs(Date.now() - (entry.typed ?? 0)) < TYPING_PAUSE;

function changed(): void {
  changes.value = changes.peek() + 1;
}
addEventListener("storage", changed);

export function gamesWaiting(): Set<string> {
  const names = [...storage.names("/games/"), ...storage.names("start /games/")];
  return new Set(names.flatMap((name) => /\/games\/(\w+)/.exec(name)?.[1] ?? []));
}

/** Whatever draws these is drawn again when they change. */
export function waiting(key: string): Entry[] {
  changes.value;
  const entries = storage.names(`/games/${key} `).flatMap((name) => storage.get<Entry>(name) ?? []);
  return entries.sort((a, b) => a.order - b.order);
}

/** A tap that is being typed is held back for a moment, and the next keystroke replaces it. */
export function enqueue(
  key: string,
  tap: Omit<Tap, "id" | "device">,
  label: string,
  typing: boolean,
) {
  const last = lastOf(waiting(key));
  const order = (last?.order ?? 0) + 1;
  const entry: Entry = { order, tap: { id: randomId(), device: device(), ...tap }, label };
  if (typing) entry.typed = Date.now();
  storage.set(nameOf(key, entry), entry);
  if (typing && last && isHeld(last) && last.tap.action === tap.action) {
    storage.remove(nameOf(key, last));
  }
  changed();
}

export function release(key: string): void {
  const last = lastOf(waiting(key));
  if (last) storage.set(nameOf(key, last), { ...last, typed: 0 });
}

export function nextToSend(key: string): Entry | null {
  const [first, second] = waiting(key);
  return first && (second || !isHeld(first)) ? first : null;
}

export function isRefusal(reply: Reply): boolean {
  return REFUSED.includes(reply.status);
}

/** Take a tap out of the queue if its answer is final, and tell of one that was refused. */
export function settle(key: string, entry: Entry, reply: Reply): void {
  if (isRefusal(reply)) addRefusal(new Refused(reply).message, entry.label);
  if (isRefusal(reply) || reply.status === 200) storage.remove(nameOf(key, entry));
  changed();
}

// A game that is started before Python is waits here too, ahead of its taps.

export const unsentStart = (key: string) => storage.get<Start>(`start /games/${key}`);

export function enqueueStart(start: Start): void {
  storage.set(`start /games/${start.key}`, start);
}

export async function sendStart(key: string): Promise<void> {
  const start = unsentStart(key);
  if (!start) return;
  const reply = await ask("start", start);
  if (isRefusal(reply) || reply.status === 200) storage.remove(`start /games/${key}`);
  if (reply.status !== 200) throw new Refused(reply);
}

/** Send the taps of a game that is not on show. */
export async function sendLeftovers(key: string): Promise<void> {
  await sendStart(key);
  for (let entry = nextToSend(key); entry; entry = nextToSend(key)) {
    const reply = await ask("tap", { key, tap: entry.tap });
    settle(key, entry, reply);
    if (reply.status !== 200 && !isRefusal(reply)) return;
  }
}
