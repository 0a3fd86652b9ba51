// How a game is printed. The keys are those of `Order` in pnp/web/editor/proofs/order.py.

export const STOCK = "business-cards";

export const usual = {
  paper: "a4",
  printer: "",
  margin: 6.35,
  backs: "auto",
  stack: "",
  ink: "color",
  card_size: "",
  bleed: 0,
  gap: 0,
  cut_lines: false,
  registration: false,
  no_ids: false,
  scan_marks: false,
  dpi: null as number | null,
  max_size: null as number | null,
  players: null as number | null,
  blanks: {} as Record<string, number>,
  booklet: false,
  checklist: false,
  play_only: false,
  cards: [] as string[],

  boxed: [] as string[],
  box_count: null as number | null,
  thickness: null as number | null,
  sleeves: null as boolean | null,
  cut_files: false,

  to: "hand",
  shown: [] as string[],
  preset: "",
  export_dpi: null as number | null,
  export_bleed: 0,
  base_url: "",
  corner_radius: null as number | null,
  ground: "",
  /** Which PDF the cutting paths are for. */
  cut_for: "kit",
};

export type Choices = typeof usual;
