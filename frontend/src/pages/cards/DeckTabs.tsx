import { Plus, Settings2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { game } from "../../core/game";
import { tr } from "../../core/messages";
import { link } from "../../core/route";
import type { Deck } from "../../core/types";
import { Button } from "../../ui/Button";
import { DeckDialog, NewDeckDialog } from "./DeckDialog";
import { InFolder } from "./InFolder";

export function DeckTabs({ deck }: { deck?: Deck }) {
  const [open, setOpen] = useState<"new" | "settings" | null>(null);
  const close = () => setOpen(null);
  const canChange = !game.value?.readOnly;
  return (
    <nav class="deck-tabs" aria-label={tr("Decks")}>
      <div>
        {game.value?.decks.map(({ id, name, count }) => (
          <a
            key={id}
            href={link("cards", { deck: id, card: null })}
            aria-current={id === deck?.id ? "true" : undefined}
          >
            {name} <span>{count}</span>
          </a>
        ))}
      </div>
      {canChange && (
        <Button
          icon={Plus}
          label={tr("Add cards, tokens or a board")}
          onClick={() => setOpen("new")}
        />
      )}
      <span class="spacer" />
      {canChange && deck && (
        <Button kind="quiet" icon={Settings2} onClick={() => setOpen("settings")}>
          {tr("Name and size")}
        </Button>
      )}
      {open && (
        <InFolder onClose={close}>
          {open === "settings" && deck ? (
            <DeckDialog deck={deck} onClose={close} />
          ) : (
            <NewDeckDialog onClose={close} />
          )}
        </InFolder>
      )}
    </nav>
  );
}
