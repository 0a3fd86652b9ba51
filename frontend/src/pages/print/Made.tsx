import { Download, ExternalLink } from "lucide-preact";
import type { JobFile, Jobs } from "../../core/jobs";
import { tr, trIn, trN } from "../../core/messages";
import { Dialog } from "../../ui/Dialog";
import { ProblemList } from "../../ui/ProblemList";
import type { ReprintLists } from "../../ui/proofs/types";
import { CardLists } from "./Reprint";

/** What areas/printing/making.py says of a finished job. */
export interface Result extends ReprintLists {
  summary: string;
  files: (JobFile & { label: string; about: string })[];
  steps: string[];
  notes: string[];
  folder: string;
}

interface Props {
  jobs: Jobs<Result>;
  result: Result;
  onClose: () => void;
}

export function Made({ jobs, result, onClose }: Props) {
  const warnings = jobs.job?.problems ?? [];
  const hasFiles = result.files.length > 0;
  return (
    <Dialog title={hasFiles ? tr("Your files are ready") : tr("Done")} onClose={onClose}>
      <div class="stack print-made">
        <p>{result.summary}</p>
        {result.files.map((file, index) => (
          <File key={file.number} jobs={jobs} file={file} isFirst={index === 0} />
        ))}
        {result.steps.length > 0 && (
          <ol>
            {result.steps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
        )}
        <CardLists takeOut={result.takeOut} />
        {warnings.length > 0 && (
          <details class="print-more">
            <summary>{trN("{count} warning", "{count} warnings", warnings.length)}</summary>
            <ProblemList problems={warnings} />
          </details>
        )}
        <p class="soft">
          {result.notes.join(" ")}{" "}
          {hasFiles && tr("The files are also in {folder}", { folder: result.folder })}
        </p>
      </div>
    </Dialog>
  );
}

interface FileProps {
  jobs: Jobs<Result>;
  file: Result["files"][number];
  isFirst: boolean;
}

function File({ jobs, file, isFirst }: FileProps) {
  const opens = /\.(pdf|png)$/.test(file.name);
  const main = isFirst ? "button primary" : "button plain";
  return (
    <div class="print-file">
      <span>
        <b>{file.label}</b>
        {file.about && <small class="soft">{`${file.about} · ${file.name}`}</small>}
      </span>
      {opens && (
        <a
          class={main}
          href={jobs.fileAddress(file)}
          target="_blank"
          rel="noopener"
          aria-label={tr("Open {name}", { name: file.name })}
        >
          <ExternalLink size={16} aria-hidden="true" />
          {trIn("a file that was made", "Open")}
        </a>
      )}
      <a
        class={opens ? "button plain" : main}
        href={jobs.fileAddress(file, "download")}
        target="_blank"
        rel="noopener"
        aria-label={tr("Download {name}", { name: file.name })}
      >
        <Download size={16} aria-hidden="true" />
        {tr("Download")}
      </a>
    </div>
  );
}
