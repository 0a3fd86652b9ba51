// The open game, which follows its files as they are saved.

import { computed, effect, signal } from "@preact/signals";
import { address, type Query, Refusal, request } from "./api";
import { gameKey, param } from "./route";
import { sharing } from "./sharing";
import type { Card, GameState } from "./types";

const POLL_MS = 400;
const CHECKING_MS = 120;

export const game = signal<GameState | null>(null);
/** Whether the last request reached the server. */
export const connected = signal(true);
/** Why the game can't be shown at all, if that is so. */
export const unopened = signal<string | null>(null);

const variant = param("variant");
const cardLanguage = param("cards");
const cardId = param("card");
const deckId = param("deck");

/** The card that the pages share: the address's, or else the first of its deck. */
export const chosenCard = computed((): Card | undefined => {
  const cards = game.value?.cards ?? [];
  const named = cards.find((card) => card.id === cardId.value);
  return named ?? cards.find((card) => !deckId.value || card.deck === deckId.value);
});

export const chosenDeck = computed(() => {
  const decks = game.value?.decks ?? [];
  const id = chosenCard.value?.deck ?? deckId.value;
  return decks.find((deck) => deck.id === id) ?? decks[0];
});

/** The address of something of the open game, in its chosen variant and language. */
export function gameAddress(path: string, query: Query = {}): string {
  const view = { variant: variant.value, cards: cardLanguage.value };
  return address(`/games/${gameKey.value}${path}`, { ...view, ...query });
}

export function pictureAddress(picture: string, size: "small" | "large"): string {
  return gameAddress(`/pictures/${picture}-${size}.png`);
}

/** Take a new state. Whatever is as it was stays the same object, so that it isn't rendered again. */
export function show(state: GameState): void {
  game.value = sharing(game.peek(), state);
}

async function poll(url: string, stop: AbortSignal): Promise<void> {
  let isFirst = true;
  while (!stop.aborted) {
    const before = game.peek();
    const seen = isFirst ? "" : `${url.includes("?") ? "&" : "?"}seen=${before?.stamp}`;
    try {
      const state = await request<GameState | null>(url + seen, undefined, stop);
      // An edit may have brought a later state while this one was on its way.
      if (state && game.peek() === before) show(state);
      [isFirst, connected.value, unopened.value] = [false, true, null];
    } catch (error) {
      if (stop.aborted) return;
      connected.value = error instanceof Refusal;
      if (error instanceof Refusal) unopened.value = error.message;
    }
    await new Promise((resume) =>
      setTimeout(resume, game.peek()?.checking ? CHECKING_MS : POLL_MS),
    );
  }
}

export function followGame(): void {
  effect(() => {
    gameKey.value;
    [game.value, unopened.value] = [null, null];
  });
  effect(() => {
    if (!gameKey.value) return;
    const stop = new AbortController();
    void poll(gameAddress("/state"), stop.signal);
    return () => stop.abort();
  });
}
