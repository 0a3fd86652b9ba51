// The holds that are typed or picked: one player's, or on a sheet everybody's.
import { tr } from "../../core/messages";
import type { Zone } from "../types";
import { NumberField, PickField, TickField } from "./Field";
import type { Here } from "./here";
import { isSheet, zonesOf } from "./steps";

export function NumbersStep({ here }: { here: Here }) {
  const { table, place } = here;
  const { fields } = zonesOf(table, place);
  const onSheet = isSheet(table, place) ? fields.filter((zone) => !zone.shared) : [];
  const others = fields.filter(
    (zone) => !onSheet.includes(zone) && table.answersFor(0, place.seat, zone),
  );
  return (
    <div class="scrolls">
      <div class="sheet">
        {others.length > 0 && (
          <div class="panel fields">
            {others.map((zone) => (
              <ZoneField key={zone.key} here={here} zone={zone} seat={place.seat} />
            ))}
          </div>
        )}
        {onSheet.length > 0 && <Sheet here={here} zones={onSheet} />}
      </div>
    </div>
  );
}

function labelOf({ label, shared, team }: Zone): string {
  if (team) return tr("{label} (for the team)", { label });
  return shared ? tr("{label} (for everyone)", { label }) : label;
}

function Sheet({ here, zones }: { here: Here; zones: Zone[] }) {
  return (
    <div class="panel">
      <table class="pad">
        <thead>
          <tr>
            <th scope="col">{tr("Player")}</th>
            {zones.map((zone) => (
              <th key={zone.key} scope="col">
                {labelOf(zone)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {here.table.players.map(({ seat, name }) => (
            <tr key={seat}>
              <th scope="row">{name}</th>
              {zones.map((zone) => (
                <td key={zone.key}>
                  {here.table.answersFor(0, seat, zone) && (
                    <ZoneField
                      here={here}
                      zone={zone}
                      seat={seat}
                      spoken={`${name} · ${zone.label}`}
                    />
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function ZoneField({
  here,
  zone,
  seat,
  spoken,
}: {
  here: Here;
  zone: Zone;
  seat: number;
  spoken?: string;
}) {
  const label = labelOf(zone);
  const props = { here, zone: zone.key, seat: zone.shared ? null : seat, label, spoken };
  if (zone.shape === "number")
    return <NumberField {...props} span={zone.span} usual={zone.default} />;
  if (zone.shape === "yes_no") return <TickField {...props} />;
  const options = here.table.items(zone).map(({ key, caption }) => ({ id: key, name: caption }));
  return <PickField {...props} options={options} />;
}
