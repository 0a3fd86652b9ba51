import { FileDown } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Jobs } from "../../core/jobs";
import { tr } from "../../core/messages";
import { choose } from "../../core/route";
import { Button } from "../../ui/Button";
import { JobProgress } from "../../ui/JobProgress";
import { Words } from "../../ui/proofs/controls";
import type { Proof } from "../../ui/proofs/types";
import { type Answer, errorsOf } from "../../ui/proofs/useProof";
import { BoxSettings } from "./BoxSettings";
import { BuildSettings } from "./BuildSettings";
import { CardPicker } from "./CardPicker";
import { ExportFormat, ExportSettings } from "./ExportSettings";
import type { Result } from "./Made";
import type { Order } from "./order";
import { Readings } from "./Readings";
import { MarkPrinted, ReprintChoice } from "./Reprint";
import { Paper, Printer } from "./SheetSettings";
import { SiteSettings } from "./SiteSettings";
import { type Settings, tied } from "./settings";

interface Props extends Settings {
  /** Null while there is nothing to make. */
  order: Order | null;
  proof: Answer<Proof>;
  jobs: Jobs<Result>;
  showsFailure: boolean;
  onStart: (job: string, body: object) => void;
  onPrinterSaved: () => void;
}

export function Panel(props: Props) {
  const { wish, chosen, setup, order, proof, jobs, onStart } = props;
  const { make } = wish;
  const [note, setNote] = useState("");
  const isDone = jobs.job?.state === "done";
  useEffect(() => {
    if (isDone) setNote("");
  }, [isDone]);

  const isBuild = make === "kit" || make === "reprint" || make === "cards";
  const body = { ...order?.body, note: (isBuild && note.trim()) || null };
  const hasError = errorsOf(proof).length > 0;
  const onlyTakesOut = !proof.data?.tiles.length && Boolean(proof.data?.takeOut?.length);
  const isIdle = make !== "site" && proof.data?.tiles.length === 0 && !onlyTakesOut;
  const isBlocked = !order || hasError || isIdle || jobs.isRunning;
  const profile = setup.printers.find(({ name }) => name === chosen.printer);
  return (
    <section class="print-panel" aria-label={tr("Settings")}>
      <div class="stack print-settings">
        {wish.draft && make !== "reprint" && make !== "calibrate" && (
          <div class="row print-old">
            <span class="spacer">{tr("Draft {number}", { number: wish.draft })}</span>
            <Button onClick={() => choose({ draft: null })}>{tr("Back to today's cards")}</Button>
          </div>
        )}
        {make === "reprint" && <ReprintChoice {...props} />}
        {make === "cards" && <CardPicker state={props.state} {...tied(chosen, "cards")} />}
        {isBuild && <BuildSettings {...props} settled={proof.data?.backs} />}
        {make === "reprint" && !wish.since && (
          <MarkPrinted
            disabled={isBlocked}
            onMark={() => onStart("mark", { ...body, changed: false, play_only: false })}
          />
        )}
        {make === "box" && <BoxSettings {...props} />}
        {make === "export" && <ExportFormat {...props} />}
        {make === "export" && <ExportSettings {...props} />}
        {make === "site" && <SiteSettings {...props} />}
        {make === "calibrate" && (
          <>
            <p>
              {tr(
                "Do the backs miss their fronts, or is the ruler off? Print this page once, with a ruler and a pin at hand.",
              )}
            </p>
            <Paper {...props} />
            <Printer {...props} />
            <Readings
              key={profile?.name}
              profile={profile}
              all={setup.printers}
              onSaved={props.onPrinterSaved}
            />
          </>
        )}
      </div>
      <div class="stack print-action">
        {isBuild && (
          <Words
            label={tr("Note on this draft")}
            placeholder={tr("What are you trying?")}
            most={500}
            value={note}
            onChange={setNote}
          />
        )}
        <p class="print-summary" role="status">
          {hasError ? tr("Mend the errors first.") : make !== "site" && proof.data?.summary}
        </p>
        {(jobs.isRunning || props.showsFailure) && <JobProgress of={jobs} />}
        <Button
          kind="primary"
          icon={FileDown}
          disabled={isBlocked}
          onClick={() => order && onStart(order.job, body)}
        >
          {actionName(props, onlyTakesOut)}
        </Button>
      </div>
    </section>
  );
}

function actionName({ wish }: Settings, onlyTakesOut: boolean): string {
  if (onlyTakesOut) return tr("I have taken them out");
  if (wish.make === "calibrate") return tr("Make the calibration page");
  if (wish.make === "site") return tr("Make the website");
  return wish.make === "export" ? tr("Export now") : tr("Make the PDF");
}
