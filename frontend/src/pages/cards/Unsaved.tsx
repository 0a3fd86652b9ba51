import { useEffect, useRef, useState } from "preact/hooks";
import { gameAddress } from "../../core/game";
import type { Card } from "../../core/types";
import { columns } from "./cursor";
import { typedText, typing } from "./store";
import { cellOf, type Row } from "./table";

const PAUSE_MS = 90;
/** Long enough for the saved card's picture to arrive underneath. */
const LINGER_MS = 600;

/** Lies over a card while one of its cells is typed in, and shows the card with that text. */
export function Unsaved({ card, row }: { card: Card; row?: Row }) {
  const [shown, setShown] = useState<{ url: string; key: string; text: string } | null>(null);
  const busy = useRef<Promise<unknown>>(Promise.resolve());
  const [key, text] = [typing.value?.key, typedText.value.trim()];

  useEffect(() => {
    const column = columns.peek().find((each) => each.key === key);
    if (!column || (!shown && text === cellOf(row, key))) return;
    let isWanted = true;
    async function draw() {
      const typed = { card: card.id, fields: column?.fields, text };
      const drawn = isWanted && (await picture(typed).catch(() => null));
      if (drawn) setShown({ url: URL.createObjectURL(drawn), key: key ?? "", text });
    }
    const timer = setTimeout(() => {
      busy.current = busy.current.then(draw);
    }, PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [key, text]);

  useEffect(() => {
    if (!shown || key !== undefined) return;
    const wasKept = cellOf(row, shown.key) === shown.text;
    const timer = setTimeout(() => setShown(null), wasKept ? LINGER_MS : 0);
    return () => clearTimeout(timer);
  }, [key, shown]);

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
