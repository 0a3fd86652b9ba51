import { trN } from "../core/messages";
import { inHistory } from "../scorer/core/route";
import { useCall } from "../scorer/ui/useCall";

/** Say how many games are still to be sent, with a link to the newest. */
export function Unsent() {
  const numbers = useCall<{ numbers: number[] }>("unsent").answer?.numbers ?? [];
  if (numbers[0] === undefined) return null;
  return (
    <a id="unsent" class="notice warning" href={inHistory(numbers[0])}>
      {trN(
        "{count} game is not sent to the designer yet.",
        "{count} games are not sent to the designer yet.",
        numbers.length,
      )}
    </a>
  );
}
