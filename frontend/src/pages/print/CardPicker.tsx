import { useState } from "preact/hooks";
import { tr, trN } from "../../core/messages";
import type { Card, GameState } from "../../core/types";
import { Button } from "../../ui/Button";
import { plain } from "../../ui/plain";
import { Tick } from "../../ui/proofs/controls";

interface Props {
  state: GameState;
  /** The ids, in the order in which they were ticked. */
  value: string[];
  onChange: (ids: string[]) => void;
}

export function CardPicker({ state, value, onChange }: Props) {
  const [search, setSearch] = useState("");
  const wanted = plain(search.trim());
  const found = state.cards.filter((card) => plain(`${card.title} ${card.id}`).includes(wanted));
  const ticked = new Set(value);

  function set(cards: Card[], isOn: boolean) {
    const ids = new Set(cards.map(({ id }) => id));
    const others = value.filter((id) => !ids.has(id));
    onChange(isOn ? [...others, ...ids] : others);
  }

  return (
    <div class="print-picker">
      <input
        type="search"
        aria-label={tr("Search")}
        placeholder={tr("Search")}
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <div class="print-picker-list">
        {state.decks.map((deck) => {
          const cards = found.filter((card) => card.deck === deck.id);
          if (!cards.length) return null;
          const isWhole = cards.every(({ id }) => ticked.has(id));
          return (
            <fieldset key={deck.id} aria-label={deck.name}>
              <Tick label={deck.name} value={isWhole} onChange={(isOn) => set(cards, isOn)} />
              {cards.map((card) => (
                <Tick
                  key={card.id}
                  label={card.title || card.id}
                  value={ticked.has(card.id)}
                  onChange={(isOn) => set([card], isOn)}
                />
              ))}
            </fieldset>
          );
        })}
        {!found.length && <p class="soft">{tr("No card matches.")}</p>}
      </div>
      <div class="row">
        <span class="soft spacer">{trN("{count} chosen", "{count} chosen", value.length)}</span>
        <Button kind="quiet" disabled={!value.length} onClick={() => onChange([])}>
          {tr("Choose none")}
        </Button>
      </div>
    </div>
  );
}
