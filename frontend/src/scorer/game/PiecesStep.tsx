// Pieces on the borders or the corners of a board. A tap puts one there, or takes it away.
import { tr } from "../../core/messages";
import type { Sites, Zone } from "../types";
import { framed } from "./geometry";
import type { Here } from "./here";
import { Spoken } from "./Tray";

/** The least that leaves 44 pixels between the middles of a hex's borders. */
const UNIT = 88;

export function PiecesStep({ here, zone, sites }: { here: Here; zone: Zone; sites: Sites }) {
  const {
    table,
    place: { stage, seat },
  } = here;
  const [own, used] = [table.keys(stage, seat, zone), table.used(stage, zone)];
  const { size, place } = framed(sites.centres, UNIT, 0.85);

  function toggle(key: string) {
    const op = here.keys(zone).includes(key) ? "remove" : "add";
    here.enter({ op, zone: zone.key, value: key }, here.forPlayer(key));
  }
  return (
    <fieldset class="scrolls pieces" id={`zone-${zone.key}`} aria-label={zone.label}>
      <p class="soft">{tr("Tap each place where this player has a piece.")}</p>
      <div class={`map ${sites.lattice}`} style={size}>
        {sites.centres.map((centre) => (
          <div key={`${centre}`} class="cell" style={place(centre)}>
            <span class="slot" />
          </div>
        ))}
        {Object.entries(sites.points).map(([key, [x, y, angle]]) => (
          <button
            key={key}
            type="button"
            class={`site ${angle === null ? "corner" : "border"} ${used.has(key) ? "taken" : ""}`}
            style={{ ...place([x, y]), "--turn": `${angle ?? 0}deg` }}
            aria-label={key}
            aria-pressed={own.includes(key)}
            onClick={() => toggle(key)}
          />
        ))}
      </div>
      <Spoken here={here} zone={zone} />
    </fieldset>
  );
}
