import { CircleX, Undo2 } from "lucide-preact";
import { useRef } from "preact/hooks";
import { undo } from "../core/edits";
import { game } from "../core/game";
import { canMend, mend } from "../core/mending";
import { tr } from "../core/messages";
import { stuck } from "../core/saving/sending";
import type { GameState, Problem } from "../core/types";
import { Button } from "../ui/Button";
import { isMarkedOnPage } from "../ui/heldPage";
import { ProblemLinks } from "../ui/ProblemLinks";

/** What keeps the editor from saving, or from drawing the game. */
export function Banner() {
  const state = game.value;
  const last = useRef<Problem | undefined>(undefined);
  // Until a change is checked, it isn't known whether that has mended the game.
  const fault = state
    ? (breaking(state) ?? (state.checking ? last.current : undefined))
    : undefined;
  last.current = fault;
  return (
    <div class="banners" role="alert">
      {stuck.value && (
        <div class="banner">
          <CircleX size={18} aria-hidden="true" />
          <p>
            <b>{tr("Your last change is not saved yet. pnp keeps trying.")}</b> {stuck.value.reason}
          </p>
          <Button onClick={stuck.value.discard}>{tr("Discard the change")}</Button>
        </div>
      )}
      {state && fault && <Broken problem={fault} state={state} />}
    </div>
  );
}

/** An error about single cards is marked on those, and needs no banner. Nor does an empty game, or a doubt. */
function breaking({ problems }: GameState): Problem | undefined {
  return problems
    .filter((problem) => !isMarkedOnPage.value?.(problem))
    .find(
      ({ severity, cards, code }) =>
        severity === "error" && !cards.length && code !== "no-cards" && !code.endsWith("-in-doubt"),
    );
}

function Broken({ problem, state }: { problem: Problem; state: GameState }) {
  const { file, line, message, fix } = problem;
  const canOpen = canMend(file);
  return (
    <div class="banner">
      <CircleX size={18} aria-hidden="true" />
      <p>
        {file && <b>{line ? tr("{file}, line {line}", { file, line }) : file} </b>}
        {message} {fix}
      </p>
      {state.undo && (
        <Button icon={Undo2} onClick={undo}>
          {tr("Undo: {what}", { what: state.undo })}
        </Button>
      )}
      {canOpen && <Button onClick={() => mend(file, line)}>{tr("Mend the file")}</Button>}
      {problem.page && <ProblemLinks problem={{ ...problem, file: "" }} />}
    </div>
  );
}
