// Go on in a game that the server has just made.

import { signal } from "@preact/signals";
import { Refusal, request } from "../core/api";
import { allSaved } from "../core/edits";
import { gameAddress } from "../core/game";
import { tr } from "../core/messages";
import { notify } from "../core/notices";
import { gameKey, go } from "../core/route";

export interface Made {
  game: string;
  folder: string;
  notices: string[];
}

export const isCopying = signal(false);

export function whyNot(error: unknown): string {
  return error instanceof Refusal ? error.message : tr("pnp has stopped. Start it again to go on.");
}

export function announce(made: Made): void {
  notify(tr("Your game is saved in {folder}", { folder: made.folder }));
  for (const notice of made.notices) notify(notice);
}

/** Make a game folder of the open table or bundled game, and stay on the same page of it. */
export async function goOnInCopy(): Promise<boolean> {
  if (isCopying.value) return false;
  isCopying.value = true;
  try {
    await allSaved();
    const made = await request<Made>(gameAddress("/copy"), {});
    go(location.hash.replace(`/${gameKey.value}`, `/${made.game}`));
    announce(made);
    return true;
  } catch (error) {
    notify(whyNot(error), "error");
    return false;
  } finally {
    isCopying.value = false;
  }
}
