// Find the row and the cell that each problem is about.

import type { Problem } from "../../core/types";
import { cellOf, type Row, type Table } from "./table";

export interface Mark {
  problem: Problem;
  /** Its column's key, if one can be told. */
  key?: string;
}

const PART_OF_CODE: Record<string, string> = {
  "bad-count": "count",
  "duplicate-id": "id",
  "low-resolution": "image",
  "bad-image": "image",
  "missing-file": "image",
};
const TOO_LONG = ["overflow", "small-text", "outside-safe-zone"];

/** Return the marks by the ids of their rows. */
export function marksOf(table: Table, problems: Problem[]): Map<number, Mark[]> {
  const byCard = new Map(
    table.rows.flatMap((row) => row.cards.map((card) => [card, row] as const)),
  );
  const byLine = new Map(table.rows.map((row) => [row.line, row]));
  const marks = new Map<number, Mark[]>();
  for (const problem of problems) {
    const isInTable = problem.line && problem.file.replace(/\[.*\]$/, "") === table.file;
    // Another sheet of a workbook has rows of the same numbers.
    const isOtherSheet = table.kind === "workbook" && problem.cards.length > 0;
    const atLine = isInTable && !isOtherSheet ? [byLine.get(problem.line)] : [];
    const named = problem.cards.map((card) => byCard.get(card)).filter(Boolean);
    for (const row of new Set(named.length ? named : atLine)) {
      if (!row) continue;
      const mark = { problem, key: culprit(table, row, problem) };
      marks.set(row.id, [...(marks.get(row.id) ?? []), mark]);
    }
  }
  return marks;
}

function culprit({ columns }: Table, row: Row, problem: Problem): string | undefined {
  const text = (column: { key: string }) => cellOf(row, column.key);
  const quoted = [...problem.message.matchAll(/['「]([^'」]+)['」]/g)].map(
    ([, words]) => words ?? "",
  );
  const holds = (words: string) =>
    columns.find((column) => text(column) === words) ??
    columns.find((column) => text(column).includes(words.replace(/…$/, "")));
  const longest = () => columns.toSorted((a, b) => text(b).length - text(a).length)[0];
  const found =
    columns.find(
      (column) => problem.key && [column.heading, ...column.fields].includes(problem.key),
    ) ??
    columns.find((column) => column.part && column.part === PART_OF_CODE[problem.code]) ??
    quoted.map(holds).find(Boolean) ??
    (TOO_LONG.includes(problem.code) ? longest() : undefined);
  return found?.key;
}
