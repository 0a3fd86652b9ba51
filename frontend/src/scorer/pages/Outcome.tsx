import { tr } from "../../core/messages";
import type { Summary } from "../types";
import { Seats } from "../ui/parts";

/** A record's scores and winners. */
export function Outcome({ summary }: { summary: Summary }) {
  return (
    <>
      <Seats seats={summary.seats} />
      {summary.unverified && <p class="soft">{tr("Unverified totals: no cards were entered.")}</p>}
      {summary.ending && <p class="ending">{summary.ending}</p>}
    </>
  );
}
