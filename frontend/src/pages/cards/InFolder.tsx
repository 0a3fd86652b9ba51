import type { ComponentChildren } from "preact";
import { game } from "../../core/game";
import { tr } from "../../core/messages";
import { Dialog } from "../../ui/Dialog";
import { NeedsFolder } from "../../ui/NeedsFolder";

/** For a lone table, an offer to make a game folder takes the place of the dialog inside. */
export function InFolder(props: { onClose: () => void; children: ComponentChildren }) {
  if (!game.value?.isTable) return <>{props.children}</>;
  return (
    <Dialog title={tr("One step first")} onClose={props.onClose}>
      <NeedsFolder />
    </Dialog>
  );
}
