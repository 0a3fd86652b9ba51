import { CircleX, TriangleAlert } from "lucide-preact";
import { useState } from "preact/hooks";
import { tr, trN } from "../core/messages";
import type { Problem } from "../core/types";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { ProblemLinks } from "../ui/ProblemLinks";
import { ProblemList } from "../ui/ProblemList";

const MOST_SHOWN = 200;

export function ProblemsButton({ problems }: { problems: Problem[] }) {
  const [isOpen, setOpen] = useState(false);
  if (!problems.length) return null;
  const more = problems.length - MOST_SHOWN;
  const hasError = problems.some((problem) => problem.severity === "error");
  return (
    <>
      <Button
        icon={hasError ? CircleX : TriangleAlert}
        kind={hasError ? "danger" : "plain"}
        onClick={() => setOpen(true)}
      >
        {trN("{count} problem", "{count} problems", problems.length)}
      </Button>
      {isOpen && (
        <Dialog title={tr("Problems")} onClose={() => setOpen(false)}>
          <ProblemList
            problems={problems.slice(0, MOST_SHOWN)}
            actions={(problem) => (
              <ProblemLinks problem={problem} onFollow={() => setOpen(false)} />
            )}
          />
          {more > 0 && (
            <p class="soft">{trN("and {count} more problem", "and {count} more problems", more)}</p>
          )}
        </Dialog>
      )}
    </>
  );
}
