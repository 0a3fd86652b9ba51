// What needs a second look: problems, other readings, and years that disagree.
import type { ComponentChildren } from "preact";
import { tr } from "../../core/messages";
import { rest } from "../core/resting";
import type { Cards, Disagreement } from "../types";
import { Button, Lines } from "../ui/parts";
import { Shown } from "./Enlarged";
import type { Here } from "./here";
import { NoticeLink } from "./NoticeLink";
import { CHOICES, chapterName, firstStep, RESULT } from "./steps";
import { without } from "./table";

export function Problems({ here }: { here: Here }) {
  // A question that has its own buttons needs no warning too.
  const problems = here.scored?.problems.filter(
    ({ anchor, severity }) => anchor !== CHOICES || severity === "error",
  );
  return (
    <>
      {problems?.map((notice) => (
        <NoticeLink key={notice.words} gameKey={here.sitting.key} notice={notice} />
      ))}
    </>
  );
}

export function Readings({ here }: { here: Here }) {
  const label = tr("Read it that way");
  return (
    <>
      {here.scored?.readings.map(({ words, taps }) => (
        <div key={words} class="notice warning reading">
          <p>{words}</p>
          <Button
            onClick={() => {
              rest(); // the button that replaces this one says the opposite
              here.enterTogether(taps, label);
            }}
          >
            {label}
          </Button>
        </div>
      ))}
    </>
  );
}

export function Correction({ here: { table, place } }: { here: Here }) {
  const { correction } = table.state;
  if (!correction) return null;
  const { number, changes } = correction;
  if (place.step !== RESULT)
    return <p class="ribbon">{tr("Correcting game {number}", { number })}</p>;
  return (
    <div id="correction" class="ribbon">
      <p>{tr("You are correcting game {number}. Its record changes when you save.", { number })}</p>
      <Lines lines={changes.slice(-5)} />
    </div>
  );
}

/** While it is open which cards this player has, that is asked in place of the step. */
export function Disagreements({ here, children }: { here: Here; children: ComponentChildren }) {
  const { table, place } = here;
  const isHere = ({ stage, seat }: Disagreement) => stage === place.stage && seat === place.seat;
  const found = table.state.disagreements.find(isHere);
  const isAnswered = table.pending.some(({ tap }) => tap.op === "put" && tap.seat === place.seat);
  if (!found || isAnswered || place.step === RESULT) return <>{children}</>;

  const earlier = { stage: found.earlier ?? 0, round: 0, seat: place.seat };
  return (
    <div class="scrolls">
      <div class="sheet" id="disagreement">
        <p class="notice error">
          {tr(
            "An earlier year was changed after these cards were entered. Which lies on the table?",
          )}
        </p>
        <Version
          here={here}
          found={found}
          cards={found.entered}
          title={tr("As entered here")}
          label={tr("Keep what was entered")}
        />
        <Version
          here={here}
          found={found}
          cards={found.updated}
          title={tr("With that change")}
          label={tr("Follow the change")}
        />
        {found.earlier && (
          <a class="button" href={here.address(firstStep(table, earlier))}>
            {tr("It was a slip: go to {year}", { year: chapterName(table, earlier) })}
          </a>
        )}
      </div>
    </div>
  );
}

interface VersionProps {
  here: Here;
  found: Disagreement;
  cards: Cards;
  title: string;
  label: string;
}

function Version({ here, found, cards, title, label }: VersionProps) {
  const differing = here.table.zones(found.stage).filter(({ key }) => {
    const [entered, updated] = [found.entered[key] ?? [], found.updated[key] ?? []];
    return entered.length !== updated.length || without(entered, updated).length > 0;
  });
  function choose() {
    rest();
    here.enter({ op: "put", value: cards, base: found.carried }, here.forPlayer(label));
  }
  return (
    <section class="panel choice">
      <h2>{title}</h2>
      {differing.map((zone) => (
        <div key={zone.key}>
          <p class="soft">{zone.label}</p>
          <Shown
            here={here}
            items={(cards[zone.key] ?? []).map((key) => here.table.item(zone, key))}
          />
        </div>
      ))}
      <Button onClick={choose}>{label}</Button>
    </section>
  );
}
