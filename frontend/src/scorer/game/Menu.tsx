import { tr, trIn } from "../../core/messages";
import { act } from "../core/calls";
import { go } from "../core/route";
import { host } from "../host";
import { discard } from "../pages/DiscardPage";
import { LanguageButtons } from "../ui/Frame";
import { Modal } from "../ui/Modal";
import { Button, Fold, LinkRow } from "../ui/parts";
import type { Here } from "./here";
import { forgetSitting } from "./sitting";

interface Props {
  here: Here;
  onPlayers: () => void;
  onClose: () => void;
}

export function Menu({ here, onPlayers, onClose }: Props) {
  const { sitting, table } = here;
  const { correction } = table.state;

  async function throwAway() {
    await sitting.synchronise(); // or a tap that is still waiting would follow it
    if (await discard(sitting.key, here.now.state.version, false)) forgetSitting(sitting.key);
    else go(`#/games/${sitting.key}/discard`);
  }
  return (
    <Modal id="game-menu" title={table.form.title} onClose={onClose}>
      <div class="links">
        <button type="button" class="entry" onClick={onPlayers}>
          <span>
            <strong>{trIn("the people at the table", "Players")}</strong>
            <span class="soft">{tr("Add, rename or reorder them")}</span>
          </span>
        </button>
        <ScoredBy here={here} />
        <LinkRow href="#/history" title={tr("History")} />
        {host.links().map(({ address, label }) => (
          <LinkRow key={address} href={address} title={label} />
        ))}
        <LanguageButtons />
      </div>
      <Fold title={correction ? tr("Discard this correction") : tr("Discard this game")}>
        <Button kind="danger" onClick={() => act(throwAway)}>
          {correction
            ? tr("Yes, leave the record as it was")
            : tr("Yes, delete all that was entered")}
        </Button>
      </Fold>
    </Modal>
  );
}

/** Name the game's draft, as a link to the others. A site has no "today's files" to speak of. */
export function ScoredBy({ here }: { here: Here }) {
  const { draft } = here.table.state;
  const href = `#/games/${here.sitting.key}/draft`;
  if (typeof draft === "number") {
    return (
      <LinkRow href={href} title={tr("Scored by draft {number}. Change", { number: draft })} />
    );
  }
  return host.isShared ? (
    <LinkRow href={href} title={tr("Scored by today's files. Change")} />
  ) : null;
}
