import { tr } from "../../core/messages";
import { act, call } from "../core/calls";
import { go } from "../core/route";
import type { Draft, DraftChoice } from "../types";
import { Frame } from "../ui/Frame";
import { Awaited, upperFirst } from "../ui/parts";
import { useCall } from "../ui/useCall";

export function DraftPage({ gameKey: key }: { gameKey: string }) {
  const { answer, failure } = useCall<DraftChoice>("drafts", { key });

  async function choose(draft: Draft) {
    await call("change-draft", { key, draft });
    go(`#/games/${key}?step=@result`, "replace");
  }
  const back = answer?.warning ? "#/" : `#/games/${key}?step=@result`;
  return (
    <Frame title={tr("Which draft was played?")} back={back}>
      {answer ? <DraftList choice={answer} onChoose={choose} /> : <Awaited failure={failure} />}
    </Frame>
  );
}

interface Props {
  choice: DraftChoice;
  onChoose: (draft: Draft) => Promise<void>;
}

export function DraftList({ choice: { offers, current, warning }, onChoose }: Props) {
  return (
    <div class="links">
      {warning && <p class="notice warning">{warning}</p>}
      <p class="soft">
        {tr(
          "Look for the highest revision mark on the cards, such as r3. All that was entered is kept, and is scored by the draft that you choose.",
        )}
      </p>
      {offers.map(({ draft, name, about }) => (
        <button
          key={draft}
          type="button"
          class="entry"
          aria-current={draft === current}
          onClick={() => act(() => onChoose(draft))}
        >
          <span>
            <strong>{upperFirst(name) + (draft === current ? " ✓" : "")}</strong>
            <span class="soft">{about}</span>
          </span>
        </button>
      ))}
    </div>
  );
}
