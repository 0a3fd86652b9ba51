// Each tab stores its waiting edits under a name of its own, and holds a lock of that name while it
// lives. A queue whose lock is free was left by a tab that has been closed or reloaded.

import type { Waiting } from "./waiting";

const PREFIX = "pnp-edits:";

export const OWN_QUEUE = PREFIX + crypto.randomUUID();

/** It resolves once other tabs can tell that this one lives. */
export function claimQueue(): Promise<void> {
  return new Promise((claimed) => {
    void navigator.locks.request(OWN_QUEUE, () => new Promise(() => claimed()));
  });
}

export function readQueue(name: string): Waiting[] {
  try {
    const queue: Waiting[] = JSON.parse(localStorage.getItem(name) ?? "[]");
    return queue.filter((each) => each.url.startsWith("/api/") && each.body.base);
  } catch {
    return [];
  }
}

/** Return whether it is stored. The browser may have no room for it. */
export function storeQueue(name: string, queue: Waiting[]): boolean {
  try {
    if (queue.length) localStorage.setItem(name, JSON.stringify(queue));
    else localStorage.removeItem(name);
    return true;
  } catch {
    return false;
  }
}

/** Return the edits of a game that closed tabs have left, oldest first, each with its queue. */
export async function leftEdits(game: string | null): Promise<[string, Waiting][]> {
  const names = Object.keys(localStorage).filter((n) => n.startsWith(PREFIX) && n !== OWN_QUEUE);
  if (!names.length) return [];
  const alive = (await navigator.locks.query()).held?.map((lock) => lock.name) ?? [];
  const left: [string, Waiting][] = [];
  for (const name of names.filter((name) => !alive.includes(name))) {
    for (const edit of readQueue(name)) {
      if (edit.game === game) left.push([name, edit]);
    }
  }
  return left.sort(([, one], [, other]) => one.time - other.time);
}
