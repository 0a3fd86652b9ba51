import { useFetched } from "../../core/fetched";
import { tr } from "../../core/messages";
import { link } from "../../core/route";

export function useScoring() {
  return useFetched<{ hasScoring: boolean; players: number[] }>("/simulation").data;
}

export function NeedsScoring() {
  return (
    <div class="empty stack">
      <p>{tr("pnp doesn't know yet how this game is scored.")}</p>
      <a href={link("rules")}>{tr("Add a scoring rule")}</a>
    </div>
  );
}
