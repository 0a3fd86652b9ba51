import { tr } from "../../../core/messages";
import type { Scored } from "../types";

export const playerName = (seat: number) =>
  tr("Player {letter}", { letter: String.fromCharCode(65 + seat) });

/** How the sample game ended, and the running totals of its rounds. */
export function Outcome({ scored }: { scored: Scored }) {
  const [verdict, ...reasons] = scored.verdict;
  const alone = scored.players.map((_, seat) => ({ name: playerName(seat), seats: [seat] }));
  const sides = scored.teams.length ? scored.teams : alone;
  if (!verdict && scored.totals.length < 2) return null;
  return (
    <div class="seat outcome">
      {verdict && <b>{verdict}</b>}
      {reasons.map((reason) => (
        <p key={reason} class="soft">
          {reason}
        </p>
      ))}
      {scored.totals.length > 1 && (
        <table class="score-lines running">
          <thead>
            <tr>
              <th scope="col">{tr("Running total")}</th>
              {sides.map(({ name }) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {scored.totals.map((totals, at) => (
              <tr key={at}>
                <th scope="row">{tr("Round {number}", { number: at + 1 })}</th>
                {sides.map(({ name, seats }) => (
                  <td key={name}>{totals[seats[0] ?? 0]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}
