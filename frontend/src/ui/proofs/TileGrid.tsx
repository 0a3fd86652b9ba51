import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Picture } from "./Picture";
import type { Tile } from "./types";
import { useNear } from "./useNear";
import "./proofs.css";

const NARROWEST = 84;
const SHOWN_AT_ONCE = 6;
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
  const size = scale > SHARP_UP_TO || isSingle ? "large" : "small";
  const first = new Set(tiles.slice(0, SHOWN_AT_ONCE));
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
              <Figure key={tile.id} {...{ tile, size, onOpen }} isFirst={first.has(tile)}>
                {under?.(tile)}
              </Figure>
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}

interface FigureProps {
  tile: Tile;
  size: "small" | "large";
  isFirst: boolean;
  onOpen: (tile: Tile) => void;
  children: ComponentChildren;
}

/** Until it is scrolled to, it only holds its place. That keeps a game of thousands quick. */
function Figure({ tile, size, isFirst, onOpen, children }: FigureProps) {
  const element = useRef<HTMLElement>(null);
  const isNear = useNear(element, isFirst);
  return (
    <figure ref={element} data-id={tile.id}>
      <button
        type="button"
        aria-label={isNear ? undefined : tile.caption || undefined}
        onClick={() => onOpen(tile)}
      >
        {isNear && <Picture tile={tile} size={size} />}
      </button>
      <figcaption>
        <span>{tile.caption}</span>
        {(tile.count ?? 1) > 1 && <b>×{tile.count}</b>}
      </figcaption>
      {children}
    </figure>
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
