import { ChevronLeft, ChevronRight, ZoomIn, ZoomOut } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { tr } from "../../core/messages";
import { Button } from "../Button";
import { Dialog } from "../Dialog";
import { Picture } from "./Picture";
import type { Tile } from "./types";

const ZOOMS = [1, 1.5, 2.25, 3.5, 5];
const CLICKED_ZOOM = 2;

interface Props {
  tile: Tile;
  /** Those that the arrows step through. */
  tiles: Tile[];
  onShow: (tile: Tile | null) => void;
  actions?: ComponentChildren;
  /** What stands beside the picture. */
  children?: ComponentChildren;
}

export function Enlarged({ tile, tiles, onShow, actions, children }: Props) {
  const [level, setLevel] = useState(0);
  const stage = useRef<HTMLElement>(null);
  /** The point of the picture that stays in the middle, as shares of its width and height. */
  const centre = useRef([0.5, 0.5]);
  const at = tiles.findIndex((other) => other.id === tile.id);

  function step(by: number) {
    const next = tiles[at + by];
    if (next) onShow(next);
  }

  function zoomTo(next: number, click?: MouseEvent) {
    const box = stage.current;
    if (!box) return;
    const { left, top, width, height } = box.getBoundingClientRect();
    const [x, y] = click ? [click.clientX - left, click.clientY - top] : [width / 2, height / 2];
    centre.current = [
      (box.scrollLeft + x) / box.scrollWidth,
      (box.scrollTop + y) / box.scrollHeight,
    ];
    setLevel(Math.min(Math.max(next, 0), ZOOMS.length - 1));
  }

  useLayoutEffect(() => {
    const box = stage.current;
    const [x = 0, y = 0] = centre.current;
    box?.scrollTo(
      x * box.scrollWidth - box.clientWidth / 2,
      y * box.scrollHeight - box.clientHeight / 2,
    );
  }, [level]);

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const isPanning = level > 0 && event.target === stage.current;
      const keys: Record<string, (() => void) | false> = {
        ArrowLeft: !isPanning && (() => step(-1)),
        ArrowRight: !isPanning && (() => step(1)),
        "+": () => zoomTo(level + 1),
        "=": () => zoomTo(level + 1),
        "-": () => zoomTo(level - 1),
      };
      const action = keys[event.key];
      if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  useEffect(() => {
    const box = stage.current;
    const onClick = (event: MouseEvent) => {
      if ((event.target as Element).closest("img")) zoomTo(level ? 0 : CLICKED_ZOOM, event);
    };
    box?.addEventListener("click", onClick);
    return () => box?.removeEventListener("click", onClick);
  }, [level]);

  const sides = tile.back ? 2 : 1;
  const shape = {
    "--zoom": ZOOMS[level],
    "--sides": sides,
    "--ratio": tile.size[0] / tile.size[1],
  };
  return (
    <Dialog title={tile.caption || tr("The picture")} wide onClose={() => onShow(null)}>
      <div class="proof-enlarged">
        <section
          ref={stage}
          class={level ? "proof-stage zoomed" : "proof-stage"}
          aria-label={tr("The picture")}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
          tabIndex={0}
        >
          <div key={tile.id} style={shape}>
            <Picture tile={tile} size="large" />
            {tile.back && <Picture tile={tile} size="large" isBack />}
          </div>
        </section>
        {children}
        <div class="row">
          <Button icon={ChevronLeft} label={tr("Previous")} onClick={() => step(-1)} />
          <span class="soft">{at >= 0 && `${at + 1} / ${tiles.length}`}</span>
          <Button icon={ChevronRight} label={tr("Next")} onClick={() => step(1)} />
          <Button icon={ZoomOut} label={tr("Zoom out")} onClick={() => zoomTo(level - 1)} />
          <Button icon={ZoomIn} label={tr("Zoom in")} onClick={() => zoomTo(level + 1)} />
          <span class="spacer" />
          {actions}
        </div>
      </div>
    </Dialog>
  );
}
