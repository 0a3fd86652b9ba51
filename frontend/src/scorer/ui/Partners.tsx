import { tr } from "../../core/messages";
import type { Form } from "../types";

/** Say which teams the turn order makes of these players. */
export function Partners({ form, names }: { form: Form; names: string[] }) {
  const teams = form.teams[names.length]?.filter((team) => team.length) ?? [];
  if (teams.length < 2 || teams.every((team) => team.length < 2)) return null;
  const named = teams.map((team) => team.map((place) => names[place]).join(" + "));
  return (
    <p id="partners">
      {tr("The turn order makes these teams: {teams}", { teams: named.join(" / ") })}
    </p>
  );
}
