import { Laptop, QrCode } from "lucide-preact";
import { useState } from "preact/hooks";
import { useFetched } from "../../core/fetched";
import { tr } from "../../core/messages";
import { Button } from "../../ui/Button";
import { post } from "./post";

interface Status {
  here: string | null;
  /** Null unless phones are let in. It is empty on a computer with no network. */
  phones: { address: string; code: string }[] | null;
}

/** Start and stop the pages on which a finished game is entered. */
export function Scorer() {
  const [turn, setTurn] = useState(0);
  const [isBusy, setBusy] = useState(false);
  const status = useFetched<Status>("/scorer", { turn }).data;
  if (!status) return null;

  async function ask(on: boolean, phones = false) {
    setBusy(true);
    await post("/scorer", { on, phones });
    setTurn(turn + 1);
    setBusy(false);
  }

  const first = status.phones?.[0];
  return (
    <>
      <h2>{tr("Score a game")}</h2>
      {!status.phones && (
        <Button kind="primary" icon={QrCode} disabled={isBusy} onClick={() => ask(true, true)}>
          {tr("Score on phones")}
        </Button>
      )}
      {first && (
        <figure class="learn-code stack">
          <img src={first.code} alt={first.address} />
          <figcaption class="soft">
            {tr(
              "Scan this with a phone on the same network. Phones can score, but can't change the game.",
            )}
          </figcaption>
        </figure>
      )}
      {status.phones?.length === 0 && (
        <p>{tr("This computer is on no network, so no phone can reach it.")}</p>
      )}
      {status.here ? (
        <>
          <a class="button plain" href={status.here} target="_blank" rel="noreferrer">
            {tr("Open the scorer, or correct a game")}
          </a>
          <Button disabled={isBusy} onClick={() => ask(false)}>
            {tr("Stop scoring")}
          </Button>
        </>
      ) : (
        <Button icon={Laptop} disabled={isBusy} onClick={() => ask(true)}>
          {tr("Score on this computer")}
        </Button>
      )}
    </>
  );
}
