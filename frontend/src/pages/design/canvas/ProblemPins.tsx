import { TriangleAlert } from "lucide-preact";
import { frameOf } from "../following";
import { around } from "../geometry";
import { elementsById, select } from "../selection";
import { scale } from "../view";

/** A pin on each element that causes a problem. */
export function ProblemPins() {
  return (
    <>
      {[...elementsById.value.values()].map((element) => {
        const [problem] = element.problems;
        const frame = problem && frameOf(element);
        if (!frame) return null;
        const { x, y, width } = around([frame]);
        const label = `${element.name}: ${problem.message}`;
        return (
          <button
            key={element.id}
            type="button"
            class={`design-pin ${problem.severity}`}
            style={{ left: `${(x + width) * scale.value}px`, top: `${y * scale.value}px` }}
            aria-label={label}
            title={label}
            onClick={() => select(element.id)}
          >
            <TriangleAlert size={14} aria-hidden="true" />
          </button>
        );
      })}
    </>
  );
}
