import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { gameAddress } from "../../core/game";
import type { Card } from "../../core/types";
import { columns } from "./cursor";
import { savedRows, typedText, typing } from "./store";
import { cellOf, type Row } from "./table";

/** Long enough for the saved card's picture to arrive underneath. */
const LINGER_MS = 300;

/** Return the row's texts that the file doesn't have yet, by the fields that they fill. */
function unsavedCells(row: Row | undefined): Record<string, string> {
  const saved = savedRows.value.find(({ id }) => id === row?.id);
  const cells: Record<string, string> = {};
  for (const { key, fields } of saved ? columns.value : []) {
    const text = key === typing.value?.key ? typedText.value.trim() : cellOf(row, key);
    if (text === cellOf(saved, key)) continue;
    for (const field of fields) cells[field] = text;
  }
  return cells;
}

/** Lies over a card while its cells are typed in or being saved, and shows it with those texts. */
export function Unsaved({ card, row }: { card: Card; row?: Row }) {
  const [shown, setShown] = useState<{ url: string; over: string } | null>(null);
  const busy = useRef<Promise<unknown>>(Promise.resolve());
  const cells = unsavedCells(row);
  const isSaved = !Object.keys(cells).length;

  useLayoutEffect(() => {
    if (isSaved) return;
    let isWanted = true;
    async function draw() {
      if (!isWanted) return;
      const drawn = await picture({ card: card.id, cells }).catch(() => null);
      if (drawn) setShown({ url: URL.createObjectURL(drawn), over: card.front });
    }
    // One picture is drawn at a time, and the keys typed meanwhile share the next.
    busy.current = busy.current.then(draw);
    return () => {
      isWanted = false;
    };
  }, [JSON.stringify(cells)]);

  useEffect(() => {
    if (!shown || !isSaved) return;
    const wasKept = shown.over !== card.front;
    const timer = setTimeout(() => setShown(null), wasKept ? LINGER_MS : 0);
    return () => clearTimeout(timer);
  }, [isSaved, shown]);

  useEffect(() => () => shown && URL.revokeObjectURL(shown.url), [shown]);
  return shown && <img class="unsaved" src={shown.url} alt="" />;
}

async function picture(typed: object): Promise<Blob | null> {
  const answer = await fetch(gameAddress("/table/unsaved.png"), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(typed),
  });
  return answer.status === 200 ? answer.blob() : null;
}
