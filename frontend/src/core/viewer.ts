// The card view of `pnp serve`, which has the Game page alone and changes nothing.

import { go } from "./route";

/** A bookmark may have the choices as a query, with these names. */
const RENAMED: Record<string, string> = { search: "find", deck: "in", zoom: "size" };

export const isViewer = location.pathname === "/preview";

/** Show the server's game, whichever the address was saved for, and keep the address's choices. */
export function showOnly(game: string | null): void {
  const given = [...new URLSearchParams(location.search)];
  const queried = given
    .filter(([name]) => !["lang", "token"].includes(name))
    .map(([name, value]) => [RENAMED[name] ?? name, value]);
  const choices = location.hash.split("?")[1] ?? new URLSearchParams(queried);
  const target = `#/${game}/gallery?${choices}`;
  history.replaceState(null, "", location.pathname + target);
  go(target);
}
