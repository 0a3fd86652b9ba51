import { Plus, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { tr } from "../../../core/messages";
import type { Held, Hold } from "../types";
import { CardPalette } from "./CardPalette";
import { HeldMap } from "./HeldMap";
import { GAP, keysOf, partsOf, withCard, withExtras, withoutCard } from "./holding";
import { ItemFace } from "./ItemFace";

interface Props {
  hold: Hold;
  held: Held | undefined;
  /** A map as the checker understood it, drawn in text. */
  drawing?: string;
  onChange: (held: Held) => void;
}

export function HoldInput({ hold, held, drawing, onChange }: Props) {
  if (hold.shape === "map") {
    return (
      <div class="held-cards held-map">
        <label>
          <span class="soft">{`${hold.label}: ${hold.hint}`}</span>
          <textarea
            spellcheck={false}
            value={typeof held === "string" ? held : ""}
            onInput={(event) => onChange(event.currentTarget.value)}
          />
        </label>
        {drawing && <pre>{drawing}</pre>}
      </div>
    );
  }
  if (hold.shape === "palette") return <HeldCards hold={hold} held={held} onChange={onChange} />;
  const [least, most] = hold.span ?? [0, 0];
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: each shape has a control
    <label class="held-value">
      {hold.label}
      {hold.shape === "yes_no" && (
        <input type="checkbox" checked={held === true} onChange={() => onChange(held !== true)} />
      )}
      {hold.shape === "number" && (
        <input
          type="number"
          min={least}
          max={most}
          value={typeof held === "number" ? held : Math.min(Math.max(least, 0), most)}
          onInput={({ currentTarget: { valueAsNumber } }) =>
            Number.isSafeInteger(valueAsNumber) && onChange(valueAsNumber)
          }
        />
      )}
      {hold.shape === "choice" && (
        <select
          value={keysOf(hold, held)[0] ?? ""}
          onChange={(event) => onChange([event.currentTarget.value])}
        >
          <option value="">{tr("choose…")}</option>
          {hold.items.map(({ key, name }) => (
            <option key={key} value={key}>
              {name}
            </option>
          ))}
        </select>
      )}
    </label>
  );
}

function HeldCards({ hold, held, onChange }: Props) {
  /** The palette is open while this is set. It has the grid's cell that was tapped, if any. */
  const [adding, setAdding] = useState<{ at?: number } | null>(null);
  const keys = keysOf(hold, held);
  const ids = new Set(hold.items.map((item) => item.key));

  function pick(key: string) {
    onChange(withCard(hold, keys, key, adding?.at));
    if (hold.isSingle || hold.places) setAdding(null);
  }

  const slot = (at?: number) => (
    <button
      key={at ?? "more"}
      type="button"
      class="slot"
      aria-label={tr("Add cards: {hold}", { hold: hold.label })}
      onClick={() => setAdding({ at })}
    >
      <Plus size={18} aria-hidden="true" />
    </button>
  );
  const most = hold.isSingle ? 1 : (hold.span?.[1] ?? Number.POSITIVE_INFINITY);
  const grid =
    hold.places && !hold.geometry
      ? { gridTemplateColumns: `repeat(${hold.columns}, minmax(0, 76px))` }
      : undefined;
  return (
    <div class="held-cards">
      <span class="soft">{hold.label}</span>
      {hold.geometry && (
        <HeldMap
          hold={hold}
          map={hold.geometry}
          keys={keys}
          onChange={onChange}
          onAdd={(at) => setAdding({ at })}
        />
      )}
      <div class="sample-cards" style={grid}>
        {keys.map((key, at) => {
          const [id, extras] = partsOf(key, ids);
          const item = key === GAP ? undefined : hold.items.find((each) => each.key === id);
          // Below a map, its tiles are listed only to say what they carry.
          if (hold.geometry && !(item && hold.carries)) return null;
          if (!item) return slot(at);
          const removing = tr("Remove: {what}", { what: item.name });
          const card = (
            <button
              key={at}
              type="button"
              aria-label={removing}
              title={removing}
              onClick={() => onChange(withoutCard(hold, keys, at))}
            >
              <ItemFace item={item} />
              <X class="take-out" size={18} aria-hidden="true" />
            </button>
          );
          if (!hold.extras) return card;
          const type = (text: string) =>
            onChange(keys.map((other, index) => (index === at ? withExtras(id, text) : other)));
          return (
            <div key={at} class="with-extras">
              {card}
              <textarea
                rows={3}
                aria-label={tr("On this card: {card}", { card: item.name })}
                title={hold.extras}
                value={extras}
                onInput={(event) => type(event.currentTarget.value)}
              />
            </div>
          );
        })}
        {!hold.places && keys.length < most && slot()}
      </div>
      {adding && (
        <CardPalette
          hold={hold}
          keys={keys.map((key) => partsOf(key, ids)[0])}
          onPick={pick}
          onClose={() => setAdding(null)}
        />
      )}
    </div>
  );
}
