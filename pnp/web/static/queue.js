// Keep each tap until the server has it, so that a reload or a lost connection loses none.
// A tap has an id, so one that is sent twice counts once, and a storage key of its own, so two
// tabs can't overwrite each other's queue.
import { addRefusal } from "./refusals.js";
import { ask } from "./requests.js";
import { device, lastOf, randomId, storage } from "./storage.js";

export const TYPING_PAUSE = 600;
// These blame the tap itself. After any other answer, as while the game's files are broken, it waits.
const REFUSED = [400, 404, 409, 413];

const keyOf = (game, entry) => `pnp ${game} ${entry.tap.id}`;
const isHeld = (entry) => Math.abs(Date.now() - entry.typed) < TYPING_PAUSE;

export const gamesWaiting = () =>
  new Set(Object.keys(storage).flatMap((key) => /^pnp (\/games\/\S+) /.exec(key)?.[1] ?? []));

export const waiting = (game) =>
  Object.keys(storage)
    .filter((key) => key.startsWith(`pnp ${game} `))
    .map((key) => JSON.parse(storage[key]))
    .sort((a, b) => a.order - b.order);

// A tap that is being typed is held back for a moment, and the next keystroke replaces it.
export function enqueue(game, tap, label, typing = false) {
  const last = lastOf(waiting(game));
  const entry = { order: (last?.order ?? 0) + 1, tap: { id: randomId(), device, ...tap }, label };
  if (typing) entry.typed = Date.now();
  storage[keyOf(game, entry)] = JSON.stringify(entry);
  if (typing && last && isHeld(last) && last.tap.action === tap.action) delete storage[keyOf(game, last)];
}

export function release(game) {
  const last = lastOf(waiting(game));
  if (last) storage[keyOf(game, last)] = JSON.stringify({ ...last, typed: 0 });
}

export function nextToSend(game) {
  const [first, second] = waiting(game);
  return first && (second || !isHeld(first)) ? first : null;
}

export async function send(game, entry, query) {
  const { status, answer } = await ask(`${game}/taps?${query}`, entry.tap);
  const refused = REFUSED.includes(status);
  if (refused) addRefusal(answer.error, entry.label);
  if (refused || status === 200) delete storage[keyOf(game, entry)];
  return { status, answer, refused };
}
