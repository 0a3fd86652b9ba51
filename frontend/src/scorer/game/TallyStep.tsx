// One player's own tally, their manual adjustments, and how their score is made up.
import { useState } from "preact/hooks";
import { tr } from "../../core/messages";
import type { Named } from "../types";
import { Button, Fold, Options } from "../ui/parts";
import { draftsUnder, useDraft } from "../ui/useDraft";
import { NumberField } from "./Field";
import type { Here } from "./here";
import { Breakdown } from "./ResultStep";

const ADJUSTMENTS = "adjustments";

/** Return the address of each adjustment that was typed, but not added. */
export const unaddedAdjustments = (key: string) => draftsUnder(`#/games/${key}?`);

export function TallyStep({ here, isAdjusting }: { here: Here; isAdjusting: boolean }) {
  const { table, place, scored } = here;
  const side = scored?.result?.sides.find(({ seats }) => seats.includes(place.seat));
  const verdict = scored?.result?.verdicts[place.seat];
  const right = verdict?.right;
  const unsent = table.pending.filter(
    ({ tap }) => tap.zone === ADJUSTMENTS && tap.stage === place.stage && tap.seat === place.seat,
  );
  const remove = (value: object) =>
    here.enter({ op: "remove", zone: ADJUSTMENTS, value }, here.forPlayer(tr("Remove")));
  return (
    <div class="scrolls">
      <div class="sheet">
        {!place.stage && (
          <div class="panel">
            <NumberField
              here={here}
              zone="claimed"
              seat={place.seat}
              label={tr("This player's own tally")}
            />
            <div id="verdict" class="scored" aria-live="polite">
              {verdict && (
                <p class={`notice ${right ? "good" : ""} ${right === false ? "error" : ""}`}>
                  {verdict.words}
                </p>
              )}
            </div>
          </div>
        )}
        <div id="adjustments">
          {table.view(place.stage, place.seat)?.adjustments.map(({ value, words }, at) => (
            <div key={at} class="panel dismissible">
              <p>{words}</p>
              <Button disabled={unsent.length > 0} onClick={() => remove(value)}>
                {tr("Remove")}
              </Button>
            </div>
          ))}
          {unsent.map(({ tap, label }) => (
            <p key={tap.id} class="panel waiting">
              {label}
            </p>
          ))}
        </div>
        <NewAdjustment here={here} isAdjusting={isAdjusting} />
        {side && side.lines.length > 0 && (
          <div class="panel scored">
            <Breakdown side={side} />
          </div>
        )}
      </div>
    </div>
  );
}

function NewAdjustment({ here, isAdjusting }: { here: Here; isAdjusting: boolean }) {
  const { form } = here.table;
  const [typed, type, clear] = useDraft(here.address({}));
  const [isOpen] = useState(isAdjusting || here.place.stage > 0 || Object.keys(typed).length > 0);
  const field = (name: string, usual = "") => ({
    name,
    value: typed[name] ?? usual,
    onInput: ({ target }: Event) => type({ [name]: (target as HTMLInputElement).value }),
  });
  const menu = (name: string, label: string, options: Named[]) => (
    <label>
      {label}
      <select {...field(name, options[0]?.id)}>
        <Options options={options} />
      </select>
    </label>
  );

  function add(event: SubmitEvent) {
    event.preventDefault();
    const value = Object.fromEntries(new FormData(event.target as HTMLFormElement));
    here.enter(
      { op: "add", zone: ADJUSTMENTS, value },
      here.forPlayer(`${value.amount} · ${value.note}`),
    );
    clear();
  }
  return (
    <Fold title={tr("Add a manual adjustment")} open={isOpen}>
      <form onSubmit={add}>
        {here.place.stage > 0 && (
          <div class="row">
            {menu("color", tr("Colour"), form.suits)}
            {menu("figure", tr("What changes"), form.figures)}
          </div>
        )}
        <div class="row">
          <label>
            {tr("By how much (+ or −)")}
            <input type="number" min={-999} max={999} required {...field("amount")} />
          </label>
          <label>
            {tr("Why")}
            <input maxLength={200} pattern=".*\S.*" required {...field("note")} />
          </label>
        </div>
        <div class="buttons">
          <Button onClick={clear}>{tr("Clear")}</Button>
          <button type="submit" class="primary">
            {tr("Add")}
          </button>
        </div>
      </form>
    </Fold>
  );
}
