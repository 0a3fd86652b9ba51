import { tr } from "../../core/messages";
import { act, call } from "../core/calls";
import { address, go, inHistory } from "../core/route";
import { say } from "../core/said";
import type { Seat } from "../types";
import { Frame } from "../ui/Frame";
import { Awaited, Button, Seats } from "../ui/parts";
import { useCall } from "../ui/useCall";

export async function rematch(number: number, afresh = false): Promise<void> {
  type Answer = { key: string; isNew: boolean; begun: boolean; said: string | null };
  const { key, isNew, begun, said } = await call<Answer>("rematch", { number, afresh });
  // The phone that starts a game may be entering it for everyone, so it isn't asked who it is.
  go(begun ? `#/rematch/${number}/${key}` : address(`games/${key}`, { host: isNew ? 1 : null }));
  if (said && !begun) say(said);
}

/** Only the players know whether their unsaved game is going on, or was abandoned. */
export function RematchPage({ number, begun }: { number: number; begun: string }) {
  const { answer, failure } = useCall<{ seats: Seat[] }>("standings", { key: begun });
  const buttons = (
    <>
      <Button onClick={() => act(() => rematch(number, true))}>
        {tr("Start with an empty table")}
      </Button>
      <a class="button" href={`#/games/${begun}`}>
        {tr("Join that game")}
      </a>
    </>
  );
  return (
    <Frame
      title={tr("These players have an unsaved game")}
      back={inHistory(number)}
      buttons={buttons}
    >
      <p>{tr("It was started today, and has these scores so far. Is it the game on the table?")}</p>
      <div class="panel">
        {answer ? <Seats seats={answer.seats} /> : <Awaited failure={failure} />}
      </div>
    </Frame>
  );
}
