// The sample hand, which is kept in the browser, and its score.

import { useEffect, useMemo, useState } from "preact/hooks";
import { request } from "../../../core/api";
import { game, gameAddress } from "../../../core/game";
import { gameKey } from "../../../core/route";
import { keep, recall } from "../kept";
import type { Sample, Scored } from "../types";
import { followed, type Places, placesOf } from "./following";

interface Kept {
  sample: Sample;
  places: Places;
}

export function useSample(): [Sample | null, (next: Sample) => void] {
  const [key] = useState(gameKey.value);
  const [kept, setKept] = useState(() => recall<Kept>("sample", key));
  const cards = game.value?.cards ?? [];
  const sample = useMemo(() => kept && followed(kept.sample, kept.places, cards), [kept, cards]);

  useEffect(() => {
    if (sample && cards.length) keep("sample", key, { sample, places: placesOf(sample, cards) });
  }, [sample, cards]);
  return [sample, (next) => setKept({ sample: next, places: placesOf(next, cards) })];
}

/** If it can't be scored there is no score, and never an earlier one. */
export function useScore(sample: Sample | null): Scored | null {
  const [scored, setScored] = useState<Scored | null>(null);
  const url = gameAddress("/sample/score");
  useEffect(() => {
    if (!sample) return;
    const stop = new AbortController();
    request<Scored>(url, sample, stop.signal).then(
      setScored,
      () => stop.signal.aborted || setScored(null),
    );
    return () => stop.abort();
  }, [sample, url, game.value?.version]);
  return scored;
}
