// A deck's table, and what a change does to it. pnp/web/editor/areas/cards/ has the same shapes.

export interface Column {
  key: string;
  heading: string;
  /** The heading as it stands in the file. Blank if it can't be renamed. */
  typed: string;
  fields: string[];
  part: string | null;
}

export interface Row {
  /** The page's own name for it, which stays while rows come and go around it. */
  id: number;
  /** Where its cards and problems say that it is. A row that isn't saved yet has 0. */
  line: number;
  cells: Record<string, string>;
  cards: string[];
}

export interface Tally {
  name: string;
  copies: [value: string, copies: number][];
}

export interface Table {
  deck: string;
  file: string;
  /** Where the file is on this computer. */
  path: string;
  version: string;
  kind: "text" | "list" | "workbook" | "nested" | "linked";
  hasParts: boolean;
  /** Whether some rows carry on the card above them, and so can't be sorted for good. */
  keepsOrder: boolean;
  /** The number of the first row. The others follow without gaps. */
  first: number;
  nextPosition: number | null;
  columns: Column[];
  rows: Row[];
  art: Record<"image" | "icon", string | null>;
  tallies: Tally[];
}

export type Cell = [row: number, key: string, text: string];

/** Its steps are made in this order, and each has the rows' numbers as they then are. */
export interface Change {
  action: "type" | "paste" | "clear" | "add" | "duplicate" | "delete" | "order";
  /** Replaces the rows from `start` up to `stop` with copies of others. Null gives a blank one. */
  rows?: { start: number; stop: number; sources: (number | null)[] };
  columns?: string[];
  cells?: Cell[];
}

let lastId = 0;

export function keyOfNewColumn(table: Table, heading: string, index: number): string {
  return table.nextPosition === null ? heading : String(table.nextPosition + index);
}

/** Return the table as it will be once the server has made the change. */
export function changed(table: Table, change: Change): Table {
  const rows = change.rows ? arranged(table, change.rows) : [...table.rows];
  for (const [number, key, text] of change.cells ?? []) {
    const row = rows[number - table.first];
    if (row) rows[number - table.first] = { ...row, cells: { ...row.cells, [key]: text } };
  }
  const added = (change.columns ?? []).map((heading, index) => {
    const key = keyOfNewColumn(table, heading, index);
    return { key, heading, typed: heading, fields: [], part: null };
  });
  const nextPosition = table.nextPosition === null ? null : table.nextPosition + added.length;
  return { ...table, rows, columns: [...table.columns, ...added], nextPosition };
}

function arranged({ rows, first }: Table, { start, stop, sources }: NonNullable<Change["rows"]>) {
  const middle = sources.map((number): Row => {
    const source = number === null ? undefined : rows[number - first];
    if (source && number !== null && start <= number && number < stop) return source;
    return { id: ++lastId, line: 0, cells: source?.cells ?? {}, cards: [] };
  });
  return [...rows.slice(0, start - first), ...middle, ...rows.slice(stop - first)];
}

/** Give a freshly read table the row ids and the order of columns that the page already shows. */
export function following(shown: Table | null, read: Table): Table {
  const old = shown?.deck === read.deck ? shown.rows : [];
  const grown = read.rows.length - old.length;
  const differs = read.rows.findIndex((row, index) => !haveSameCells(row, old[index]));
  const rows = read.rows.map((row, index) => {
    const isAbove = !grown || differs < 0 || index < differs;
    const wasAt = isAbove ? index : index - grown;
    return { ...row, id: (isAbove || wasAt >= differs ? old[wasAt]?.id : undefined) ?? ++lastId };
  });
  // A YAML file's columns come in the order of their first use, which typing can change.
  const keys = shown?.deck === read.deck ? shown.columns.map((column) => column.key) : [];
  const isKnown = read.columns.every((column) => keys.includes(column.key));
  const inOrder = (a: Column, b: Column) => keys.indexOf(a.key) - keys.indexOf(b.key);
  return { ...read, rows, columns: isKnown ? [...read.columns].sort(inOrder) : read.columns };
}

/** The cell under `except` may differ. */
export function haveSameCells(one?: Row, other?: Row, except?: string): boolean {
  const keys = Object.keys({ ...one?.cells, ...other?.cells }).filter((key) => key !== except);
  return keys.every((key) => cellOf(one, key) === cellOf(other, key));
}

export function cellOf(row: Row | undefined, key: string | null | undefined): string {
  return row && key && Object.hasOwn(row.cells, key) ? (row.cells[key] ?? "") : "";
}

export function columnWith(table: Table, part: string): Column | undefined {
  return table.columns.find((column) => column.part === part);
}
