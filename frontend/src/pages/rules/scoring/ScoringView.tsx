import { useEffect } from "preact/hooks";
import { edit } from "../../../core/edits";
import { game, gameAddress } from "../../../core/game";
import { tr } from "../../../core/messages";
import { choose } from "../../../core/route";
import { Button } from "../../../ui/Button";
import { SamplePanel } from "../sample/SamplePanel";
import type { Scoring } from "../types";
import { DeclaredScoring } from "./DeclaredScoring";
import { EntryList } from "./EntryList";
import { Setting } from "./Setting";
import { isOfOpenGame, loadScoring, refused, scoring } from "./store";
import "./scoring.css";

/** The rules on the left, and a sample hand with its score on the right. */
export function ScoringView() {
  const state = game.value;
  useEffect(loadScoring, [gameAddress("/scoring"), state?.version]);
  const shown = scoring.value;
  if (!shown || !state || !isOfOpenGame())
    return <p class="empty">{refused.value ?? tr("Opening…")}</p>;

  const isLocked = state.readOnly || shown.isOfVariant;
  const { declared } = shown;
  const hasRules = !declared || declared.hasRules;
  return (
    <div class="rules-halves">
      <section class="scoring" aria-label={tr("Scoring")} tabIndex={isLocked ? 0 : undefined}>
        {shown.isOfVariant && !state.readOnly && (
          <p class="rules-note">
            {tr("This variant has rules of its own, which are only shown here.")}
            <Button onClick={() => choose({ variant: "" })}>{tr("Edit the base game")}</Button>
          </p>
        )}
        {declared ? (
          <DeclaredScoring declared={declared} isLocked={isLocked} />
        ) : (
          <BuiltIn scoring={shown} isLocked={isLocked} />
        )}
        {(shown.rulings.length > 0 || (declared && !isLocked)) && (
          <Rulings scoring={shown} isLocked={isLocked} />
        )}
      </section>
      <SamplePanel
        hasRules={hasRules}
        compares={declared?.compares ?? false}
        hasTeams={declared?.hasTeams ?? false}
      />
    </div>
  );
}

interface Props {
  scoring: Scoring;
  isLocked: boolean;
}

function BuiltIn({ scoring, isLocked }: Props) {
  return (
    <section>
      <h2>{tr("The game's numbers")}</h2>
      <p class="soft">
        {tr(
          "This game's scoring is built into pnp, so its rules can't be edited. In your own copy, you can change its numbers and rulings.",
        )}
      </p>
      {scoring.builtIn?.map(({ key, label, value }) => (
        <Setting
          key={key}
          label={label}
          value={value}
          isLocked={isLocked}
          onSet={(next) => edit("scoring.number", { key, value: next })}
        />
      ))}
    </section>
  );
}

function Rulings({ scoring, isLocked }: Props) {
  return (
    <section>
      <h2>{tr("Where the rules can be read in two ways")}</h2>
      {scoring.declared && !isLocked && (
        <EntryList list="rulings" section="rulings" adding={tr("Add a ruling")} isLocked={false} />
      )}
      {scoring.rulings.map(({ id, question, readings, chosen }) => (
        <fieldset key={id} class="ruling" disabled={isLocked}>
          <legend>{question}</legend>
          {readings.map((reading) => (
            <label key={reading.id}>
              <input
                type="radio"
                name={id}
                checked={reading.id === chosen}
                onChange={() => edit("scoring.ruling", { ruling: id, reading: reading.id })}
              />
              {reading.name}
            </label>
          ))}
        </fieldset>
      ))}
    </section>
  );
}
