import type { Jobs } from "../core/jobs";
import { tr } from "../core/messages";
import { Button } from "./Button";
import { ProblemList } from "./ProblemList";
import "./job.css";

/** A running job's bar and its Cancel button, or why it failed. It is empty otherwise. */
export function JobProgress({ of: { job, cancel } }: { of: Jobs<unknown> }) {
  if (job?.state === "failed") {
    return (
      <div role="alert">
        <ProblemList problems={job.problems} />
      </div>
    );
  }
  if (job?.state !== "running") return null;
  const label = job.isStopping ? tr("Stopping…") : job.label;
  return (
    <div class="job">
      <span role="status">{label}</span>
      <span class="soft">{job.total > 0 && `${job.done} / ${job.total}`}</span>
      {job.total > 0 ? (
        <progress key="known" aria-label={label} max={job.total} value={job.done} />
      ) : (
        <progress key="unknown" aria-label={label} />
      )}
      <Button disabled={job.isStopping} onClick={cancel}>
        {tr("Cancel")}
      </Button>
    </div>
  );
}
