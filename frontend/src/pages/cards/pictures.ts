// Tell which card a dropped picture is for, by its file's name.

import { plain } from "../../ui/plain";
import { cellOf, type Table } from "./table";

/** `art/03_Barn-Owl.PNG` and "Barn owl" come to the same, but for the number. */
function bare(name: string): string {
  const stem = name.replace(/^.*[/\\]/, "").replace(/\.(png|jpe?g|webp|gif|svg)$/i, "");
  return plain(stem).replace(/[^\p{L}\p{N}]/gu, "");
}

/** Return the indexes of its rows: those that already name it, or else have its id or its title. */
export function rowsForPicture(table: Table, fileName: string): number[] {
  const keysWith = (part: string) =>
    table.columns.filter((column) => column.part === part).map((column) => column.key);
  const keys = [table.art.image, ...keysWith("id"), ...keysWith("title")];
  const whole = bare(fileName);
  for (const wanted of [whole, whole.replace(/^\d+/, "")].filter(Boolean)) {
    for (const key of keys) {
      const found = [...table.rows.keys()].filter(
        (i) => bare(cellOf(table.rows[i], key)) === wanted,
      );
      if (found.length) return found;
    }
  }
  return [];
}
