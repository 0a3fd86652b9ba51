import { Copy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { game } from "../core/game";
import { tr } from "../core/messages";
import { Button } from "./Button";
import { goOnInCopy, isCopying } from "./goOnIn";
import "./invitation.css";

/** Shows its children in a game that can be changed. For a bundled game, a strip offers a copy. */
export function MakeCopy({ children }: { children?: ComponentChildren }) {
  if (!game.value?.readOnly) return <>{children}</>;
  return (
    <div class="invitation-strip">
      <p>{tr("This game comes with pnp. To change it, make your own copy.")}</p>
      <Button kind="primary" icon={Copy} disabled={isCopying.value} onClick={goOnInCopy}>
        {tr("Make a copy")}
      </Button>
    </div>
  );
}
