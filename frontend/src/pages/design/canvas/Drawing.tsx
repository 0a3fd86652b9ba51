import { useEffect, useState } from "preact/hooks";
import { drawnFrame, lifted, picture } from "../following";
import { middle } from "../geometry";
import { elementsById, movers } from "../selection";
import { isGround } from "../tree";
import type { Design, DesignElement, Frame } from "../types";
import { canEdit, pictureOf, preload } from "../view";
import { FrameRect } from "./FrameRect";

const MOST_PIECES = 8;
const STRETCHING = ["shape", "backdrop", "grid", "track", "group", "include"];
const SCALING = ["icon", "image", "emblem"];

/** Return the latest address that has loaded. `reset` forgets it. */
function useLoaded(address: string | null, reset: string): string | null {
  const [loaded, setLoaded] = useState({ address: "", reset: "" });
  useEffect(() => {
    let isWanted = true;
    if (address) {
      void preload(address).then((isThere) => isThere && isWanted && setLoaded({ address, reset }));
    }
    return () => {
      isWanted = false;
    };
  }, [address, reset]);
  return loaded.reset === reset ? loaded.address : null;
}

/**
 * The card as Python drew it. It also draws the selection and the rest apart, ahead of a drag.
 * Until those come, a piece is cut out of the whole picture.
 */
export function Drawing({ design }: { design: Design }) {
  const [width, height] = design.size;
  const ready = canEdit.value ? movers.value.filter((mover) => !isGround(mover)) : [];
  const ids = [...new Set([...lifted.value.keys(), ...ready.map(({ id }) => id)])];
  const without = ids.toSorted().join(" ");
  const whole = useLoaded(pictureOf(design), design.drawing) ?? picture.value;
  const apart = `${design.drawing} ${without}`;
  const rest = useLoaded(without && pictureOf(design, { without }), apart);
  const isLifting = lifted.value.size > 0;
  return (
    <>
      <image href={whole} width={width} height={height} clip-path="url(#design-cut)" />
      {rest && (
        <image
          href={rest}
          width={width}
          height={height}
          clip-path="url(#design-cut)"
          opacity={Number(isLifting)}
        />
      )}
      {ids.map((id) => {
        const element = elementsById.value.get(id);
        const only = ids.length <= MOST_PIECES ? pictureOf(design, { only: id }) : null;
        return element && <Piece key={id} {...{ design, element, only, whole, isLifting }} />;
      })}
    </>
  );
}

interface PieceProps {
  design: Design;
  element: DesignElement;
  only: string | null;
  whole: string;
  isLifting: boolean;
}

function Piece({ design, element, only, whole, isLifting }: PieceProps) {
  const own = useLoaded(only, design.drawing);
  const from = drawnFrame(element);
  if (!from) return null;
  const [width, height] = design.size;
  const clip = `design-piece-${element.id}`;
  const to = lifted.value.get(element.id) ?? from;
  return (
    <g class="design-piece" transform={transform(element, from, to)} opacity={Number(isLifting)}>
      <clipPath id={clip}>
        <FrameRect frame={from} />
      </clipPath>
      <image
        href={own ?? whole}
        width={width}
        height={height}
        clip-path={own ? undefined : `url(#${clip})`}
      />
    </g>
  );
}

/** A text keeps its size, since only Python can set it in its new box. */
function transform({ kind }: DesignElement, from: Frame, to: Frame): string {
  const [old, now] = [middle(from), middle(to)];
  const factors = [to.width / from.width || 1, to.height / from.height || 1];
  const even = SCALING.includes(kind) ? Math.min(...factors) : 1;
  const size = STRETCHING.includes(kind) && factors.every(Number.isFinite) ? factors : [even];
  const there = `translate(${now.x} ${now.y}) rotate(${to.angle}) scale(${size.join(" ")})`;
  return `${there} rotate(${-from.angle}) translate(${-old.x} ${-old.y})`;
}
