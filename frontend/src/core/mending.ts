// The file that is open as text, which is the way out when it is too broken for any page.

import { signal } from "@preact/signals";
import { game } from "./game";

export const openFile = signal<{ name: string; line: number } | null>(null);

/** Whether it is a text file of the game, which the user may change. */
export function canMend(name: string): boolean {
  return Object.hasOwn(game.value?.files ?? {}, name);
}

export function mend(name: string, line = 1): void {
  openFile.value = { name, line };
}
