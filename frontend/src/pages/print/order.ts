// From what the user has chosen to what the server is asked for. Nothing impossible gets through.

import { type Choices, STOCK } from "../../ui/proofs/choices";

export const MAKES = ["kit", "reprint", "cards", "box", "export", "site", "calibrate"] as const;
export type Make = (typeof MAKES)[number];

export interface Profile {
  name: string;
  right: number;
  down: number;
  line_a: number;
  line_b: number;
  flip: string;
  stack: string;
}

/** What areas/printing/showing.py says there is to choose from. */
export interface Setup {
  /** The deck that is on record. */
  printed: {
    ink: string | null;
    hasBacks: boolean;
    hasReprint: boolean;
    hasEarlierReprint: boolean;
  } | null;
  drafts: { number: number; date: string; about: string }[];
  printers: Profile[];
  players: number[];
  hasRulebook: boolean;
  box: { thickness: number; sleeves: boolean } | null;
  site?: SiteWords | null;
}

export type SiteWords = Record<"address" | "about" | "by", string>;

/** What a reprint has: "" for the changes, "again", "both", or the number of a box's draft. */
export type Since = string;

export interface Wish {
  make: Make;
  since: Since;
  draft: number | null;
}

export interface Pieces {
  cards: { id: string }[];
  decks: { id: string }[];
}

/** Return the choices as they will be used. Those that are set aside stay remembered. */
export function possible(given: Choices, wish: Wish, setup: Setup, game: Pieces): Choices {
  const cards = new Set(game.cards.map(({ id }) => id));
  const decks = new Set(game.decks.map(({ id }) => id));
  const made = {
    ...given,
    cards: given.cards.filter((id) => cards.has(id)),
    shown: given.shown.filter((id) => cards.has(id)),
    boxed: given.boxed.filter((id) => decks.has(id)),
    blanks: Object.fromEntries(Object.entries(given.blanks).filter(([id]) => decks.has(id))),
  };
  if (!setup.printers.some(({ name }) => name === made.printer)) made.printer = "";
  if (!setup.players.includes(made.players ?? 0)) made.players = null;
  if (!setup.hasRulebook) made.booklet = false;
  if (!takesPaper(wish.make, made.paper)) made.paper = "a4";
  if (made.paper === STOCK) {
    Object.assign(made, { bleed: 0, gap: 0, registration: false });
    made.card_size ||= "business";
    if (made.backs === "fold") made.backs = "auto";
  }
  if (made.backs === "fold" && wish.make !== "box") made.registration = false;
  const deck = deckToMatch(wish, setup);
  made.ink = deck?.ink ?? made.ink;
  if (deck?.hasBacks && ["auto", "none"].includes(made.backs)) made.backs = "duplex";
  return made;
}

export function takesPaper(make: Make, paper: string): boolean {
  const unfit: Partial<Record<Make, string[]>> = { box: [STOCK], calibrate: [STOCK, "a5"] };
  return !unfit[make]?.includes(paper);
}

/** New cards with other ink, or without the deck's backs, would stand out in it. */
export function deckToMatch(wish: Wish, setup: Setup): Setup["printed"] {
  return wish.make === "reprint" && !Number(wish.since) ? setup.printed : null;
}

export interface Order {
  /** The route that shows it, and the one that makes it. */
  view: string;
  job: string;
  body: Record<string, unknown>;
}

function some(choices: Choices, ...keys: (keyof Choices)[]) {
  return Object.fromEntries(keys.map((key) => [key, choices[key] === "" ? null : choices[key]]));
}

export function orderOf(chosen: Choices, wish: Wish): Order {
  const printer = some(chosen, "paper", "printer");
  const { draft } = wish;
  switch (wish.make) {
    case "calibrate":
      return { view: "calibration", job: "calibration", body: printer };
    case "box": {
      const sheet = some(chosen, "ink", "margin", "card_size", "registration");
      const box = some(chosen, "boxed", "box_count", "thickness", "sleeves", "cut_files");
      return { view: "box", job: "box", body: { ...printer, ...sheet, ...box, draft } };
    }
    case "export":
      return { job: "export", ...exportOf(chosen, wish) };
    case "site": {
      const since = Number(wish.since) || null;
      // A site opens with a hand of cards, so that stands for it.
      return { view: "pitch", job: "site", body: { to: "hand", draft, since } };
    }
    default:
      return { view: "build", job: "build", body: buildOf(chosen, wish) };
  }
}

function buildOf(chosen: Choices, { make, since, draft }: Wish) {
  const sheets = {
    ...some(chosen, "paper", "printer", "margin", "backs", "stack", "ink", "card_size"),
    ...some(chosen, "bleed", "gap", "cut_lines", "registration", "no_ids", "scan_marks"),
    ...some(chosen, "dpi", "max_size"),
  };
  if (make === "cards") return { ...sheets, ...some(chosen, "cards", "blanks"), draft };
  const whole = { ...sheets, ...some(chosen, "players", "booklet", "checklist") };
  if (make === "kit") return { ...whole, blanks: chosen.blanks, draft };
  if (since === "again") return { ...whole, again: true };
  if (since === "both") return { ...whole, with_earlier: true };
  return { ...whole, changed: true, since: Number(since) || null, play_only: chosen.play_only };
}

function exportOf(chosen: Choices, wish: Wish) {
  const { to } = chosen;
  const usual = { to, draft: wish.draft, no_ids: chosen.no_ids, dpi: chosen.export_dpi };
  if (to === "hand" || to === "spread") {
    const scene = some(chosen, "ground", "corner_radius");
    return { view: "pitch", body: { ...scene, to, draft: wish.draft, cards: chosen.shown } };
  }
  if (to === "cut") {
    const build = buildOf(chosen, { ...wish, make: chosen.cut_for as Make, since: "again" });
    const extras = { booklet: false, checklist: false, corner_radius: chosen.corner_radius };
    return { view: "sheets", body: { ...build, ...extras, to } };
  }
  const own: Record<string, object> = {
    png: chosen.preset ? { preset: chosen.preset, dpi: null } : { bleed: chosen.export_bleed },
    tts: { base_url: chosen.base_url.trim() || null },
  };
  return { view: "fronts", body: { ...usual, ...own[to] } };
}
