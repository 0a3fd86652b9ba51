import { useState } from "preact/hooks";
import { edit } from "../../core/edits";
import { game } from "../../core/game";
import { tr, trN } from "../../core/messages";
import type { Deck } from "../../core/types";
import { Button } from "../../ui/Button";
import { ProblemList } from "../../ui/ProblemList";
import { range } from "./changes";
import { table } from "./store";
import type { Tally } from "./table";
import { compareCells } from "./view";

const MOST_BARS = 24;
const SHORT = 3;

/** A deck's counts, and a chart of one column, such as its cost curve. */
export function Tallies({ deck }: { deck: Deck }) {
  const [name, setName] = useState("");
  const tallies = table.value?.tallies ?? [];
  const tally = tallies.find((each) => each.name === name) ?? tallies[0];
  const designs = game.value?.cards.filter((card) => card.deck === deck.id && card.count) ?? [];
  const totals = game.value?.problems.filter((problem) => problem.code === "wrong-total") ?? [];
  const accept = () => edit("cards.acceptTotals", { deck: deck.id });
  return (
    <section class="tallies stack" aria-label={tr("Counts")}>
      <div class="row">
        <p class="spacer">
          <b>{trN("{count} to print", "{count} to print", deck.count)}</b>
          <span class="soft"> · {trN("{count} design", "{count} designs", designs.length)}</span>
        </p>
        {tally && (
          <select
            aria-label={tr("Column to chart")}
            value={tally.name}
            onChange={(event) => setName(event.currentTarget.value)}
          >
            {tallies.map((each) => (
              <option key={each.name}>{each.name}</option>
            ))}
          </select>
        )}
      </div>
      {totals.length > 0 && (
        <>
          <ProblemList problems={totals} />
          <Button onClick={accept}>{tr("Accept the new total")}</Button>
        </>
      )}
      {tally && <Chart tally={tally} />}
    </section>
  );
}

function Chart({ tally }: { tally: Tally }) {
  const bars = withGaps(tally.copies).sort(([a], [b]) => compareCells(a, b));
  const most = Math.max(...bars.map(([, copies]) => copies), 1);
  const isCurve = bars.every(([value]) => value.length <= SHORT) && bars.length <= 16;
  return (
    <dl class={isCurve ? "chart curve" : "chart kinds"}>
      {bars.map(([value, copies]) => (
        <div key={value} style={{ "--share": copies / most }}>
          <dt title={value}>{value}</dt>
          <dd>{copies}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A cost that no card has is a hole in the curve, and should show as one. */
function withGaps(copies: Tally["copies"]): Tally["copies"] {
  const whole = copies.filter(([value]) => /^-?\d+$/.test(value)).map(([value]) => Number(value));
  const [least, most] = [Math.min(...whole), Math.max(...whole)];
  const between = whole.length && most - least < MOST_BARS / 2 ? range(least, most) : [];
  const missing = between.filter((value) => !whole.includes(value));
  return [...copies, ...missing.map((value): [string, number] => [String(value), 0])];
}
