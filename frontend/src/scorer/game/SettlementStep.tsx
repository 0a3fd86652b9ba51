// A year end: what each player turns, keeps and discards, and why.
import { ArrowUp, RotateCw, X } from "lucide-preact";
import { tr } from "../../core/messages";
import type { Order, Player, Settlement } from "../types";
import { Awaited, Fold, listed } from "../ui/parts";
import { Problems, Readings } from "./Doubts";
import { Shown } from "./Enlarged";
import type { Here } from "./here";
import { GameRulings } from "./ResultStep";

export const ORDERS: Order[] = ["turn", "keep", "discard"];
const ICONS = { turn: RotateCw, keep: ArrowUp, discard: X };

function orderName(order: Order): string {
  return { turn: tr("Turn sideways"), keep: tr("Keep"), discard: tr("Discard") }[order];
}

export function OrderIcon({ order }: { order: Order }) {
  const Icon = ICONS[order];
  return <Icon class="order-icon" size={18} strokeWidth={3} />;
}

export function SettlementStep({ here }: { here: Here }) {
  const { table, scored } = here;
  const settlement = scored?.settlement;
  const awaited = settlement?.awaited.map((seat) => table.nameOf(seat)) ?? [];
  return (
    <div class="scrolls">
      <div class="sheet scored" id="result">
        {!scored && <Awaited />}
        <Problems here={here} />
        {settlement?.suits.length === 0 && (
          <p class="headline open">{tr("Enter everyone's upright cards to see who may score.")}</p>
        )}
        {settlement && settlement.suits.length > 0 && (
          <>
            {awaited.length > 0 && (
              <p class="soft">
                {tr("This may change. Still to enter: {players}.", { players: listed(awaited) })}
              </p>
            )}
            {table.players.map((player) => (
              <Advice
                key={player.seat}
                here={here}
                player={player}
                orders={settlement.orders[player.seat]}
              />
            ))}
            <Working here={here} settlement={settlement} />
          </>
        )}
        {scored && scored.readings.length > 0 && (
          <Fold
            title={tr("Other readings of the rules: {count}", { count: scored.readings.length })}
          >
            <Readings here={here} />
          </Fold>
        )}
        <GameRulings here={here} />
      </div>
    </div>
  );
}

function Advice({
  here,
  player,
  orders,
}: {
  here: Here;
  player: Player;
  orders?: Record<Order, string[]>;
}) {
  const [zone] = here.table.zones(here.place.stage);
  const given = ORDERS.filter((order) => orders?.[order].length);
  if (!zone || !orders || !given.length) return null;
  return (
    <section class="panel advice" id={`advice-${player.seat}`}>
      <h2>{player.name}</h2>
      {given.map((order) => (
        <div key={order} class={`order ${order}`}>
          <h3>
            <OrderIcon order={order} /> {orderName(order)}
          </h3>
          <Shown here={here} items={orders[order].map((key) => here.table.item(zone, key))} />
        </div>
      ))}
    </section>
  );
}

function Working({ here, settlement }: { here: Here; settlement: Settlement }) {
  return (
    <Fold id="working" title={tr("Totals, cutoffs and merits")}>
      {settlement.suits.map(({ name, rows, merit }) => (
        <section key={name}>
          <h2>{name}</h2>
          {rows.map(({ seat, total, cutoff, working }) => (
            <p key={seat}>
              <strong>{here.table.nameOf(seat)}</strong>{" "}
              {tr("total {total}, cutoff {cutoff}", { total, cutoff })}
              <span class="soft block">{working.join(" · ")}</span>
            </p>
          ))}
          <p>{merit}</p>
        </section>
      ))}
    </Fold>
  );
}
