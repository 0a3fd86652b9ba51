import { Plus, RotateCw, X } from "lucide-preact";
import { game } from "../../../core/game";
import { tr } from "../../../core/messages";
import type { Geometry, Hold } from "../types";
import { partsOf, withCard, withoutCard } from "./holding";
import { ItemFace } from "./ItemFace";
import { degreesOf, placesOf, turned } from "./map";
import "./map.css";

const LARGEST_CELL = 64;
/** A hex is this much longer across its points than across its flats. */
const OVERHANG = 1.16;

interface Props {
  hold: Hold;
  map: Geometry;
  keys: string[];
  onChange: (keys: string[]) => void;
  onAdd: (at: number) => void;
}

/** Turn a tile's picture, and narrow a tall one until it fits its place. */
function lying(id: string, degrees: number, map: Geometry) {
  const card = game.value?.cards.find((each) => each.id === id);
  const size = game.value?.decks.find((deck) => deck.id === card?.deck)?.size;
  if (!size) return {};
  const ratio = size[0] / size[1];
  const isHex = map.lattice !== "square" && Math.abs(Math.log(ratio)) < Math.log(OVERHANG + 0.02);
  const width = isHex ? Math.max(ratio, 1) : Math.min(ratio, 1);
  return { width: `${100 * width}%`, rotate: `${degrees}deg` };
}

export function HeldMap({ hold, map, keys, onChange, onAdd }: Props) {
  const ids = new Set(hold.items.map((item) => item.key));
  const places = placesOf(map, keys);
  const width = Math.max(...places.map(({ x }) => x)) + OVERHANG;
  const height = Math.max(...places.map(({ y }) => y)) + OVERHANG;

  function tileAt(at: number, isFirstCell: boolean) {
    const key = keys[at] ?? "";
    const [id, extras] = partsOf(key, ids);
    const item = hold.items.find((each) => each.key === id);
    if (!item) return null;
    const removing = tr("Remove: {what}", { what: item.name });
    const turning = tr("Turn: {what}", { what: item.name });
    const isLarge = item.key in map.covers;
    return (
      <>
        <button
          type="button"
          class="cell"
          aria-label={removing}
          title={removing}
          onClick={() => onChange(withoutCard(hold, keys, at))}
        >
          <span style={isLarge ? {} : lying(item.card, degreesOf(key), map)}>
            <ItemFace item={isLarge ? { ...item, card: "" } : item} />
          </span>
          <X class="take-out" size={18} aria-hidden="true" />
        </button>
        {isFirstCell && map.turn_step > 0 && (
          <button
            type="button"
            class="turn"
            aria-label={turning}
            title={turning}
            onClick={() => onChange(withCard(hold, keys, turned(id, extras, map.turn_step), at))}
          >
            <RotateCw size={12} aria-hidden="true" />
          </button>
        )}
      </>
    );
  }

  return (
    <div
      class={`sample-map ${map.lattice}`}
      style={{ aspectRatio: `${width} / ${height}`, maxWidth: `${width * LARGEST_CELL}px` }}
    >
      {places.map(({ at, x, y, tile }) => (
        <div
          key={at}
          class="place"
          style={{
            left: `${(100 * (x + OVERHANG / 2)) / width}%`,
            top: `${(100 * (y + OVERHANG / 2)) / height}%`,
            width: `${100 / width}%`,
          }}
        >
          {tile === undefined ? (
            <button
              type="button"
              class="cell empty"
              aria-label={tr("Add cards: {hold}", { hold: hold.label })}
              onClick={() => onAdd(at)}
            >
              <Plus size={14} aria-hidden="true" />
            </button>
          ) : (
            tileAt(tile, tile === at)
          )}
        </div>
      ))}
    </div>
  );
}
