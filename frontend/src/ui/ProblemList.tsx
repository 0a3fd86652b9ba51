import { CircleX, TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { tr } from "../core/messages";
import type { Problem } from "../core/types";

interface Props {
  problems: Problem[];
  /** The buttons or links to show under a problem. */
  actions?: (problem: Problem) => ComponentChildren;
}

export function ProblemList({ problems, actions }: Props) {
  return (
    <ul class="problems">
      {problems.map((problem, index) => (
        <li key={index} class={problem.severity}>
          {problem.severity === "error" ? (
            <CircleX size={16} role="img" aria-label={tr("Error")} />
          ) : (
            <TriangleAlert size={16} role="img" aria-label={tr("Warning")} />
          )}
          <div>
            <p>{problem.message}</p>
            {problem.fix && <p class="soft">{problem.fix}</p>}
            {actions && <div class="row problem-links">{actions(problem)}</div>}
          </div>
        </li>
      ))}
    </ul>
  );
}
