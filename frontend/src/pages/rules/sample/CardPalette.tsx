import { useState } from "preact/hooks";
import { tr, trN } from "../../../core/messages";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { plain } from "../../../ui/plain";
import type { Hold } from "../types";
import { GAP } from "./holding";
import { ItemFace } from "./ItemFace";

const MOST_SHOWN = 120;

interface Props {
  hold: Pick<Hold, "label" | "items">;
  keys: string[];
  onPick: (key: string) => void;
  onClose: () => void;
}

/** Tap a card to add a copy of it. */
export function CardPalette({ hold, keys, onPick, onClose }: Props) {
  const [search, setSearch] = useState("");
  const matching = hold.items.filter((item) => plain(item.name).includes(plain(search.trim())));
  const count = keys.filter((key) => key !== GAP).length;
  const buttons = (
    <>
      <span class="soft spacer" aria-live="polite">
        {trN("{count} card", "{count} cards", count)}
      </span>
      <Button kind="primary" onClick={onClose}>
        {tr("Done")}
      </Button>
    </>
  );
  return (
    <Dialog
      wide
      title={tr("Tap cards to add them: {hold}", { hold: hold.label })}
      onClose={onClose}
      buttons={buttons}
    >
      <div class="stack">
        <input
          type="search"
          aria-label={tr("Search")}
          placeholder={tr("Search")}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        <div class="sample-cards palette">
          {matching.slice(0, MOST_SHOWN).map((item) => {
            const copies = keys.filter((key) => key === item.key).length;
            return (
              <button
                key={item.key}
                type="button"
                aria-label={item.name}
                onClick={() => onPick(item.key)}
              >
                <ItemFace item={item} />
                {copies > 0 && <span class="copies">×{copies}</span>}
              </button>
            );
          })}
        </div>
        {matching.length > MOST_SHOWN && (
          <p class="soft">{tr("Search to find the other cards.")}</p>
        )}
      </div>
    </Dialog>
  );
}
