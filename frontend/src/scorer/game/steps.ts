// The way through a game: its chapters, each player's steps in one, and which step comes next.
import { tr } from "../../core/messages";
import { address, numberIn } from "../core/route";
import type { Zone } from "../types";
import type { Table } from "./table";

export const NUMBERS = "@numbers";
export const CHOICES = "choices";
export const TALLY = "@tally";
export const OPENING = "@opening";
export const RESULT = "@result";

/** A year end, a round, or with both 0 the final tally. */
export interface Chapter {
  stage: number;
  round: number;
}

export interface Place extends Chapter {
  seat: number;
  /** The key of a zone of cards, or one of the steps above. */
  step: string;
}

export const addressOf = (key: string, { stage, round, seat, step }: Place) =>
  address(`games/${key}`, { stage, round: round || null, step, seat });

export const isSame = (a: Chapter, b: Chapter) => a.stage === b.stage && a.round === b.round;

export function chapterName({ form }: Table, { stage, round }: Chapter): string {
  if (!round && form.hasEnding) return tr("The whole match");
  if (round) return tr("Round {round}", { round });
  return stage ? tr("Year {year}", { year: stage }) : tr("Final");
}

export function chaptersOf({ form }: Table): Chapter[] {
  const rounds = new Set(form.zones.final.map((zone) => zone.round));
  const final = rounds.delete(0) || !rounds.size ? [{ stage: 0, round: 0 }] : [];
  return [
    ...Array.from({ length: form.years }, (_, year) => ({ stage: year + 1, round: 0 })),
    // A match has no last round to come after, so what belongs to none of them comes first.
    ...(form.hasEnding ? final : []),
    ...[...rounds].map((round) => ({ stage: 0, round })),
    ...(form.hasEnding ? [] : final),
  ];
}

export function chapterAfter(table: Table, chapter: Chapter): Chapter | undefined {
  if (table.state.result?.over && !table.pending.length) return undefined;
  const chapters = chaptersOf(table);
  return chapters[chapters.findIndex((each) => isSame(each, chapter)) + 1];
}

export function zonesOf(table: Table, { stage, round }: Chapter) {
  const all = table.zones(stage).filter((zone) => zone.round === round);
  const cards = all.filter((zone) => zone.shape === "palette");
  return { cards, fields: all.filter((zone) => !cards.includes(zone)) };
}

/** Whether players have only a few numbers each, so that one sheet takes everybody's. */
export function isSheet(table: Table, chapter: Chapter): boolean {
  const { cards, fields } = zonesOf(table, chapter);
  const own = (zones: Zone[]) => zones.filter((zone) => !zone.shared).length;
  return !own(cards) && own(fields) > 0 && own(fields) <= 3;
}

export interface Step {
  key: string;
  label: string;
  /** Whether Next leads to it. */
  isOnTheWay: boolean;
}

export function stepsOf(table: Table, place: Omit<Place, "step">): Step[] {
  const { cards: all, fields } = zonesOf(table, place);
  const isOwn = (zone: Zone) => table.answersFor(place.stage, place.seat, zone);
  const cards = all.filter(isOwn);
  // What the table shares is asked of the start player, and of others only while it is lacking.
  const isAsked = (zone: Zone) =>
    !zone.shared ||
    place.seat === table.players[0]?.seat ||
    !table.hasEntries(place.stage, place.seat, zone);
  const steps = cards.map((zone) => ({
    key: zone.key,
    label: zone.label,
    isOnTheWay: !zone.aside && isAsked(zone),
  }));
  if (fields.some(isOwn) || isSheet(table, place)) {
    const label = fields.length === 1 && fields[0] ? fields[0].label : tr("Numbers");
    // A field may say who is in which team, and so who is asked for a team's cards.
    const comesFirst = all.some(({ key }) => table.state.roundTeams?.[key]);
    steps.splice(comesFirst ? 0 : steps.length, 0, {
      key: NUMBERS,
      label,
      isOnTheWay: isSheet(table, place) || fields.filter(isOwn).some(isAsked),
    });
  }
  const { questions, made } = table.state;
  if (!place.stage && [...questions, ...made].some(({ seat }) => seat === place.seat)) {
    steps.push({ key: CHOICES, label: tr("Choices"), isOnTheWay: true });
  }
  steps.push({ key: TALLY, label: place.stage ? tr("Adjust") : tr("Tally"), isOnTheWay: false });
  return steps;
}

export function firstStep(table: Table, place: Omit<Place, "step">): Place {
  const steps = stepsOf(table, place);
  const first = steps.find((step) => step.isOnTheWay) ?? steps[0];
  return { stage: place.stage, round: place.round, seat: place.seat, step: first?.key ?? TALLY };
}

/** A phone that is one player's own leads only through their steps. Any other goes round the table. */
export function nextPlace(table: Table, place: Place, isOwn: boolean): Place {
  if (place.step === OPENING) return firstStep(table, place);
  const steps = stepsOf(table, place);
  const later = steps.slice(steps.findIndex(({ key }) => key === place.step) + 1);
  const step = later.find(({ isOnTheWay }) => isOnTheWay);
  if (step) return { ...place, step: step.key };

  const after = table.players.slice(table.players.findIndex(({ seat }) => seat === place.seat) + 1);
  const isTotal = place.step === TALLY && !place.stage && !hasAnything(table, place);
  if (after[0] && isTotal) return { ...place, seat: after[0].seat };
  // Somebody whose team-mate answers for them has nothing to be asked.
  const asked = after.find(({ seat }) =>
    stepsOf(table, { ...place, seat }).some((each) => each.isOnTheWay),
  );
  if (!asked || isOwn || isSheet(table, place)) return { ...place, step: RESULT };
  return firstStep(table, { ...place, seat: asked.seat });
}

function hasAnything(table: Table, { stage, seat }: Place): boolean {
  return table.zones(stage).some((zone) => table.hasEntries(stage, seat, zone));
}

/** Return the last round in which anything is entered, or 0. */
export function lastRoundEntered(table: Table): number {
  const isEntered = (zone: Zone) =>
    table.players.some(({ seat }) => table.hasEntries(0, seat, zone));
  const backwards = table
    .zones(0)
    .filter((zone) => zone.round)
    .reverse();
  return backwards.find(isEntered)?.round ?? 0;
}

/** Return the place that an address names. What it leaves out is where the game has got to. */
export function placeIn(table: Table, query: URLSearchParams, ownSeat: number | null): Place {
  const stage = Math.min(numberIn(query, "stage") ?? table.state.stage, table.form.years);
  const seats = table.players.map(({ seat }) => seat);
  const seat =
    [numberIn(query, "seat"), ownSeat].find((one) => seats.includes(one ?? -1)) ?? seats[0] ?? 0;
  const asked = query.get("step") ?? "";
  const zone = table.zones(stage).find(({ key }) => key === asked);
  const here = { stage, round: zone?.round ?? roundIn(table, stage, query), seat };

  if (zone) return { ...here, step: zone.shape === "palette" ? zone.key : NUMBERS };
  if ([RESULT, CHOICES].includes(asked)) return { ...here, step: asked };
  if (stepsOf(table, here).some(({ key }) => key === asked)) return { ...here, step: asked };
  const isUntouched = !table.state.version && !table.pending.length;
  const opens = asked === OPENING || (!query.has("stage") && isUntouched);
  return table.form.opening && stage === 1 && opens
    ? { ...here, step: OPENING }
    : firstStep(table, here);
}

function roundIn(table: Table, stage: number, query: URLSearchParams): number {
  const rounds = chaptersOf(table)
    .filter((each) => each.stage === stage)
    .map(({ round }) => round);
  // The page's own addresses name a seat, and leave out a round of 0.
  const asked = numberIn(query, "round") ?? (query.has("seat") ? 0 : -1);
  return rounds.includes(asked) ? asked : lastRoundEntered(table) || (rounds[0] ?? 0);
}
