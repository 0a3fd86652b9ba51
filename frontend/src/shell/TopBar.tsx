import { Check, CloudOff, Redo2, Undo2 } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { redo, undo, waiting } from "../core/edits";
import { connected, game } from "../core/game";
import { tr, trN } from "../core/messages";
import { choose } from "../core/route";
import { conflict } from "../core/saving/sending";
import type { GameState, Named } from "../core/types";
import { isViewer } from "../core/viewer";
import { QuitButton } from "../pages/start/QuitButton";
import { Button } from "../ui/Button";
import { CardLanguage } from "./CardLanguage";
import { ProblemsButton } from "./ProblemsButton";
import { Settings } from "./Settings";

export function TopBar({ languages }: { languages: Named[] }) {
  const state = game.value;
  return (
    <header class="top-bar">
      <a class="home" href={isViewer ? "/" : "#/"} aria-label={tr("Start page")}>
        <img src="/static/icon.svg" alt="" width={26} height={26} />
      </a>
      <h1>{state?.title ?? "pnp"}</h1>
      {state && <Edition state={state} />}
      {state && !state.readOnly && <History state={state} />}
      <span class="spacer" />
      {state && <Saving isReadOnly={state.readOnly} />}
      {state && <ProblemsButton problems={state.problems} />}
      {state && <CardLanguage state={state} />}
      <Settings languages={languages} />
      {!isViewer && <QuitButton />}
    </header>
  );
}

function Edition({ state }: { state: GameState }) {
  if (!state.variants.length) return null;
  return (
    <select
      aria-label={tr("Variant")}
      value={state.variant ?? ""}
      onChange={(event) => choose({ variant: event.currentTarget.value })}
    >
      <option value="">{tr("Base game")}</option>
      {state.variants.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}

function History({ state }: { state: GameState }) {
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  const undoing = state.undo ? tr("Undo: {what}", { what: state.undo }) : tr("Undo");
  const redoing = state.redo ? tr("Redo: {what}", { what: state.redo }) : tr("Redo");
  return (
    <>
      <Button icon={Undo2} label={undoing} disabled={!state.undo} onClick={undo} />
      <Button icon={Redo2} label={redoing} disabled={!state.redo} onClick={redo} />
    </>
  );
}

function onKey(event: KeyboardEvent): void {
  // While the user types in a box, these keys are the box's own.
  const isTyping = (event.target as Element).closest(
    "input:not([type=checkbox], [type=radio]), textarea, [contenteditable]",
  );
  const key = event.key?.toLowerCase(); // a browser that fills in a form sends none
  if (isTyping || conflict.value || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key))
    return;
  event.preventDefault();
  void (key === "y" || event.shiftKey ? redo() : undo());
}

function Saving({ isReadOnly }: { isReadOnly: boolean }) {
  const count = waiting.value.length;
  if (!connected.value) {
    return (
      <span class="saving stopped" role="status">
        <CloudOff size={16} aria-hidden="true" />
        {count
          ? trN(
              "pnp has stopped. Start it again, and {count} change will be saved.",
              "pnp has stopped. Start it again, and {count} changes will be saved.",
              count,
            )
          : tr("pnp has stopped. Start it again to go on.")}
      </span>
    );
  }
  if (isReadOnly) return null;
  return (
    <span class="saving" role="status">
      {!count && <Check size={16} aria-hidden="true" />}
      {count ? tr("Saving…") : tr("Saved")}
    </span>
  );
}
