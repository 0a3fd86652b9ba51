// Keep the drawn side up to date. What the user has moved stays where they put it until the server's
// drawing has it there too.

import { batch, computed, effect, signal } from "@preact/signals";
import { Refusal, request } from "../../core/api";
import { followEdits, isUndoing, waiting } from "../../core/edits";
import { chosenCard, game, gameAddress } from "../../core/game";
import type { Versions } from "../../core/types";
import { around } from "./geometry";
import { design, drawnFrom, elementsById, freedAs, selectedIds, selection } from "./selection";
import { flattened, idAfterChange, isWithin } from "./tree";
import type { Design, DesignElement, Frame } from "./types";
import { pictureOf, preload, side } from "./view";

/** Where elements are shown, while that is not where they are drawn. */
export const lifted = signal(new Map<string, Frame>());
/** Whether a drag, or a run of arrow keys, is going on. */
export const isHolding = signal(false);
/** Whether an edit or an undo is under way that may give elements other ids, so that no other may start. */
export const isRearranging = signal(false);
/** The boxes of the panel that hold typing which is not sent yet. */
export const unsentDrafts = signal(new Set<object>());
/** The drawing's picture, as it was loaded with it. */
export const picture = signal("");
/** Why the side can't be drawn. */
export const refusal = signal<Refusal | null>(null);

/** What the edits under way will have done. */
export const expected = {
  /** How many elements they put on top. */
  added: 0,
  selection: null as string[] | null,
};

const unsettled = signal(0);
const arrived = signal<{ asked: string; design: Design; picture: string } | null>(null);

const address = computed(() => {
  const card = chosenCard.value?.id;
  return card ? gameAddress("/design", { card, side: side.value }) : null;
});
const asked = computed(() => `${address.value} ${game.value?.version}`);

export function drawnFrame(element: DesignElement): Frame | undefined {
  return element.frames.length > 1 ? around(element.frames) : element.frames[0];
}

export function frameOf(element: DesignElement): Frame | undefined {
  return lifted.value.get(element.id) ?? drawnFrame(element);
}

export function lift(frames: [string, Frame][]): void {
  lifted.value = new Map([...lifted.value, ...frames]);
}

/** Show no new drawing until this is done. */
export async function whileSaving(save: () => Promise<void>): Promise<void> {
  unsettled.value++;
  await save();
  unsettled.value--;
}

async function load(url: string, stamp: string, stop: AbortSignal): Promise<void> {
  try {
    const drawn = await request<Design>(url, undefined, stop);
    const source = pictureOf(drawn);
    await preload(source);
    if (drawn.version !== game.peek()?.version)
      throw new Error("It is of files that the page hasn't met yet.");
    if (!stop.aborted) arrived.value = { asked: stamp, design: drawn, picture: source };
  } catch (error) {
    if (stop.aborted) return;
    if (error instanceof Refusal) refusal.value = error;
    else setTimeout(() => stop.aborted || load(url, stamp, stop), 1000);
  }
}

function designFiles(): Versions {
  const files = Object.entries(game.peek()?.files ?? {});
  return Object.fromEntries(files.filter(([name]) => /^(templates\/|game\.yaml$)/.test(name)));
}

function isChangedElsewhere(): boolean {
  const files = designFiles();
  return Object.entries(drawnFrom.peek()).some(([name, seen]) => (files[name] ?? seen) !== seen);
}

/** The selection stays with its layers, wherever another program has put them. */
function selectionIn(next: Design): string[] {
  const [before, after] = [[...elementsById.peek().values()], flattened(next.elements)];
  return selection.peek().flatMap((element) => idAfterChange(element, before, after));
}

function show(next: Design, source: string): void {
  const follow = (id: string) => [...freedAs].find(([old]) => isWithin(id, old))?.[1] ?? id;
  batch(() => {
    if (expected.selection || freedAs.size) {
      selectedIds.value = expected.selection ?? [...new Set(selectedIds.peek().map(follow))];
    } else if (isChangedElsewhere()) {
      selectedIds.value = selectionIn(next);
    }
    drawnFrom.value = designFiles();
    [design.value, picture.value, refusal.value] = [next, source, null];
    [lifted.value, isRearranging.value] = [new Map(), false];
  });
  freedAs.clear();
  [expected.added, expected.selection] = [0, null];
}

/** Returns the function that stops it. */
export function followDesign(): () => void {
  const template = computed(() => `${chosenCard.value?.deck} ${side.value}`);
  const stops = [
    effect(() => {
      const [url, stamp, stop] = [address.value, asked.value, new AbortController()];
      if (url) void load(url, stamp, stop.signal);
      return () => stop.abort();
    }),
    effect(() => {
      const isBusy = isHolding.value || unsettled.value > 0 || waiting.value.length > 0;
      const next = arrived.value;
      // What is being typed must meet that change as a conflict, and not replace it.
      if (unsentDrafts.value.size > 0 && isChangedElsewhere()) return;
      if (next?.asked === asked.value && !isBusy) show(next.design, next.picture);
    }),
    effect(() => followEdits(drawnFrom.value)),
    effect(() => {
      if (isUndoing.value) isRearranging.value = true;
    }),
    effect(() => {
      template.value;
      selectedIds.value = [];
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    [design.value, arrived.value, refusal.value, isHolding.value] = [null, null, null, false];
  };
}
