// A map of squares or hexes. One with no edge shows only its tiles, and the places beside them.
import { Fragment } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { tr } from "../../core/messages";
import type { Geometry, Zone } from "../types";
import type { Cursor } from "./cursor";
import { framed, openPlaces, pointsOf } from "./geometry";
import type { Here } from "./here";
import { laidOf } from "./laid";
import { Placed } from "./Placing";
import { HeldCard } from "./Tray";
import { GAP, type Held } from "./table";

const UNIT = 52;

interface Props {
  here: Here;
  zone: Zone;
  map: Geometry;
  held: Held[];
  /** Without one, the map is only shown. */
  cursor?: Cursor;
}

export function MapView({ here, zone, map, held, cursor }: Props) {
  const open = openPlaces(
    zone,
    map,
    held.map(({ key }) => key),
  );
  const tiles = held.flatMap((card, at) =>
    card.key === GAP ? [] : { card, at, points: pointsOf(zone, map, card.key, at) },
  );
  const centreOf = (at: number) => map.centres[at] ?? [0, 0];
  const { size, place } = framed(
    [...open.map(centreOf), ...tiles.flatMap(({ points }) => points)],
    UNIT,
    0.6,
  );
  const target = cursor?.target();
  const view = useRef<HTMLDivElement>(null);
  useEffect(() => {
    view.current
      ?.querySelector('.slot[aria-pressed="true"]')
      ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [target]);

  /** Name a place by where it lies among those on show. */
  function nameOf(at: number): string {
    const shown = [...open, ...tiles.map((tile) => tile.at)].map(centreOf);
    const count = (axis: 0 | 1) =>
      new Set(shown.map((point) => point[axis]).filter((one) => one <= centreOf(at)[axis])).size;
    return tr("Row {row}, column {column}", { row: count(1), column: count(0) });
  }

  return (
    <div ref={view} class={`map ${map.lattice}`} style={size}>
      {open.map((at) => (
        <div key={at} class="cell" style={place(centreOf(at))}>
          {cursor ? (
            <button
              type="button"
              class="slot"
              aria-label={nameOf(at)}
              aria-pressed={at === target}
              onClick={() => cursor.choose(at)}
            />
          ) : (
            <span class="slot" />
          )}
        </div>
      ))}
      {tiles.map(({ card, at, points }) => {
        const id = laidOf(zone, card.key).card;
        const names = points.length > 1 ? (map.cells[id] ?? []) : null;
        return (
          <Fragment key={`tile ${at}`}>
            {points.map((point, cell) => {
              const words = names && (names[cell] || here.table.item(zone, id).name);
              return (
                <div key={cell} class="cell" style={place(point)}>
                  {cursor ? (
                    <HeldCard
                      here={here}
                      zone={zone}
                      cursor={cursor}
                      card={card}
                      at={at}
                      words={words ?? undefined}
                    />
                  ) : (
                    <Placed here={here} zone={zone} card={card.key} />
                  )}
                </div>
              );
            })}
            {points.slice(1).map(([x, y], cell) => {
              const near = points
                .slice(0, cell + 1)
                .find((other) => Math.hypot(other[0] - x, other[1] - y) < 1.1);
              return (
                near && (
                  <span
                    key={`joint ${cell}`}
                    class="joint"
                    style={place([(x + near[0]) / 2, (y + near[1]) / 2])}
                  />
                )
              );
            })}
          </Fragment>
        );
      })}
    </div>
  );
}
