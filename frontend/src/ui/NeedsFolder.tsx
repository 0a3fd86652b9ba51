import { FolderPlus } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { game } from "../core/game";
import { tr } from "../core/messages";
import { Button } from "./Button";
import { goOnInCopy, isCopying } from "./goOnIn";
import "./invitation.css";

interface Props {
  /** A sentence that says what a folder would allow. */
  reason?: string;
  children?: ComponentChildren;
}

/** Shows its children in a game folder. For a lone table, it offers to make one. */
export function NeedsFolder({ reason, children }: Props) {
  if (!game.value?.isTable) return <>{children}</>;
  return (
    <div class="invitation">
      <p>
        <strong>{reason ?? tr("This needs a game of its own.")}</strong>
      </p>
      <p class="soft">
        {tr(
          "pnp copies your spreadsheet and its pictures into a new folder, and you go on with that copy. The original stays as it is.",
        )}
      </p>
      <Button kind="primary" icon={FolderPlus} disabled={isCopying.value} onClick={goOnInCopy}>
        {tr("Make it a game")}
      </Button>
    </div>
  );
}
