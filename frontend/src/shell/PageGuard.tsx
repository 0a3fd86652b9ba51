import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { game } from "../core/game";
import { tr } from "../core/messages";

/** A fault of one page leaves Undo and the other pages working. It tries again after any change. */
export function PageGuard({ children }: { children: ComponentChildren }) {
  const [fault, retry] = useErrorBoundary((error) => reportError(error));
  useEffect(() => {
    if (fault) retry();
  }, [game.value?.version]);
  if (!fault) return children;
  return (
    <p class="empty">
      {tr("This page can't show the game as it is. Your work is safe. Undo, or try another page.")}
    </p>
  );
}
