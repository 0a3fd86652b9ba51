import { Share } from "lucide-preact";
import { useState } from "preact/hooks";
import { useFetched } from "../../core/fetched";
import { type JobFile, useJob } from "../../core/jobs";
import { tr } from "../../core/messages";
import { Button } from "../../ui/Button";
import { JobProgress } from "../../ui/JobProgress";
import { Report } from "./Report";
import type { Draft } from "./types";

interface Compared {
  kind: "play" | "look" | "note" | null;
  page: string | null;
}

/** What a draft changed, or today's files if there is no `to`. */
export function Changes({ earlier, to }: { earlier: Draft[]; to?: number }) {
  const [picked, setPicked] = useState<number>();
  const from = earlier.find((draft) => draft.number === picked)?.number ?? earlier.at(-1)?.number;
  const { data, refusal } = useFetched<Compared>(from ? "/changes" : null, { from, to });
  const writing = useJob<{ files: JobFile[] }>("changes");
  const [written, setWritten] = useState<number>();
  if (!from) return <p class="empty">{tr("There is no earlier draft to compare it with.")}</p>;

  const files = written === from && !writing.isRunning ? writing.job?.result?.files : undefined;
  function write() {
    setWritten(from);
    void writing.start("/changes", { first: from, second: to });
  }

  return (
    <div class="learn-main">
      <div class="toolbar">
        <label class="row">
          {tr("Compared with")}
          <select value={from} onChange={(event) => setPicked(Number(event.currentTarget.value))}>
            {earlier.toReversed().map(({ number }) => (
              <option key={number} value={number}>
                {tr("Draft {number}", { number })}
              </option>
            ))}
          </select>
        </label>
        <span class="spacer" />
        <JobProgress of={writing} />
        {files?.map((file) => (
          <a key={file.number} href={writing.fileAddress(file, "download")}>
            {file.name}
          </a>
        ))}
        <Button icon={Share} disabled={!data?.page || writing.isRunning} onClick={write}>
          {tr("Save for playtesters")}
        </Button>
      </div>
      {data?.page && !refusal ? (
        <Report title={tr("What has changed")} page={data.page} />
      ) : (
        <p class="empty">
          {refusal?.message ??
            (data ? tr("Nothing has changed that players would notice.") : tr("Comparing…"))}
        </p>
      )}
    </div>
  );
}
