// Check a new game's players. Python does so too, but it may not have started yet.
import { tr } from "../../core/messages";
import type { Form, Start } from "../types";
import { listed } from "../ui/parts";

type Players = Start["players"];

/** Return each row that was filled in, or that the game can't do without. */
export function playersFrom(rows: Players, form: Form): Players {
  const least = form.role?.open ? 0 : Math.min(...form.counts);
  return rows.flatMap(([name, role], seat): Players => {
    const tidy = name.trim().replace(/\s+/g, " ");
    if (!tidy && !role && seat >= least) return [];
    return [[tidy || tr("Player {seat}", { seat: seat + 1 }), role]];
  });
}

export function whatIsWrong(players: Players, { counts, role }: Form): string {
  if (!counts.includes(players.length)) {
    const [least, most] = [Math.min(...counts), Math.max(...counts)];
    const isRange = least < most && most - least < counts.length;
    const allowed = isRange ? `${least}–${most}` : listed(counts.map(String));
    return tr("This game is for {counts} players.", { counts: allowed });
  }
  const names = new Set(players.map(([name]) => name.normalize("NFKC").toLowerCase()));
  const roles = players.map(([, key]) => key).filter(Boolean);
  if (role?.open && roles.length < players.length) return role.clash;
  if (role?.unique && new Set(roles).size < roles.length) return role.clash;
  return names.size < players.length ? tr("Give each player a different name.") : "";
}
