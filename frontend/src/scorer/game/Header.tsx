// Where you are: the year or the round, the player, and the step.
import { ChevronLeft, ChevronRight, EllipsisVertical, Trophy } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { tr } from "../../core/messages";
import { go } from "../core/route";
import type { Player } from "../types";
import { IconButton } from "../ui/parts";
import type { Here } from "./here";
import {
  type Chapter,
  chapterName,
  chaptersOf,
  firstStep,
  isSame,
  OPENING,
  RESULT,
  stepsOf,
  zonesOf,
} from "./steps";
import { GAP } from "./table";

const MOST_TABS = 4;

export function Header({ here, onMenu }: { here: Here; onMenu: () => void }) {
  const { table, place } = here;
  const chapters = chaptersOf(table);
  const header = useRef<HTMLElement>(null);
  useEffect(() => {
    for (const current of header.current?.querySelectorAll(".strip [aria-current]") ?? []) {
      current.scrollIntoView({ block: "nearest", inline: "center" });
    }
  }, [place.seat, place.step]);

  return (
    <header ref={header}>
      <div class="top">
        <a class="button icon" href="#/" aria-label={tr("To the first page")}>
          <ChevronLeft />
        </a>
        <h1 class={chapters.length > 1 ? "spoken" : undefined}>{table.form.title}</h1>
        {chapters.length > MOST_TABS && <ChapterPicker here={here} chapters={chapters} />}
        {chapters.length > 1 && chapters.length <= MOST_TABS && (
          <nav class="stages" aria-label={tr("Stage")}>
            {chapters.map((chapter) => (
              <a
                key={chapterName(here.table, chapter)}
                href={opening(here, chapter)}
                aria-current={isSame(chapter, place) ? "step" : undefined}
              >
                {chapterName(here.table, chapter)}
              </a>
            ))}
          </nav>
        )}
        <IconButton id="menu" icon={EllipsisVertical} label={tr("Menu")} onClick={onMenu} />
      </div>
      <nav class="players strip" aria-label={tr("Player")}>
        {table.players.map((player) => (
          <PlayerTab key={player.seat} here={here} player={player} />
        ))}
      </nav>
      {place.step !== RESULT && <Steps here={here} />}
    </header>
  );
}

function opening(here: Here, chapter: Chapter): string {
  return here.address(firstStep(here.table, { ...chapter, seat: here.place.seat }));
}

function ChapterPicker({ here, chapters }: { here: Here; chapters: Chapter[] }) {
  const at = chapters.findIndex((chapter) => isSame(chapter, here.place));
  function open(index: number) {
    const chapter = chapters[index];
    if (chapter) go(opening(here, chapter));
  }
  return (
    <nav class="stages" aria-label={tr("Stage")}>
      <select
        aria-label={tr("Round")}
        value={at}
        onChange={({ currentTarget }) => open(Number(currentTarget.value))}
      >
        {chapters.map((chapter, index) => (
          <option key={index} value={index}>
            {chapterName(here.table, chapter)}
          </option>
        ))}
      </select>
      <IconButton
        icon={ChevronRight}
        label={tr("The next round")}
        disabled={at === chapters.length - 1}
        onClick={() => open(at + 1)}
      />
    </nav>
  );
}

function PlayerTab({ here, player: { seat, name, badge } }: { here: Here; player: Player }) {
  const { table, place, scored } = here;
  const there = { ...place, seat };
  const hasStep = stepsOf(table, there).some(({ key }) => key === place.step);
  const right = scored?.result?.verdicts[seat]?.right;
  const mark = right ? " ✓" : " ✗";
  const isCurrent = seat === place.seat && ![RESULT, OPENING].includes(place.step);
  return (
    <a
      id={`tab-${seat}`}
      href={here.address(hasStep ? there : firstStep(table, there))}
      aria-current={isCurrent ? "true" : undefined}
    >
      <span class="name">{name}</span>
      <strong>{scored ? badge + (typeof right === "boolean" ? mark : "") : "…"}</strong>
    </a>
  );
}

function Steps({ here }: { here: Here }) {
  const { table, place, scored } = here;
  const { cards } = zonesOf(table, place);
  const errors = scored?.problems.filter(({ severity }) => severity === "error").length ?? 0;
  const outcome = place.stage ? tr("Settlement") : tr("Result");

  function countIn(step: string): number {
    const zone = cards.find(({ key }) => key === step);
    return zone ? table.keys(place.stage, place.seat, zone).filter((key) => key !== GAP).length : 0;
  }
  return (
    <nav class="steps" aria-label={tr("Steps of this player")}>
      <div class="strip">
        {stepsOf(table, place).map(({ key, label }) => (
          <a
            key={key}
            data-step={key}
            href={here.address({ step: key })}
            aria-current={key === place.step ? "step" : undefined}
          >
            {label}
            {countIn(key) > 0 && <span class="tally">{countIn(key)}</span>}
          </a>
        ))}
      </div>
      <a
        id="alarm"
        data-step={RESULT}
        href={here.address({ step: RESULT })}
        aria-label={errors ? tr("Problems: {count}", { count: errors }) : outcome}
        title={outcome}
      >
        <Trophy size={20} />
        {errors > 0 && <span class="count">{errors}</span>}
      </a>
    </nav>
  );
}
