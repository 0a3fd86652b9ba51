import { useState } from "preact/hooks";
import { trN } from "../../core/messages";
import { Button } from "../../ui/Button";

interface Props {
  /** Those that are `likely` start ticked. */
  items: { name: string; likely: boolean; cards?: number }[];
  action: string;
  onChosen: (names: string[]) => void;
}

/** Choose one or more sheets or tables. */
export function Ticks({ items, action, onChosen }: Props) {
  const [ticked, setTicked] = useState(items.filter((item) => item.likely).map(({ name }) => name));
  const toggle = (name: string) =>
    setTicked(ticked.includes(name) ? ticked.filter((other) => other !== name) : [...ticked, name]);
  return (
    <div class="ticks stack">
      {items.map(({ name, cards }) => (
        <label key={name} class="row">
          <input type="checkbox" checked={ticked.includes(name)} onChange={() => toggle(name)} />
          {name}
          {cards !== undefined && (
            <span class="soft">{trN("{count} card", "{count} cards", cards)}</span>
          )}
        </label>
      ))}
      <Button kind="primary" disabled={!ticked.length} onClick={() => onChosen(ticked)}>
        {action}
      </Button>
    </div>
  );
}
