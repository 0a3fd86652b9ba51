// The cards that a zone has. At a year end, each is marked with what becomes of it.

import { tr } from "../../core/messages";
import type { Order, Zone } from "../types";
import type { Cursor } from "./cursor";
import { CardButton, Picture } from "./Enlarged";
import type { Here } from "./here";
import { laidOf, loadsOf } from "./laid";
import { ORDERS, OrderIcon } from "./SettlementStep";
import { GAP, type Held } from "./table";

const MOST_IN_A_ROW = 6;

interface Props {
  here: Here;
  zone: Zone;
  cursor: Cursor;
}

export function Tray(props: Props) {
  const { here, zone, cursor } = props;
  const { table, place } = here;
  const held = table.held(place.stage, place.seat, zone);
  const listed = table.items(zone).map(({ key }) => key);
  const rank = ({ key }: Held) => listed.indexOf(laidOf(zone, key).card);
  if (!zone.ordered) held.sort((a, b) => rank(a) - rank(b));
  const orders = ordersFor(here, zone, held);
  // Of copies that are alike in every way, the last stands for the one that is picked.
  const picked = held.map(({ key }) => key).lastIndexOf(cursor.picked()?.key ?? "");
  return (
    <fieldset
      class={held.length > MOST_IN_A_ROW ? "tray crowded" : "tray"}
      id={`tray-${zone.key}`}
      aria-label={tr("Entered: {label}", { label: zone.label })}
    >
      {held.map((card, at) => {
        if (card.key === GAP) return <span key={at} class="slot" />;
        return (
          <HeldCard
            key={at}
            {...props}
            card={card}
            at={at}
            order={orders[at]}
            isPicked={zone.ordered ? undefined : at === picked}
          />
        );
      })}
      {!held.length && (
        <p class="soft">
          {zone.extras
            ? tr("None yet. Tap a card above to add it.")
            : tr("None yet. Tap a card above to add it, and here to take it away.")}
        </p>
      )}
      <Spoken here={here} zone={zone} />
    </fieldset>
  );
}

/** Tells a screen reader what the zone has, after each tap. */
export function Spoken({ here: { table, place }, zone }: { here: Here; zone: Zone }) {
  const keys = table.keys(place.stage, place.seat, zone).filter((key) => key !== GAP);
  return (
    <p class="spoken" aria-live="polite">
      {keys.map((key) => table.item(zone, key).name).join(", ")}
    </p>
  );
}

function ordersFor(
  { table, place, scored }: Here,
  zone: Zone,
  held: Held[],
): (Order | undefined)[] {
  const advice = scored?.settlement?.orders[place.seat];
  if (!advice || zone !== table.zones(place.stage)[0]) return [];
  const left = ORDERS.flatMap((order) => advice[order].map((key) => ({ order, key })));
  return held.map(({ key }) => {
    const at = left.findIndex((each) => each.key === key);
    return at < 0 ? undefined : left.splice(at, 1)[0]?.order;
  });
}

interface HeldProps extends Props {
  card: Held;
  at: number;
  order?: Order;
  isPicked?: boolean;
  /** What one cell of a large tile is, which shows in place of its picture. */
  words?: string;
}

/** A tap takes it away. If it can have extras, a tap picks it instead, to show their controls. */
export function HeldCard({ here, zone, cursor, card, at, order, isPicked, words }: HeldProps) {
  const [item, laid] = [here.table.item(zone, card.key), laidOf(zone, card.key)];
  const label = zone.extras ? item.name : tr("Take away {name}", { name: item.name });

  function takeAway() {
    // Its button may go with it, and the keyboard must keep a place in the page.
    const button = document.activeElement;
    if (button?.matches(".held:last-of-type")) {
      const next = button.previousElementSibling ?? document.querySelector(".tile");
      (next as HTMLElement | null)?.focus({ preventScroll: true });
    }
    const value = zone.ordered ? { at, item: card.key } : card.key;
    here.enter({ op: "remove", zone: zone.key, value }, here.forPlayer(label));
  }
  const pick = () => cursor.pick({ at, key: card.key });
  const classes = [
    "held",
    card.waiting && "waiting",
    laid.faceDown && "face-down",
    laid.turned % 180 && "sideways",
    order,
  ];
  return (
    <CardButton
      class={classes.filter(Boolean).join(" ")}
      style={{ "--turn": `${laid.turned}deg` }}
      aria-label={words ? `${label}: ${words}` : label}
      aria-pressed={zone.extras ? (isPicked ?? cursor.picked()?.at === at) : undefined}
      item={item}
      onTap={zone.extras ? pick : takeAway}
    >
      <Picture
        here={here}
        item={words ? { ...item, card: "", name: words } : here.table.item(zone, laid.card)}
      />
      {order && <OrderIcon order={order} />}
      <span class="loads">
        {loadsOf(zone, laid).map(({ words, brief }) => (
          <span key={words} data-brief={brief} />
        ))}
      </span>
    </CardButton>
  );
}
