// A zone whose cards lie in fixed places. The next card goes into the empty one that is marked.
import { tr } from "../../core/messages";
import type { Zone } from "../types";
import type { Cursor } from "./cursor";
import type { Here } from "./here";
import { MapView } from "./MapView";
import { HeldCard, Spoken } from "./Tray";
import { GAP, type Held } from "./table";

interface Props {
  here: Here;
  zone: Zone;
  cursor: Cursor;
}

export function Board(props: Props) {
  const { here, zone } = props;
  const held = here.table.held(here.place.stage, here.place.seat, zone);

  return (
    <fieldset
      class="tray board"
      id={`tray-${zone.key}`}
      aria-label={tr("Entered: {label}", { label: zone.label })}
    >
      {zone.map ? (
        <MapView {...props} map={zone.map} held={held} />
      ) : (
        <Grid {...props} held={held} />
      )}
      <Spoken here={here} zone={zone} />
    </fieldset>
  );
}

function Grid({ held, ...props }: Props & { held: Held[] }) {
  const { zone, cursor } = props;
  const target = cursor.target();
  return (
    <div class="grid" style={{ "--columns": `${zone.columns}` }}>
      {Array.from({ length: zone.places }, (_, at) => {
        const card = held[at];
        if (card && card.key !== GAP) return <HeldCard key={at} {...props} card={card} at={at} />;
        const label = tr("Empty place {number}", { number: at + 1 });
        return (
          <button
            key={at}
            type="button"
            class="slot"
            aria-label={label}
            aria-pressed={at === target}
            onClick={() => cursor.choose(at)}
          />
        );
      })}
    </div>
  );
}
