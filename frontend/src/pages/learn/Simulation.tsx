import { Play } from "lucide-preact";
import { useFetched } from "../../core/fetched";
import { useJob } from "../../core/jobs";
import { tr } from "../../core/messages";
import { Button } from "../../ui/Button";
import { JobProgress } from "../../ui/JobProgress";
import { ProblemList } from "../../ui/ProblemList";
import { NeedsScoring, useScoring } from "./NeedsScoring";
import { Report } from "./Report";
import type { DraftList } from "./types";

export function Simulation() {
  const scoring = useScoring();
  const drafts = useFetched<DraftList>("/drafts").data?.drafts ?? [];
  const runs = useJob<{ page: string }>("simulation");
  if (!scoring) return null;
  if (!scoring.hasScoring) return <NeedsScoring />;

  function start(event: Event) {
    event.preventDefault();
    const filled = [...new FormData(event.currentTarget as HTMLFormElement)].filter(
      ([, value]) => value,
    );
    void runs.start("/simulation", Object.fromEntries(filled));
  }

  const page = runs.job?.result?.page;
  return (
    <>
      <form class="panel learn-side stack" onSubmit={start}>
        <label class="field">
          <span>{tr("Players")}</span>
          <select name="players">
            <option value="">{tr("As many as can play")}</option>
            {scoring.players.map((count) => (
              <option key={count}>{count}</option>
            ))}
          </select>
        </label>
        <label class="field">
          <span>{tr("Games")}</span>
          <input name="games" type="number" min={1} max={100000} defaultValue="300" required />
        </label>
        <label class="field">
          <span>{tr("How the bots play")}</span>
          <select name="bot">
            <option value="greedy">{tr("For the most points now")}</option>
            <option value="look-ahead">{tr("Looking ahead (slow)")}</option>
            <option value="random">{tr("At random")}</option>
          </select>
        </label>
        {drafts.length > 0 && (
          <label class="field">
            <span>{tr("Compared with")}</span>
            <select name="against">
              <option value="">{tr("No other draft")}</option>
              {drafts.toReversed().map(({ number }) => (
                <option key={number} value={number}>
                  {tr("Draft {number}", { number })}
                </option>
              ))}
            </select>
          </label>
        )}
        <Button type="submit" kind="primary" icon={Play} disabled={runs.isRunning}>
          {tr("Let the bots play")}
        </Button>
        <JobProgress of={runs} />
        {page && <ProblemList problems={runs.job?.problems ?? []} />}
      </form>
      {page ? (
        <Report title={tr("Simulate")} page={page} />
      ) : (
        <p class="empty">
          {tr(
            "Bots play many games, and show which seats and cards stand out. They are no substitute for people.",
          )}
        </p>
      )}
    </>
  );
}
