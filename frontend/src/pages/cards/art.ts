// Give cards their pictures and icons.

import { tr, trN } from "../../core/messages";
import { notify } from "../../core/notices";
import { upload } from "../../core/uploads";
import { moveToRow } from "./cursor";
import { rowsForPicture } from "./pictures";
import { editTable, table } from "./store";

export function setArt(part: "image" | "icon", rows: number[], name: string): void {
  const choices = rows.map((index) => ({ row: (table.value?.first ?? 0) + index, name }));
  void editTable("cards.setArt", { part, choices });
}

/** One picture goes to the row that it was dropped on. Several find their cards by name. */
export async function dropPictures(files: File[], target: number | undefined): Promise<void> {
  const before = table.value;
  if (!before) return;
  const wanted: { id: number | undefined; upload: string }[] = [];
  const unmatched: string[] = [];
  for (const file of files) {
    const isAimed = files.length === 1 && target !== undefined;
    const rows = isAimed ? [target] : rowsForPicture(before, file.name);
    if (!rows.length) unmatched.push(file.name);
    const token = rows.length ? await upload(file) : null;
    if (token) wanted.push(...rows.map((index) => ({ id: before.rows[index]?.id, upload: token })));
  }
  if (unmatched.length) {
    const names = unmatched.slice(0, 8).join(", ") + (unmatched.length > 8 ? ", …" : "");
    const why = tr("No card is named like {names}. Drop each on its card.", { names });
    notify(why, "error");
  }

  // Rows may have come or gone while the files were on their way.
  const now = table.value;
  const placed = wanted
    .map(({ id, upload }) => ({ index: now?.rows.findIndex((row) => row.id === id) ?? -1, upload }))
    .filter(({ index }) => index >= 0);
  if (!now || !placed[0]) return;
  moveToRow(placed[0].index);
  const choices = placed.map(({ index, upload }) => ({ row: now.first + index, upload }));
  if ((await editTable("cards.setArt", { part: "image", choices })) && files.length > 1) {
    notify(
      trN("{count} card has a new picture.", "{count} cards have new pictures.", placed.length),
    );
  }
}
