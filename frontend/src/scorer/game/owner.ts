// Whose phone this is: one player's own, or that of somebody who enters for everyone.
import { signal } from "@preact/signals";
import { storage } from "../core/storage";
import { host } from "../host";
import type { Player } from "../types";

export const EVERYONE = -1;
const changes = signal(0);

/** Return the owner's seat or `EVERYONE`, or null if that has to be asked. */
export function ownerOf(key: string, players: Player[], isHost: boolean): number | null {
  changes.value;
  const stored = storage.get<number>(`owner /games/${key}`);
  if (stored !== null) return players.some(({ seat }) => seat === stored) ? stored : EVERYONE;
  const known = players.find(({ name }) => name === storage.text("owner"));
  if (!known && !isHost && host.isShared && players.length > 1) return null;
  storage.set(`owner /games/${key}`, known?.seat ?? EVERYONE);
  return known?.seat ?? EVERYONE;
}

/** The player's name is remembered too, so that their next game needn't ask. */
export function setOwner(key: string, player: Player | null): void {
  storage.set(`owner /games/${key}`, player?.seat ?? EVERYONE);
  if (player) storage.setText("owner", player.name);
  else storage.remove("owner");
  changes.value += 1;
}
