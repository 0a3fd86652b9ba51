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
  const { draft, correction } = table.state;

  async function throwAway() {
    await sitting.synchronise(); // or a tap that is still waiting would follow it
    if (await discard(sitting.key, here.now.state.version, false)) forgetSitting(sitting.key);
    else go(`#/games/${sitting.key}/discard`);
  }
  const scoredBy =
    typeof draft === "number"
      ? tr("Scored by draft {number}. Change", { number: draft })
      : tr("Scored by today's files. Change");
  return (
    <Modal id="game-menu" title={table.form.title} onClose={onClose}>
      <div class="links">
        <button type="button" class="entry" onClick={onPlayers}>
          <span>
            <strong>{trIn("the people at the table", "Players")}</strong>
            <span class="soft">{tr("Add, rename or reorder them")}</span>
          </span>
        </button>
        {host.isShared && <LinkRow href={`#/games/${sitting.key}/draft`} title={scoredBy} />}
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
