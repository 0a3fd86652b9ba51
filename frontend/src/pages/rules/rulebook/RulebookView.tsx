import { BookOpen } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { request } from "../../../core/api";
import { edit } from "../../../core/edits";
import { useFetched } from "../../../core/fetched";
import { game, gameAddress } from "../../../core/game";
import { tr } from "../../../core/messages";
import type { Problem } from "../../../core/types";
import { Button } from "../../../ui/Button";
import { type Page, Pages } from "./Pages";
import type { Book } from "./saver";
import { Writing } from "./Writing";
import "./rulebook.css";

interface Typeset {
  pages: Page[];
  problems: Problem[];
}

export function RulebookView() {
  const { data, refusal } = useFetched<Book | { file: null }>("/rulebook");
  if (!data) return <p class="empty">{refusal?.message ?? tr("Opening…")}</p>;
  if (data.file !== null) return <OpenBook key={data.file} book={data} />;

  return (
    <div class="no-book">
      <BookOpen size={40} aria-hidden="true" />
      <h2>{tr("This game has no rulebook yet")}</h2>
      <p class="soft">
        {tr("Write the rules as plain text, and pnp sets them as a book that matches your cards.")}
      </p>
      {!game.value?.readOnly && (
        <Button kind="primary" onClick={() => edit("rulebook.start", {})}>
          {tr("Start a rulebook")}
        </Button>
      )}
    </div>
  );
}

function OpenBook({ book }: { book: Book }) {
  const typeset = useTypeset(book.file);
  return (
    <div class="rules-halves">
      <Writing book={book} problems={typeset?.problems} />
      <Pages pages={typeset?.pages} />
    </div>
  );
}

/** Typesetting may be slower than typing, so only one is asked for at a time. */
function useTypeset(file: string): Typeset | undefined {
  const [typeset, setTypeset] = useState<Typeset>();
  const queue = useRef(Promise.resolve());
  const url = gameAddress("/rulebook/pages");
  // Until a new file is among the game's, a change to it gives no new version.
  const isFollowed = file in (game.value?.files ?? {});
  useEffect(() => {
    let isWanted = true;
    const ask = () => (isWanted ? request<Typeset>(url).then(setTypeset) : undefined);
    queue.current = queue.current.then(ask).catch(() => {});
    return () => {
      isWanted = false;
    };
  }, [url, isFollowed, game.value?.version]);
  return typeset;
}
