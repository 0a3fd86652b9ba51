// Ask where cards lie in a grid or a row, when a photograph doesn't say.
import { signal } from "@preact/signals";
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { tr, trIn } from "../../core/messages";
import { rest } from "../core/resting";
import type { Cards, Zone } from "../types";
import { Modal } from "../ui/Modal";
import { Button, listed } from "../ui/parts";
import { Picture } from "./Enlarged";
import type { Here } from "./here";
import { GAP } from "./table";

interface Question {
  zone: Zone;
  keys: string[];
  items: string[];
  answer: (keys: string[] | null) => void;
}

const asked = signal<Question | null>(null);

const moves = () => [
  { across: -1, down: 0, label: tr("Move all left") },
  { across: 1, down: 0, label: tr("Move all right") },
  { across: 0, down: -1, label: tr("Move all up") },
  { across: 0, down: 1, label: tr("Move all down") },
];

/** A card that is added to such a zone was hidden in the photograph, and may lie anywhere in it. */
export function wasPhotographed({ now, place }: Here, zone: Zone): boolean {
  const unsent = now.pending
    .map(({ tap }) => tap)
    .filter((tap) => tap.action?.startsWith("photo-"));
  return [...now.state.photographs, ...unsent]
    .filter((tap) => tap.stage === place.stage && (zone.shared || tap.seat === place.seat))
    .some((tap) =>
      tap.op === "put" ? (tap.value as Cards)[zone.key]?.length : tap.zone === zone.key,
    );
}

/**
 * Return the zone's `keys` with `items` put where the player says, or null if they go back.
 * A row takes several items side by side. A grid takes one, or none to confirm where the rest lie.
 */
export async function place(zone: Zone, keys: string[], items: string[]): Promise<string[] | null> {
  if (!zone.places) {
    const row = keys.filter((key) => key !== GAP);
    return row.length ? ask(zone, row, items) : items;
  }
  const cells = Array.from({ length: zone.places }, (_, at) => keys[at] ?? GAP);
  // A photograph shows no edge of the grid, so only cards that span it fix their own places.
  const isFixed = !moves().some((move) => moved(cells, zone.columns, move));
  if (isFixed && !items[0]) return cells;
  if (isFixed && items[0] && cells.filter((key) => key === GAP).length === 1) {
    return filledIn(cells, cells.indexOf(GAP), items[0]);
  }
  return ask(zone, cells, items);
}

function ask(zone: Zone, keys: string[], items: string[]): Promise<string[] | null> {
  rest();
  return new Promise((resolve) => {
    function answer(placed: string[] | null) {
      asked.value = null;
      rest();
      resolve(placed);
    }
    asked.value = { zone, keys, items, answer };
  });
}

/** Return the cells with every card moved, or null if one would leave the grid. */
function moved(
  cells: string[],
  columns: number,
  { across, down }: { across: number; down: number },
) {
  const after = cells.map(() => GAP);
  for (const [at, key] of cells.entries()) {
    if (key === GAP) continue;
    const [column, to] = [(at % columns) + across, at + across + down * columns];
    if (column < 0 || column >= columns || to < 0 || to >= cells.length) return null;
    after[to] = key;
  }
  return after.some((key) => key !== GAP) ? after : null;
}

const filledIn = (cells: string[], at: number, item: string) =>
  cells.map((key, other) => (other === at ? item : key));

export function Placing({ here }: { here: Here }) {
  const question = asked.value;
  if (!question) return null;
  const { zone, keys, items, answer } = question;
  const names = listed(items.map((key) => here.table.item(zone, key).name));
  let title = tr("Where does {name} lie? Tap its place.", { name: names });
  if (items.length > 1) title = tr("Where do these lie: {names}? Tap their place.", { names });
  if (!items.length)
    title = tr("{label}: do the cards lie in these places?", { label: zone.label });
  else if (zone.places && !keys.includes(GAP))
    title = tr("Every place is taken. Take a card away first.");

  const back = <Button onClick={() => answer(null)}>{trIn("go back", "Back")}</Button>;
  const Places = zone.places ? InGrid : InRow;
  return (
    <Modal
      id="placing"
      title={title}
      onClose={() => answer(null)}
      footer={<div class="buttons">{back}</div>}
    >
      <Places key={`${keys} ${items}`} here={here} question={question} />
    </Modal>
  );
}

interface Props {
  here: Here;
  question: Question;
}

export function Placed({ here, zone, card }: { here: Here; zone: Zone; card: string }) {
  return (
    <span class="placed">
      <Picture here={here} item={here.table.item(zone, card)} />
    </span>
  );
}

function InRow({ here, question: { zone, keys, items, answer } }: Props) {
  const slot = (at: number, label: string) => (
    <button
      type="button"
      class="slot"
      aria-label={label}
      onClick={() => answer([...keys.slice(0, at), ...items, ...keys.slice(at)])}
    >
      +
    </button>
  );
  return (
    <div id="places" class="cards">
      {keys.map((key, at) => (
        <Fragment key={at}>
          {slot(at, tr("Before {name}", { name: here.table.item(zone, key).name }))}
          <Placed here={here} zone={zone} card={key} />
        </Fragment>
      ))}
      {slot(keys.length, tr("At the end"))}
    </div>
  );
}

function InGrid({ here, question: { zone, keys, items, answer } }: Props) {
  const [cells, setCells] = useState(keys);
  const [item, { columns }] = [items[0], zone];
  return (
    <>
      <div id="places" class="grid" style={{ "--columns": `${columns}` }}>
        {cells.map((key, at) => {
          if (key !== GAP) return <Placed key={at} here={here} zone={zone} card={key} />;
          if (!item) return <span key={at} class="slot" />;
          const label = tr("Row {row}, column {column}", {
            row: Math.floor(at / columns) + 1,
            column: (at % columns) + 1,
          });
          return (
            <button
              key={at}
              type="button"
              class="slot"
              aria-label={label}
              onClick={() => answer(filledIn(cells, at, item))}
            >
              +
            </button>
          );
        })}
      </div>
      <div class="buttons">
        {moves().map((move) => {
          const after = moved(cells, columns, move);
          return (
            after && (
              <Button key={move.label} onClick={() => setCells(after)}>
                {move.label}
              </Button>
            )
          );
        })}
      </div>
      {!item && (
        <Button kind="primary" onClick={() => answer(cells)}>
          {tr("They lie like this")}
        </Button>
      )}
    </>
  );
}
