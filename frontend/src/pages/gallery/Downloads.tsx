import { Download } from "lucide-preact";
import { tr } from "../../core/messages";
import type { GameState } from "../../core/types";
import { Popup } from "./Popup";
import { PaperChoices } from "./ViewMenu";
import * as view from "./view";

/** The card view of `pnp serve` has no Print page. */
export function Downloads({ state, booklets }: { state: GameState; booklets: string[] }) {
  const edition = { cards: state.language, variant: state.variant ?? "" };
  const query = new URLSearchParams({ ...view.printing.value, ...edition });
  const names = { cards: tr("Cards PDF"), rules: tr("Rules PDF"), scorepad: tr("Score pad PDF") };
  const offered = Object.entries(names).filter(([kind]) => ["cards", ...booklets].includes(kind));
  const hasError = state.problems.some((problem) => problem.severity === "error");
  return (
    <Popup name={tr("Download")} icon={Download}>
      <PaperChoices />
      {hasError ? (
        <p class="soft">{tr("Fix the errors to download the PDFs.")}</p>
      ) : (
        offered.map(([kind, name]) => (
          <a key={kind} class="button primary" href={`/preview/${kind}.pdf?${query}`}>
            {name}
          </a>
        ))
      )}
    </Popup>
  );
}
