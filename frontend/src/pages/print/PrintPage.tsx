import { Crosshair, Globe, Layers, ListChecks, Package, RefreshCw, Share } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useFetched } from "../../core/fetched";
import { game, gameAddress } from "../../core/game";
import { type Jobs, useJob } from "../../core/jobs";
import { tr, trIn } from "../../core/messages";
import { choose, param } from "../../core/route";
import type { GameState } from "../../core/types";
import { Button } from "../../ui/Button";
import { Segments } from "../../ui/proofs/controls";
import { choices } from "../../ui/proofs/remembered";
import type { Proof } from "../../ui/proofs/types";
import { useProof, useRecordStamp } from "../../ui/proofs/useProof";
import { Made, type Result } from "./Made";
import { MAKES, orderOf, possible, type Setup, type Wish } from "./order";
import { Panel } from "./Panel";
import { CardLists, ReprintNotes, reprintKinds } from "./Reprint";
import { Sheets } from "./Sheets";
import "./print.css";

const given = { make: param("make"), since: param("since"), draft: param("draft") };

function wishOf(setup: Setup): Wish {
  const draft = setup.drafts.find(({ number }) => String(number) === given.draft.value);
  return {
    make: MAKES.find((make) => make === given.make.value) ?? "kit",
    since: reprintKinds(setup).find(({ id }) => id === given.since.value)?.id ?? "",
    draft: draft?.number ?? null,
  };
}

function forgetOldPrints(): void {
  if (given.since.peek() || given.draft.peek()) choose({ since: null, draft: null });
}

export function PrintPage() {
  const jobs = useJob<Result>("print");
  const [printersSaved, setPrintersSaved] = useState(0);
  const ended = jobs.job?.state === "done" ? jobs.job.id : null;
  const stamp = useRecordStamp(true, ended);
  const setup = useFetched<Setup>("/printing/setup", { stamp, ended, printersSaved }).data;
  // Left in the address, these would make a later visit print something other than today's cards.
  useEffect(() => forgetOldPrints, []);
  if (!game.value || !setup || stamp === null) return <p class="empty">{tr("Opening…")}</p>;
  const onPrinterSaved = () => setPrintersSaved(printersSaved + 1);
  return <Printing state={game.value} {...{ setup, jobs, stamp, onPrinterSaved }} />;
}

interface Props {
  state: GameState;
  setup: Setup;
  jobs: Jobs<Result>;
  stamp: number;
  onPrinterSaved: () => void;
}

function Printing({ state, setup, jobs, stamp, onPrinterSaved }: Props) {
  const wish = wishOf(setup);
  const chosen = possible(choices.value, wish, setup, state);
  const settings = { state, setup, wish, chosen };
  const isUnprinted = wish.make === "reprint" && !setup.printed && !setup.drafts.length;
  const isUnchosen = wish.make === "cards" && !chosen.cards.length;
  const order = isUnprinted || isUnchosen ? null : orderOf(chosen, wish);
  const hasProof = wish.make !== "site" || state.cards.length > 0;
  const url = order && hasProof ? gameAddress(`/printing/proof/${order.view}`) : null;
  const proof = useProof<Proof>(url, order?.body, stamp);

  // The result opens by itself only for a job that this page has started, or seen running.
  const [wantsResult, setWantsResult] = useState(false);
  useEffect(() => {
    if (jobs.job?.state === "running") setWantsResult(true);
  }, [jobs.job?.state]);
  // Why a job failed says nothing about another order.
  useEffect(() => {
    if (jobs.job?.state === "failed") setWantsResult(false);
  }, [JSON.stringify(order), state.version]);
  const result = jobs.isRunning ? null : jobs.job?.result;

  async function start(job: string, body: object) {
    if (await jobs.start(`/printing/make/${job}`, body)) setWantsResult(true);
  }

  return (
    <div class="print">
      <div class="toolbar">
        <Segments
          label={tr("What to make")}
          value={wish.make}
          onChange={(make) => {
            // A box's draft that was chosen for a reprint must not put old cards on the web.
            const crosses = (make === "site") !== (wish.make === "site");
            choose(crosses ? { make, since: null } : { make });
          }}
          options={[
            { id: "kit", name: tr("Whole game"), icon: Layers },
            { id: "reprint", name: tr("What has changed"), icon: RefreshCw },
            { id: "cards", name: tr("Some cards"), icon: ListChecks },
            { id: "box", name: trIn("a tuck box", "Box"), icon: Package },
            { id: "export", name: trIn("a tab of the Print page", "Export"), icon: Share },
            { id: "site", name: tr("Website"), icon: Globe },
            { id: "calibrate", name: tr("Calibrate"), icon: Crosshair },
          ]}
        />
        <span class="spacer" />
        {result && <Button onClick={() => setWantsResult(true)}>{tr("Last made")}</Button>}
      </div>
      <Sheets proof={proof}>
        {isUnchosen && <p class="empty">{tr("Tick the cards or the decks to print.")}</p>}
        {isUnprinted && (
          <div class="empty stack">
            <p>
              {tr(
                "Print the whole game first. After that, only the cards that you change are here.",
              )}
            </p>
            <Button onClick={() => choose({ make: "kit" })}>{tr("Print the whole game")}</Button>
          </div>
        )}
        {wish.make === "reprint" && proof.data && !proof.refused.length && (
          <>
            <CardLists {...proof.data} />
            <ReprintNotes {...settings} proof={proof.data} />
          </>
        )}
      </Sheets>
      <Panel
        {...settings}
        {...{ order, proof, jobs, onPrinterSaved }}
        showsFailure={wantsResult}
        onStart={start}
      />
      {result && wantsResult && (
        <Made jobs={jobs} result={result} onClose={() => setWantsResult(false)} />
      )}
    </div>
  );
}
