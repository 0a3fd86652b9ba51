// The browser remembers how each game was last printed.

import { computed, signal } from "@preact/signals";
import { gameKey } from "../../core/route";
import { type Choices, usual } from "./choices";

const STORAGE = "pnp-printing";
const ANY_GAME = "*";

type Stored = Record<string, Partial<Choices>>;

const stored = signal(read());
addEventListener("storage", () => {
  stored.value = read();
});

function read(): Stored {
  try {
    return JSON.parse(localStorage.getItem(STORAGE) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** Many people elsewhere have an American browser, so its language alone doesn't tell. */
function localPaper(): string {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return /-(US|CA|MX)$/.test(navigator.language) && zone.startsWith("America/") ? "letter" : "a4";
}

export const choices = computed(
  (): Choices => ({
    ...usual,
    paper: localPaper(),
    ...stored.value[ANY_GAME],
    ...stored.value[gameKey.value ?? ""],
  }),
);

/** A game that hasn't been printed yet starts with the last paper and printer. */
export function remember(changes: Partial<Choices>): void {
  const own = { ...choices.value, ...changes };
  const { paper, printer, margin } = own;
  stored.value = { ...read(), [gameKey.value ?? ""]: own, [ANY_GAME]: { paper, printer, margin } };
  localStorage.setItem(STORAGE, JSON.stringify(stored.value));
}
