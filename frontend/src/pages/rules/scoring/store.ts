// The open game's scoring, and its drafts. A draft is saved as soon as Python finds no fault in it.

import { batch, signal } from "@preact/signals";
import { Refusal, request } from "../../../core/api";
import { edit } from "../../../core/edits";
import { gameAddress } from "../../../core/game";
import { gameKey } from "../../../core/route";
import { keep, recall } from "../kept";
import type { Change, Entry, Fault, Keys, Scoring } from "../types";
import { type Draft, entryOf } from "./rows";
import { isEmpty, same } from "./values";

const TYPING_MS = 450;
const RETRY_MS = 2000;

export const scoring = signal<Scoring | null>(null);
/** Why it can't be shown, if that is so. */
export const refused = signal<string | null>(null);
export const drafts = signal<Draft[]>([]);

/** It goes up when entries change places, so that no row keeps what was open in another. */
export const arrangement = signal(0);

let openGame: string | null = null;
let queue = Promise.resolve();
let timer: ReturnType<typeof setTimeout> | undefined;

/** Loads and saves take turns, so that a draft and its saved entry are never both shown. */
function inTurn(work: () => Promise<void>): void {
  const game = openGame;
  queue = queue.then(async () => {
    if (game !== gameKey.value) return;
    try {
      await work();
    } catch (error) {
      if (error instanceof Refusal) refused.value = error.message;
      else saveSoon(RETRY_MS);
    }
  });
}

const fetchScoring = () => request<Scoring>(gameAddress("/scoring"));

export function loadScoring(): void {
  const isOpening = openGame !== gameKey.value;
  if (isOpening) {
    openGame = gameKey.value;
    [scoring.value, drafts.value] = [null, recall<Draft[]>("scoring-drafts", openGame) ?? []];
  }
  inTurn(async () => {
    [scoring.value, refused.value] = [await fetchScoring(), null];
  });
  if (isOpening) saveSoon(0);
}

export const isOfOpenGame = () => openGame === gameKey.value;

function setDrafts(all: Draft[]): void {
  drafts.value = all;
  keep("scoring-drafts", openGame, all.length ? all : null);
}

function amend(id: string, changes: Partial<Draft>): void {
  setDrafts(drafts.value.map((draft) => (draft.id === id ? { ...draft, ...changes } : draft)));
}

export function discard(id: string): void {
  setDrafts(drafts.value.filter((draft) => draft.id !== id));
}

/** `isTyping` waits for a pause, so that a word is one step for Undo. */
export function write(draft: Draft, isTyping = false): void {
  if (drafts.value.some((other) => other.id === draft.id)) {
    amend(draft.id, { value: draft.value, needs: draft.needs });
  } else {
    setDrafts([...drafts.value, draft]);
  }
  saveSoon(isTyping ? TYPING_MS : 0);
}

function saveSoon(wait: number): void {
  clearTimeout(timer);
  timer = setTimeout(() => {
    // The latest comes first, since an earlier draft may be waiting for it.
    for (const { id } of [...drafts.value].reverse()) inTurn(() => save(id));
  }, wait);
}

export function isUnfilled(draft: Draft): boolean {
  return draft.needs.some((key) => isEmpty(draft.value[key]));
}

const entriesOf = (list: string, of = scoring.value) => of?.declared?.lists[list] ?? [];

function changeFor(draft: Draft, entry: Entry | undefined): Change & { value: Keys } {
  const value = Object.fromEntries(
    Object.entries(draft.value).filter(([, item]) => !isEmpty(item)),
  );
  const path = [...draft.list.split("/"), entry?.at ?? draft.at];
  return entry ? { action: "set", path, value, was: entry.value } : { action: "add", path, value };
}

async function faultsOf(change: Change): Promise<Fault[]> {
  try {
    return (await request<{ faults: Fault[] }>(gameAddress("/scoring/trial"), change)).faults;
  } catch (error) {
    if (error instanceof Refusal) return [{ key: "", message: error.message }];
    throw error;
  }
}

async function save(id: string): Promise<void> {
  const draft = drafts.value.find((each) => each.id === id);
  if (!draft || !scoring.value) return;
  if (isUnfilled(draft)) return amend(id, { faults: [] });
  const entry = entryOf(draft, entriesOf(draft.list));
  const change = changeFor(draft, entry);
  const isGone = !entry && draft.was !== null;
  if (isGone || same(change.value, entry?.value)) return discard(id);

  const faults = await faultsOf(change);
  amend(id, { faults });
  const isWanted = isOfOpenGame() && drafts.value.some((each) => each.id === id);
  if (faults.length || !isWanted) return;
  await commit(draft, change);
}

async function commit(draft: Draft, change: Change & { value: Keys }): Promise<void> {
  // The edit itself now waits out a reload, so the draft must not be added again after one.
  keep(
    "scoring-drafts",
    openGame,
    drafts.value.filter((other) => other.id !== draft.id),
  );
  if (!(await edit("scoring.change", { change })) || !isOfOpenGame()) return;
  const loaded = await fetchScoring().catch(() => scoring.value);
  const alike = entriesOf(draft.list, loaded).filter((entry) => same(entry.value, change.value));
  const saved = alike.find((entry) => entry.at === change.path.at(-1)) ?? alike.at(-1);
  batch(() => {
    scoring.value = loaded;
    const latest = drafts.value.find((other) => other.id === draft.id);
    if (latest?.value === draft.value) discard(draft.id);
    else amend(draft.id, { was: change.value, at: saved?.at ?? draft.at });
  });
}

/** Make a change that needs no draft. If it is refused, the user is told why. */
export function changeNow(change: Change): Promise<void> {
  const send = () => edit("scoring.change", { change });
  // A setting goes by its name and needs no turn. Sent at once, it outlasts a reload.
  const sent = change.action === "set" && change.was === undefined ? send() : undefined;
  inTurn(async () => {
    if (await (sent ?? send())) saveSoon(0);
    const loaded = await fetchScoring();
    batch(() => {
      scoring.value = loaded;
      if (change.action !== "set") arrangement.value += 1;
    });
  });
  return queue;
}
