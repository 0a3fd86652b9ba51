import { CircleX, TriangleAlert } from "lucide-preact";
import { useState } from "preact/hooks";
import { tr, trN } from "../core/messages";
import type { Problem } from "../core/types";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { ProblemList } from "../ui/ProblemList";

export function ProblemsButton({ problems }: { problems: Problem[] }) {
  const [isOpen, setOpen] = useState(false);
  if (!problems.length) return null;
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
          <ProblemList problems={problems} />
        </Dialog>
      )}
    </>
  );
}
