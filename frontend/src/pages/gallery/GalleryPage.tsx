import { useEffect, useMemo, useRef } from "preact/hooks";
import { useFetched } from "../../core/fetched";
import { game } from "../../core/game";
import { tr, trN } from "../../core/messages";
import { choose } from "../../core/route";
import type { GameState, Problem } from "../../core/types";
import { isViewer } from "../../core/viewer";
import { ProblemList } from "../../ui/ProblemList";
import { Enlarged } from "../../ui/proofs/Enlarged";
import { TileGrid } from "../../ui/proofs/TileGrid";
import type { Tile } from "../../ui/proofs/types";
import { CardDetails, CardLinks } from "./CardDetails";
import { Empty } from "./Empty";
import { Toolbar } from "./Toolbar";
import { type Outline, useTiles } from "./useTiles";
import { VisionFilters } from "./VisionFilters";
import * as view from "./view";
import "./gallery.css";

/** In pixels to the millimetre. */
const CARD_SCALES = { small: 1.9, medium: 2.9, large: 4.6 };
const PAGE_SCALES = { small: 1.1, medium: 1.85, large: 2.9 };
const MOST_ON_TOP = 4;
const MOST_UNDER = 2;

export function GalleryPage() {
  return game.value && <Gallery state={game.value} />;
}

function Gallery({ state }: { state: GameState }) {
  const show = view.show.value;
  const outline = useFetched<Outline>("/gallery/outline").data;
  const shown = useTiles(state, outline);
  const table = useRef<HTMLDivElement>(null);
  const problemsOf = problemFinder(state.problems);

  function reveal(id: string | null | undefined, withFocus = false) {
    const figure = table.current?.querySelector(`[data-id="${CSS.escape(id ?? "")}"]`);
    figure?.scrollIntoView({ block: withFocus ? "center" : "nearest" });
    if (withFocus) figure?.querySelector("button")?.focus({ preventScroll: true });
  }
  useEffect(() => table.current?.scrollTo(0, 0), [show]);
  useEffect(() => reveal(view.sought.value), [view.sought.value]);

  const troubled = shown.tiles.filter((tile) => problemsOf(tile).length);
  const lastTroubled = useRef<string>(null);
  function nextProblem() {
    const at = troubled.findIndex((tile) => tile.id === lastTroubled.current);
    lastTroubled.current = troubled[(at + 1) % troubled.length]?.id ?? null;
    reveal(lastTroubled.current, true);
  }

  const large = shown.all.find((tile) => tile.id === view.enlarged.value);
  const card = show === "fronts" ? state.cards.find(({ id }) => id === large?.id) : undefined;
  function enlarge(tile: Tile | null) {
    const isCard = tile && show === "fronts";
    choose({ enlarged: tile?.id ?? null, ...(isCard && { card: tile.id, deck: null }) });
  }

  // Closing gives the focus back to the tile that was clicked, and the user may have stepped on.
  const lastLarge = useRef<string | undefined>(undefined);
  useEffect(() => {
    if (!large && lastLarge.current) reveal(lastLarge.current, true);
    lastLarge.current = large?.id;
  }, [large?.id]);

  const general = state.problems.filter((each) => each.severity === "error" && !each.cards.length);
  const isBroken = [...general, ...shown.problems].some(
    ({ code, severity }) => severity === "error" && code !== "no-cards",
  );
  const vision = view.vision.value === "usual" ? "" : `url(#${view.vision.value})`;
  const scales = show === "fronts" || show === "backs" ? CARD_SCALES : PAGE_SCALES;
  // Stepping through enlarged cards changes none of these.
  const grid = useMemo(
    () => (
      <TileGrid
        tiles={shown.tiles}
        scale={scales[view.size.value]}
        onOpen={enlarge}
        under={(tile) =>
          problemsOf(tile).length > 0 && (
            <SomeProblems problems={problemsOf(tile)} most={MOST_UNDER} />
          )
        }
      />
    ),
    [shown.tiles, state.problems, view.size.value],
  );
  return (
    <div class="gallery" data-lines={view.lines.value} style={{ "--vision": vision }}>
      <Toolbar
        state={state}
        booklets={outline?.booklets ?? []}
        onNextProblem={troubled.length ? nextProblem : undefined}
      />
      <div ref={table} class="gallery-table" aria-busy={shown.isLoading}>
        <SomeProblems problems={shown.problems} most={MOST_ON_TOP} />
        {shown.isUnprinted && (
          <p class="soft">{tr("Nothing has been printed yet, so every card is new.")}</p>
        )}
        {grid}
        {!shown.tiles.length && (shown.all.length > 0 || !isBroken) && <Empty shown={shown} />}
      </div>
      {large && (
        <Enlarged
          tile={large}
          tiles={shown.tiles}
          onShow={enlarge}
          actions={card && !isViewer && <CardLinks card={card} />}
        >
          <CardDetails
            card={card}
            cells={card && shown.fields?.[card.id]}
            problems={[...(large.stale ? general : []), ...problemsOf(large)]}
          />
        </Enlarged>
      )}
      <VisionFilters />
    </div>
  );
}

function problemFinder(problems: Problem[]): (tile: Tile) => Problem[] {
  const byCard = new Map<string, Problem[]>();
  for (const problem of problems) {
    for (const id of problem.cards) byCard.set(id, [...(byCard.get(id) ?? []), problem]);
  }
  return (tile) => [...new Set(tile.cards.flatMap((id) => byCard.get(id) ?? []))];
}

function SomeProblems({ problems, most }: { problems: Problem[]; most: number }) {
  if (!problems.length) return null;
  const others = problems.length - most;
  return (
    <div class="gallery-problems">
      <ProblemList problems={problems.slice(0, most)} />
      {others > 0 && (
        <p class="soft">{trN("And {count} more problem.", "And {count} more problems.", others)}</p>
      )}
    </div>
  );
}
