// Which empty place of a zone takes the next card, and which of its cards is picked.
import { useRef, useState } from "preact/hooks";
import type { Zone } from "../types";
import { openPlaces } from "./geometry";
import type { Here } from "./here";
import { GAP } from "./table";

export interface Picked {
  at: number;
  key: string;
}

export interface Cursor {
  choose(at: number | null): void;
  isChosen(): boolean;
  /** The empty place that was tapped, or else the next. */
  target(): number | null;
  pick(card: Picked | null): void;
  /** The card whose extras are on show, for as long as it lies there. */
  picked(): Picked | null;
}

export function useCursor(here: Here, zone: Zone): Cursor {
  const marks = useRef<{ chosen: number | null; picked: Picked | null }>({
    chosen: null,
    picked: null,
  });
  const [, redraw] = useState(0);
  const { current } = marks;

  function mark(changes: Partial<typeof current>) {
    Object.assign(current, changes);
    redraw((count) => count + 1);
  }
  const isChosen = () =>
    current.chosen !== null && (here.keys(zone)[current.chosen] ?? GAP) === GAP;
  return {
    isChosen,
    choose: (chosen) => mark({ chosen }),
    pick: (picked) => mark({ picked }),
    target() {
      const keys = here.keys(zone);
      if (!zone.map) {
        const first = [...keys, GAP].indexOf(GAP);
        if (isChosen()) return current.chosen;
        return !zone.places || first < zone.places ? first : null;
      }
      // A map with no edge grows on from its last tile.
      const open = openPlaces(zone, zone.map, keys);
      const onward = zone.map.start === null ? undefined : open.find((at) => at >= keys.length);
      return open.find((at) => at === current.chosen) ?? onward ?? open[0] ?? null;
    },
    picked() {
      const [keys, { picked }] = [here.keys(zone), current];
      if (!picked) return null;
      return (zone.ordered ? keys[picked.at] === picked.key : keys.includes(picked.key))
        ? picked
        : null;
    },
  };
}
