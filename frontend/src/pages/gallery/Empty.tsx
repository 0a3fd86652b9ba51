import { tr } from "../../core/messages";
import { choose, link } from "../../core/route";
import { isViewer } from "../../core/viewer";
import { Button } from "../../ui/Button";
import type { Shown } from "./useTiles";
import * as view from "./view";

/** Say why there is no picture, and what to do next. */
export function Empty({ shown }: { shown: Shown }) {
  if (shown.isLoading) return <p class="empty">{tr("Drawing…")}</p>;
  if (shown.all.length) {
    const isUpToDate = view.only.value === "changed" && !view.search.value && !view.deck.value;
    return (
      <div class="empty stack">
        <p>{isUpToDate ? tr("No card is new or changed.") : tr("No card matches.")}</p>
        <Button onClick={() => choose({ find: null, in: null, only: null })}>
          {tr("Show all cards")}
        </Button>
      </div>
    );
  }
  const noCards = [tr("There are no cards yet."), "cards", tr("Add cards")];
  const [reason, page = "", action] = {
    fronts: noCards,
    sheets: noCards,
    box: noCards,
    backs: [tr("These cards have no backs."), "design", tr("Design a back")],
    rules: [tr("This game has no rulebook yet."), "rules", tr("Write the rules")],
    scorepad: [tr("This game has no scoring yet."), "rules", tr("Write the rules")],
  }[view.show.value];
  return (
    <div class="empty stack">
      <p>{reason}</p>
      {!isViewer && (
        <a class="button plain" href={link(page)}>
          {action}
        </a>
      )}
    </div>
  );
}
