// A game that is being entered: one step at a time, with the next always in reach.
import { useEffect, useState } from "preact/hooks";
import { tr } from "../../core/messages";
import { waiting } from "../core/outbox";
import { go, inHistory, numberIn } from "../core/route";
import { addRefusal } from "../core/said";
import { host } from "../host";
import { Frame, useTitle } from "../ui/Frame";
import { Awaited, Button } from "../ui/parts";
import { takeDraft } from "../ui/useDraft";
import { Bar } from "./Bar";
import { CardsStep } from "./CardsStep";
import { ChoicesStep } from "./Choices";
import { Correction, Disagreements } from "./Doubts";
import { Enlarged, useFetchAhead } from "./Enlarged";
import { Header } from "./Header";
import { Here } from "./here";
import { Menu } from "./Menu";
import { NumbersStep } from "./NumbersStep";
import { EVERYONE, ownerOf, setOwner } from "./owner";
import { PiecesStep } from "./PiecesStep";
import { Placing } from "./Placing";
import { PlayersDialog } from "./PlayersDialog";
import { ResultStep } from "./ResultStep";
import { SettlementStep } from "./SettlementStep";
import { forgetSitting, type Sitting, sittingOf } from "./sitting";
import { addressOf, CHOICES, NUMBERS, OPENING, placeIn, RESULT, TALLY } from "./steps";
import { TallyStep, unaddedAdjustments } from "./TallyStep";
import { ORDER, type Table } from "./table";

const POLL = 1000;

interface Props {
  gameKey: string;
  query: URLSearchParams;
}

export function GamePage({ gameKey, query }: Props) {
  const [sitting] = useState(() => sittingOf(gameKey));
  useConnection(sitting, query);
  const table = sitting.table.value;
  useLeaving(sitting, table);
  if (!table || table.state.saved) {
    const offline = sitting.offline.value
      ? tr("That needs a connection. Try again when it is back.")
      : "";
    return (
      <Frame title={tr("Score a game")} back="#/">
        <Awaited failure={sitting.trouble.value?.message ?? offline} />
      </Frame>
    );
  }
  const owner = ownerOf(gameKey, table.players, query.has("host"));
  if (owner === null) return <WhoAreYou gameKey={gameKey} table={table} />;
  const here = new Here(sitting, table, placeIn(table, query, owner));
  return <Entering here={here} owner={owner} query={query} />;
}

function useConnection(sitting: Sitting, query: URLSearchParams): void {
  useEffect(() => {
    const poll = (cameBack?: Event) => {
      const hasWork = waiting(sitting.key).length > 0 || sitting.offline.peek();
      const mayHaveNews = host.isShared || cameBack; // from another phone, or another tab
      if (hasWork || (mayHaveNews && !document.hidden)) sitting.synchronise();
    };
    sitting.stage = numberIn(query, "stage");
    sitting.open();
    const timer = setInterval(() => poll(), POLL);
    document.addEventListener("visibilitychange", poll);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", poll);
    };
  }, [sitting]);
}

/** Leave a game that another phone has saved, or whose draft is gone. */
function useLeaving({ key, trouble }: Sitting, table: Table | null): void {
  const saved = waiting(key).length ? null : table?.state.saved;
  const isLost = trouble.value?.code === "draft-lost";
  useEffect(() => {
    if (!saved && !isLost) return;
    for (const name of saved ? unaddedAdjustments(key) : []) {
      const why = tr(
        "Another phone saved the game before this adjustment was added. Reopen the game to add it.",
      );
      addRefusal(why, takeDraft(name));
    }
    forgetSitting(key);
    go(saved ? inHistory(saved, { saved: 1 }) : `#/games/${key}/draft`, "replace");
  }, [saved, isLost]);
}

function WhoAreYou({ gameKey, table }: { gameKey: string; table: Table }) {
  const everyone = (
    <Button onClick={() => setOwner(gameKey, null)}>{tr("I am entering for everyone")}</Button>
  );
  return (
    <Frame title={table.form.title} back="#/" buttons={everyone}>
      <div id="who" class="links">
        <h2>{tr("Who are you? Tap your name.")}</h2>
        {table.players.map((player) => (
          <button
            key={player.seat}
            type="button"
            class="entry"
            onClick={() => setOwner(gameKey, player)}
          >
            <strong>{player.name}</strong>
          </button>
        ))}
      </div>
    </Frame>
  );
}

function Entering({ here, owner, query }: { here: Here; owner: number; query: URLSearchParams }) {
  const { sitting, table, place } = here;
  const [dialog, setDialog] = useState<"menu" | "players" | null>(null);
  const show = query.get("show");
  useTitle(table.form.title);
  useFetchAhead(table.form);

  // The address always names the whole place, so that no other phone's tap can move this one.
  const address = addressOf(sitting.key, place);
  useEffect(() => {
    if (show === ORDER) setDialog("players");
    if (show) document.getElementById(`zone-${show}`)?.scrollIntoView({ block: "center" });
    go(address, "replace");
  }, [address, query]);
  useEffect(() => {
    sitting.me = owner === EVERYONE ? place.seat : owner;
    sitting.stage = place.stage;
    sitting.synchronise();
  }, [owner, place.seat, place.stage]);

  const isBehind = table.pending.length > 0 && (sitting.offline.value || sitting.trouble.value);
  return (
    <div class={isBehind ? "app game behind" : "app game"} data-step={place.step}>
      <Header here={here} onMenu={() => setDialog("menu")} />
      <main>
        <Correction here={here} />
        <Disagreements here={here}>
          <StepBody key={address} here={here} show={show} />
        </Disagreements>
      </main>
      <Bar here={here} isOwn={owner === place.seat} />
      {dialog === "menu" && (
        <Menu here={here} onPlayers={() => setDialog("players")} onClose={() => setDialog(null)} />
      )}
      {dialog === "players" && (
        <PlayersDialog here={here} owner={owner} onClose={() => setDialog(null)} />
      )}
      <Placing here={here} />
      <Enlarged form={table.form} />
    </div>
  );
}

function StepBody({ here, show }: { here: Here; show: string | null }) {
  const { step, stage } = here.place;
  if (step === RESULT) return stage ? <SettlementStep here={here} /> : <ResultStep here={here} />;
  if (step === TALLY) return <TallyStep here={here} isAdjusting={show === "adjustments"} />;
  if (step === NUMBERS) return <NumbersStep here={here} />;
  if (step === CHOICES) return <ChoicesStep here={here} />;
  const opening = step === OPENING ? here.table.form.opening : null;
  const zone = here.table.zones(stage).find(({ key }) => key === (opening?.zone ?? step));
  if (zone?.sites) return <PiecesStep here={here} zone={zone} sites={zone.sites} />;
  return zone ? <CardsStep here={here} zone={zone} question={opening?.question} /> : null;
}
