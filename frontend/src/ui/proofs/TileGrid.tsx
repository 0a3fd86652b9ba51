import type { ComponentChildren } from "preact";
import { Picture } from "./Picture";
import type { Tile } from "./types";
import "./proofs.css";

const NARROWEST = 84;
const SHARP_UP_TO = 4;

interface Props {
  tiles: Tile[];
  /** In pixels to the millimetre, so that a token is smaller than a card. */
  scale: number;
  onOpen: (tile: Tile) => void;
  under?: (tile: Tile) => ComponentChildren;
}

export function TileGrid({ tiles, scale, onOpen, under }: Props) {
  // A lone page or picture fills the window. A lone card keeps its size, as after a search.
  const isSingle = tiles.length === 1 && tiles[0]?.id !== tiles[0]?.cards[0];
  const groups = grouped(tiles);
  return (
    <div class={isSingle ? "proof-groups single" : "proof-groups"}>
      {groups.map(({ key, name, size: [width, height], members }) => (
        <section
          key={key}
          style={{
            "--tile": `${Math.max(Math.min(width, 220) * scale, NARROWEST)}px`,
            "--tiles": members.length,
            "--shape": width / height,
          }}
        >
          {groups.length > 1 && name && <h2>{name}</h2>}
          <div class="proof-grid">
            {members.map((tile) => (
              <figure key={tile.id} data-id={tile.id}>
                <button type="button" onClick={() => onOpen(tile)}>
                  <Picture tile={tile} size={scale > SHARP_UP_TO || isSingle ? "large" : "small"} />
                </button>
                <figcaption>
                  <span>{tile.caption}</span>
                  {(tile.count ?? 1) > 1 && <b>×{tile.count}</b>}
                </figcaption>
                {under?.(tile)}
              </figure>
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}

function grouped(tiles: Tile[]) {
  const groups = new Map<
    string,
    { key: string; name: string; size: Tile["size"]; members: Tile[] }
  >();
  for (const tile of tiles) {
    const key = `${tile.group} ${tile.size}`;
    const group = groups.get(key) ?? { key, name: tile.group, size: tile.size, members: [] };
    group.members.push(tile);
    groups.set(key, group);
  }
  return [...groups.values()];
}
