import { pictureAddress } from "../../core/game";
import { tr } from "../../core/messages";
import type { Tile } from "./types";

interface Props {
  tile: Tile;
  size: "small" | "large";
  isBack?: boolean;
}

/** It fills the width that it is given. An ancestor's `data-lines` and `data-vision` apply to it. */
export function Picture({ tile, size, isBack }: Props) {
  const [width, height] = tile.size;
  const name = isBack && tile.back ? tile.back : tile.picture;
  const isPage = Math.min(width, height) > 140;
  return (
    <span
      class={isPage ? "face proof-picture paper" : "face proof-picture"}
      style={{ aspectRatio: `${width} / ${height}` }}
    >
      <img
        loading="lazy"
        src={pictureAddress(name, size)}
        alt={isBack ? tr("Back") : tile.caption || tr("The picture")}
        draggable={false}
      />
      {tile.lines && (
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          <path class="cut" d={tile.lines.cut} />
          <path class="safe" d={tile.lines.safe} />
        </svg>
      )}
      {tile.stale && <span class="face-stale">{tr("Out of date")}</span>}
    </span>
  );
}
