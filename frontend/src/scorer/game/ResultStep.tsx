// The result: who won, everybody's place, and how each score is made up.
import { Flag, Trophy } from "lucide-preact";
import { useState } from "preact/hooks";
import { tr } from "../../core/messages";
import { host } from "../host";
import type { Result, Side } from "../types";
import { Awaited, Fold, WinnerMark } from "../ui/parts";
import { Rulings } from "../ui/Rulings";
import { SaveButton } from "./Bar";
import { Choices } from "./Choices";
import { Problems, Readings } from "./Doubts";
import { NoteField, PickField } from "./Field";
import type { Here } from "./here";
import { LateRoles } from "./LateRoles";
import { ScoredBy } from "./Menu";

import { chapterAfter, chaptersOf } from "./steps";

export function ResultStep({ here }: { here: Here }) {
  const { table, place, scored } = here;
  const result = scored?.result;
  const goesOn = Boolean(chapterAfter(table, place));
  return (
    <div class="scrolls">
      <div class="sheet" id="result">
        {scored && result ? (
          <div class="scored">
            <Headline result={result} afterRound={goesOn ? place.round : 0} />
            <LateRoles here={here} />
            <Choices
              here={here}
              questions={scored.questions.filter(({ needed }) => needed)}
              made={scored.made}
            />
            <Problems here={here} />
            {result.sides.length > 0 && (
              <div class="ranking">
                {result.sides.map((side) => (
                  <Ranked key={side.seats[0]} side={side} hasWon={side.won && !goesOn} />
                ))}
              </div>
            )}
            <Readings here={here} />
            <RunningTotals sides={result.sides} />
            {!goesOn && result.notes.length > 0 && (
              <Fold title={tr("What pnp has checked")}>
                {result.notes.map((note) => (
                  <p key={note} class="soft">
                    {note}
                  </p>
                ))}
              </Fold>
            )}
          </div>
        ) : (
          <Awaited />
        )}
        {/* A tester may well have older cards than the site's. */}
        {!host.isShared && <ScoredBy here={here} />}
        <NoteField here={here} zone="@note" seat={null} label={tr("Note")} />
        <LastRound here={here} />
        {goesOn && !table.form.hasEnding && <SaveButton here={here} />}
        <GameRulings here={here} />
      </div>
    </div>
  );
}

function Headline({
  result: { mood, headline, reasons },
  afterRound,
}: {
  result: Result;
  afterRound: number;
}) {
  const shown = afterRound ? "open" : mood;
  const Icon = mood === "won" ? Trophy : Flag;
  return (
    <div class={`headline ${shown}`}>
      {shown !== "open" && <Icon size={36} />}
      <h2 class={shown === "open" ? undefined : "winner"}>
        {afterRound ? tr("After round {round}", { round: afterRound }) : headline}
      </h2>
      {reasons.map((reason) => (
        <p key={reason}>{reason}</p>
      ))}
    </div>
  );
}

/** A long match has thousands of lines, so they are drawn only once they are asked for. */
function Ranked({ side, hasWon }: { side: Side; hasWon: boolean }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details
      class={hasWon ? "won" : undefined}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        <span>
          <bdi>{side.name}</bdi> <span class="soft">{side.about}</span>
        </span>
        {hasWon && <WinnerMark />}
        <span class="total">{side.score}</span>
      </summary>
      {isOpen && <Breakdown side={side} />}
    </details>
  );
}

export function Breakdown({ side }: { side: Side }) {
  if (!side.lines.length) return <p class="soft">{tr("Nothing scores.")}</p>;
  return (
    <dl class="lines">
      {side.lines.map(({ label, reason, points }, at) => (
        <div key={at}>
          <dt>
            {label} <span class="soft">{reason}</span>
          </dt>
          <dd>{points}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The latest round comes first, since a match may have hundreds. */
function RunningTotals({ sides }: { sides: Side[] }) {
  const rounds = sides[0]?.running.map((_, at) => at).reverse() ?? [];
  if (rounds.length < 2) return null;
  return (
    <Fold id="running" title={tr("Totals after each round")}>
      <table class="running">
        <thead>
          <tr>
            <th scope="col">{tr("Round")}</th>
            {sides.map(({ seats, name }) => (
              <th key={seats[0]} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rounds.map((at) => (
            <tr key={at}>
              <th scope="row">{at + 1}</th>
              {sides.map(({ seats, running }) => (
                <td key={seats[0]}>{running[at]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Fold>
  );
}

/** A round that was played with nothing to enter has to be named. With a number, 0 says so. */
function LastRound({ here }: { here: Here }) {
  const zones = here.table.zones(0).filter(({ round }) => round);
  if (zones.every(({ shape }) => shape === "number")) return null;
  const options = chaptersOf(here.table).flatMap(({ round }) =>
    round ? { id: `${round}`, name: `${round}` } : [],
  );
  return (
    <PickField
      here={here}
      zone="@last-round"
      seat={null}
      label={tr("Last round played")}
      blank={tr("The last with an entry")}
      options={options}
    />
  );
}

export function GameRulings({ here }: { here: Here }) {
  return (
    <Rulings
      rulings={here.table.form.rulings}
      readingOf={({ id }) => here.table.value(`@ruling ${id}`, null) || undefined}
      onPick={({ id, question }, value) =>
        here.enter({ op: "set", zone: `@ruling ${id}`, value }, question)
      }
    />
  );
}
