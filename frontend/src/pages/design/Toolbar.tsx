import { Scan, ZoomIn, ZoomOut } from "lucide-preact";
import { chosenDeck, game } from "../../core/game";
import { tr, trIn } from "../../core/messages";
import { choose } from "../../core/route";
import { Button } from "../../ui/Button";
import { Tools } from "./Additions";
import { finishNudging } from "./actions";
import { showsLines, side, zoom, zoomBy } from "./view";

export const ZOOM_STEP = Math.SQRT2;

export function Toolbar() {
  const decks = game.value?.decks ?? [];
  return (
    <div class="toolbar design-toolbar" onPointerDown={finishNudging}>
      {decks.length > 1 && (
        <select
          aria-label={tr("Deck")}
          value={chosenDeck.value?.id}
          onChange={(event) => choose({ deck: event.currentTarget.value, card: null })}
        >
          {decks.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      )}
      <Button kind="quiet" pressed={side.value === "front"} onClick={() => choose({ side: null })}>
        {trIn("side of a card", "Front")}
      </Button>
      <Button kind="quiet" pressed={side.value === "back"} onClick={() => choose({ side: "back" })}>
        {trIn("side of a card", "Back")}
      </Button>
      <span class="spacer" />
      <span class="soft">{trIn("to a design", "Add")}</span>
      <Tools />
      <span class="spacer" />
      <Button
        icon={Scan}
        label={tr("Show the cut line and the safe zone")}
        pressed={showsLines.value}
        onClick={() => {
          showsLines.value = !showsLines.value;
        }}
      />
      <Button icon={ZoomOut} label={tr("Zoom out")} onClick={() => zoomBy(1 / ZOOM_STEP)} />
      <Button kind="quiet" disabled={zoom.value === 1} onClick={() => zoomBy(1 / zoom.value)}>
        {trIn("zoom", "Fit")}
      </Button>
      <Button icon={ZoomIn} label={tr("Zoom in")} onClick={() => zoomBy(ZOOM_STEP)} />
    </div>
  );
}
