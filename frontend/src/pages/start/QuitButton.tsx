import { signal } from "@preact/signals";
import { Power } from "lucide-preact";
import { useState } from "preact/hooks";
import { address, request } from "../../core/api";
import { waiting } from "../../core/edits";
import { tr } from "../../core/messages";
import { notify } from "../../core/notices";
import { go } from "../../core/route";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { whyNot } from "../../ui/goOnIn";

export const hasQuit = signal(false);

export function QuitButton() {
  const [isAsking, setAsking] = useState(false);
  const isSaving = waiting.value.length > 0;

  async function quit() {
    try {
      await request(address("/quit"), {});
      hasQuit.value = true;
      go("#/"); // so that no game goes on asking the server
    } catch (error) {
      notify(whyNot(error), "error");
    }
    setAsking(false);
  }

  const buttons = (
    <>
      <Button onClick={() => setAsking(false)}>{tr("Cancel")}</Button>
      <Button kind="primary" disabled={isSaving} onClick={quit}>
        {tr("Quit pnp")}
      </Button>
    </>
  );
  return (
    <>
      <Button icon={Power} label={tr("Quit pnp")} onClick={() => setAsking(true)} />
      {isAsking && (
        <Dialog title={tr("Quit pnp?")} onClose={() => setAsking(false)} buttons={buttons}>
          <p>
            {isSaving
              ? tr("Saving…")
              : tr("Your changes are saved. Anything that is still running will stop.")}
          </p>
        </Dialog>
      )}
    </>
  );
}

export function Farewell() {
  return (
    <main class="asking">
      <h1>{tr("pnp has quit")}</h1>
      <p class="soft">{tr("Your games are saved. You can close this tab.")}</p>
    </main>
  );
}
