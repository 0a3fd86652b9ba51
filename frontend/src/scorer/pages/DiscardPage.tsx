// Asks before other phones' work is thrown away.
import { tr } from "../../core/messages";
import { act, call } from "../core/calls";
import { go, inHistory } from "../core/route";
import { say } from "../core/said";
import { device } from "../core/storage";
import { Frame } from "../ui/Frame";
import { Awaited, Button, Lines, listed } from "../ui/parts";
import { useCall } from "../ui/useCall";

interface Losses {
  version: number;
  record: number | null;
  closed: boolean;
  names: string[];
  changes: string[];
}

/** Discard a game, or its correction, and leave it. Return false if there is something to ask. */
export async function discard(key: string, seen: number, answered: boolean): Promise<boolean> {
  const body = { key, seen, answered, device: device() };
  const { done, record } = await call<{ done: boolean; record: number | null }>("discard", body);
  if (done) go(record ? inHistory(record) : "#/", "replace");
  return done;
}

export function DiscardPage({ gameKey: key }: { gameKey: string }) {
  const { answer, failure, again } = useCall<Losses>("losses", { key });
  const game = `#/games/${key}`;
  if (answer?.record && answer.closed) go(inHistory(answer.record), "replace");
  if (!answer) {
    return (
      <Frame title={tr("Discard this game?")} back={game}>
        <Awaited failure={failure} />
      </Frame>
    );
  }

  const confirm = () =>
    act(async () => {
      if (await discard(key, answer.version, true)) return;
      say(tr("Another phone has just changed this game. Look at it again."));
      again();
    });

  if (answer.record) {
    const buttons = (
      <>
        <Button kind="danger" onClick={confirm}>
          {tr("End the correction")}
        </Button>
        <a class="button primary" href={inHistory(answer.record)}>
          {tr("Keep the correction")}
        </a>
      </>
    );
    const title = tr("Game {number} is being corrected", { number: answer.record });
    return (
      <Frame title={title} back={inHistory(answer.record)} buttons={buttons}>
        <div class="notice warning">
          <p>
            {tr(
              "Somebody may still be working on it. Do you want to end the correction without saving it?",
            )}
          </p>
          <Lines lines={answer.changes} />
        </div>
        <p class="soft">
          {tr(
            "If you end it, what this phone entered in it is dropped. What other phones entered stays on offer in the history.",
          )}
        </p>
        <a class="button" href={game}>
          {tr("Look at it")}
        </a>
      </Frame>
    );
  }
  const buttons = (
    <>
      <Button kind="danger" onClick={confirm}>
        {tr("Delete it for everyone")}
      </Button>
      <a class="button primary" href={game}>
        {tr("Back to the cards")}
      </a>
    </>
  );
  return (
    <Frame title={tr("Discard this game?")} back={game} buttons={buttons}>
      <p class="notice warning">
        {tr(
          "Other phones have entered cards or numbers in this game of {players}. Discarding it deletes their work too.",
          { players: listed(answer.names) },
        )}
      </p>
    </Frame>
  );
}
