// The tiles of the chosen view. The fronts come from the game's state, so they never wait.

import { useMemo } from "preact/hooks";
import { useFetched } from "../../core/fetched";
import { gameAddress } from "../../core/game";
import type { GameState, Problem } from "../../core/types";
import { choices } from "../../ui/proofs/remembered";
import type { Lines, Proof, Tile } from "../../ui/proofs/types";
import { useProof, useRecordStamp } from "../../ui/proofs/useProof";
import { type Fields, matcher, searchTexts } from "./matching";
import * as view from "./view";

export interface Outline {
  booklets: string[];
  lines: Record<string, Lines>;
}

export interface Shown {
  tiles: Tile[];
  /** Before the search and the filters. */
  all: Tile[];
  /** Those that only this view finds. */
  problems: Problem[];
  isLoading: boolean;
  isUnprinted: boolean;
  fields?: Fields;
}

export function useTiles(state: GameState, outline: Outline | undefined): Shown {
  const show = view.show.value;
  const isFronts = show === "fronts";
  const withLines = view.lines.value !== "none";
  const isInked = view.printing.value.ink !== "color";
  const query = { ...view.printing.value, lines: withLines ? 1 : null };
  const proof = useProof<Proof>(
    isFronts && !isInked ? null : gameAddress(`/gallery/${show}`, query),
  );

  const wantsFields = isFronts && Boolean(view.search.value || view.enlarged.value);
  const fields = useFetched<Fields>(wantsFields ? "/gallery/fields" : null).data;
  const texts = useMemo(() => searchTexts(state.cards, fields ?? {}), [state.cards, fields]);

  const wantsChanged = isFronts && view.only.value === "changed";
  const stamp = useRecordStamp(wantsChanged);
  // Printed with these, every card would count as changed without them.
  const { card_size, no_ids, scan_marks } = choices.value;
  const asPrinted = { card_size: card_size || null, no_ids: +no_ids, scan_marks: +scan_marks };
  const changedUrl =
    wantsChanged && stamp !== null ? gameAddress("/gallery/changed", asPrinted) : null;
  const changed = useProof<{ cards: string[] | null }>(changedUrl, undefined, stamp);

  const known = new Set(state.problems.map((problem) => problem.message));
  const found = [...proof.refused, ...changed.refused, ...(proof.data?.problems ?? [])];
  const problems = found.filter((problem) => !known.has(problem.message));
  const lined = withLines ? outline : undefined;
  const isRefused = proof.refused.length > 0;
  const all = useMemo(
    () => (isFronts ? fronts(state, lined, proof.data) : marked(state, proof.data, isRefused)),
    [isFronts, state.cards, state.decks, lined, proof.data, isRefused],
  );

  const isUnprinted = changed.data?.cards === null;
  const search = view.search.value ?? "";
  const tiles = useMemo(() => {
    if (!isFronts) return all;
    const matches = matcher(search);
    const wanted = onlyThese(state, isUnprinted ? null : (changed.data?.cards ?? []));
    return all.filter((tile) => wanted(tile.id) && matches(texts.get(tile.id) ?? ""));
  }, [
    all,
    search,
    search && texts,
    view.deck.value,
    view.only.value,
    changed.data,
    state.problems,
  ]);

  const awaitsChanged = wantsChanged && !changed.data && !changed.refused.length;
  const isLoading = isFronts ? awaitsChanged || (wantsFields && !fields) : proof.isLoading;
  return { tiles, all, problems, isLoading, isUnprinted, fields };
}

/** Mark the tiles that are left from before an error, and the sheets that have a spoilt card. */
function marked(state: GameState, proof: Proof | undefined, isRefused: boolean): Tile[] {
  const spoilt = new Set(state.cards.filter((card) => card.stale).map((card) => card.id));
  const isSpoilt = (tile: Tile) =>
    view.show.value === "sheets" && tile.cards.some((id) => spoilt.has(id));
  return (proof?.tiles ?? []).map((tile) => ({ ...tile, stale: isRefused || isSpoilt(tile) }));
}

function fronts(state: GameState, outline: Outline | undefined, inked: Proof | undefined): Tile[] {
  const decks = new Map(state.decks.map((deck) => [deck.id, deck]));
  const inInk = new Map(inked?.tiles.map((tile) => [tile.id, tile]));
  return state.cards.map((card) => {
    const other = card.stale ? undefined : inInk.get(card.id);
    return {
      id: card.id,
      group: decks.get(card.deck)?.name ?? "",
      caption: card.title || card.id,
      size: decks.get(card.deck)?.size ?? [63, 88],
      picture: other?.picture ?? card.front,
      back: other?.back ?? card.back,
      cards: [card.id],
      count: card.count,
      stale: card.stale,
      lines: outline?.lines[card.deck],
    };
  });
}

export function chosenDeckId(state: GameState): string {
  return state.decks.find(({ id, name }) => [id, name].includes(view.deck.value ?? ""))?.id ?? "";
}

/** `changed` is null if every card is new. */
function onlyThese(state: GameState, changed: string[] | null): (id: string) => boolean {
  const deck = chosenDeckId(state);
  const inDeck = new Set(
    state.cards.filter((card) => !deck || card.deck === deck).map(({ id }) => id),
  );
  const lists = { "": null, changed, problems: state.problems.flatMap((problem) => problem.cards) };
  const list = lists[view.only.value];
  const listed = list && new Set(list);
  return (id) => inDeck.has(id) && (listed?.has(id) ?? true);
}
