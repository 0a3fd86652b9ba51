import { ArrowDownToDot, Printer } from "lucide-preact";
import { tr, trIn } from "../../core/messages";
import { choose, link } from "../../core/route";
import type { GameState } from "../../core/types";
import { isViewer } from "../../core/viewer";
import { Button } from "../../ui/Button";
import { Pick, Segments } from "../../ui/proofs/controls";
import { Downloads } from "./Downloads";
import { chosenDeckId } from "./useTiles";
import { ViewMenu } from "./ViewMenu";
import * as view from "./view";

interface Props {
  state: GameState;
  booklets: string[];
  onNextProblem?: () => void;
}

export function Toolbar({ state, booklets, onNextProblem }: Props) {
  const show = view.show.value;
  const views = [
    { id: "fronts", name: tr("Fronts") },
    { id: "backs", name: tr("Backs") },
    { id: "sheets", name: tr("Sheets") },
    { id: "rules", name: tr("Rulebook") },
    { id: "scorepad", name: tr("Score pad") },
    { id: "box", name: trIn("a tuck box", "Box") },
  ];
  const isThere = (id: string) => !["rules", "scorepad"].includes(id) || booklets.includes(id);
  return (
    <div class="toolbar gallery-toolbar">
      <Segments
        label={tr("Show")}
        value={show}
        options={views.filter(({ id }) => id === show || isThere(id))}
        onChange={(id) => choose({ show: id, enlarged: null })}
      />
      <span class="spacer" />
      {show === "fronts" && <Filters state={state} />}
      {onNextProblem && (
        <Button
          icon={ArrowDownToDot}
          label={tr("Next problem")}
          kind="plain"
          onClick={onNextProblem}
        />
      )}
      <ViewMenu />
      {isViewer ? (
        <Downloads state={state} booklets={booklets} />
      ) : (
        <a class="button primary" href={link("print", { make: show === "box" ? "box" : null })}>
          <Printer size={16} aria-hidden="true" />
          {tr("Print…")}
        </a>
      )}
    </div>
  );
}

function Filters({ state }: { state: GameState }) {
  return (
    <>
      <input
        type="search"
        aria-label={tr("Search")}
        placeholder={tr("Search")}
        value={view.search.value ?? ""}
        onInput={(event) => choose({ find: event.currentTarget.value || null })}
      />
      {state.decks.length > 1 && (
        <Pick
          isBare
          label={tr("Deck")}
          value={chosenDeckId(state)}
          options={[{ id: "", name: trIn("a filter", "All decks") }, ...state.decks]}
          onChange={(id) => choose({ in: id || null })}
        />
      )}
      <Pick
        isBare
        label={tr("Only")}
        value={view.only.value}
        options={[
          { id: "", name: trIn("a filter", "All cards") },
          { id: "changed", name: tr("Changed since printing") },
          { id: "problems", name: tr("With problems") },
        ]}
        onChange={(id) => choose({ only: id || null })}
      />
    </>
  );
}
