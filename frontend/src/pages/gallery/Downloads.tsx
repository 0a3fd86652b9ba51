import { Download } from "lucide-preact";
import { gameAddress } from "../../core/game";
import { tr } from "../../core/messages";
import type { GameState } from "../../core/types";
import type { Proof } from "../../ui/proofs/types";
import { errorsOf, useProof } from "../../ui/proofs/useProof";
import { Popup } from "./Popup";
import { PaperChoices } from "./ViewMenu";
import * as view from "./view";

interface Props {
  state: GameState;
  booklets: string[];
}

/** The card view of `pnp serve` has no Print page. */
export function Downloads(props: Props) {
  return (
    <Popup name={tr("Download")} icon={Download}>
      <PaperChoices />
      <Links {...props} />
    </Popup>
  );
}

function Links({ state, booklets }: Props) {
  // Not every error of a game stops a build, and some come only with this paper.
  const sheets = useProof<Proof>(gameAddress("/gallery/sheets", view.printing.value));
  if (errorsOf(sheets).length)
    return <p class="soft">{tr("Fix the errors to download the PDFs.")}</p>;

  const edition = { cards: state.language, variant: state.variant ?? "" };
  const query = new URLSearchParams({ ...view.printing.value, ...edition });
  const names = { cards: tr("Cards PDF"), rules: tr("Rules PDF"), scorepad: tr("Score pad PDF") };
  const offered = Object.entries(names).filter(([kind]) => ["cards", ...booklets].includes(kind));
  return (
    <>
      {offered.map(([kind, name]) => (
        <a key={kind} class="button primary" href={`/preview/${kind}.pdf?${query}`}>
          {name}
        </a>
      ))}
    </>
  );
}
