// Where the user is. It is all in the address, so a reload or a bookmark comes back to it.

import { computed, signal } from "@preact/signals";

export type Params = Record<string, string | null>;

const hash = signal(location.hash);
addEventListener("hashchange", () => {
  hash.value = location.hash;
});

/** The address is `#/GAME/PAGE?name=value`. The start page has no game. */
const parts = computed(() => {
  const [path = "", search = ""] = hash.value.replace(/^#\/?/, "").split("?");
  const [game, page] = path.split("/");
  return { game: game || null, page: page || null, params: new URLSearchParams(search) };
});

export const gameKey = computed(() => parts.value.game);
export const pageName = computed(() => parts.value.page);

/** A signal for one value of the address, such as `card`, `deck`, `variant` or `cards`. */
export function param(name: string) {
  return computed(() => parts.value.params.get(name));
}

/** The address of a page of the open game. The chosen card, deck and so on stay chosen. */
export function link(page: string | null, changes: Params = {}): string {
  const params = new URLSearchParams(parts.value.params);
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) params.delete(name);
    else params.set(name, value);
  }
  return `#/${gameKey.value}/${page ?? ""}${params.size ? `?${params}` : ""}`;
}

export function go(target: string): void {
  location.hash = target;
  hash.value = location.hash;
}

/** Change values of the address, without adding a step for the Back button. */
export function choose(changes: Params): void {
  // A link has just been followed, and its event is still to come. This must not lead back.
  if (location.hash !== hash.peek()) return;
  history.replaceState(null, "", link(pageName.value, changes));
  hash.value = location.hash;
}
