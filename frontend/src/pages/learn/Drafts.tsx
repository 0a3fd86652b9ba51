import { useState } from "preact/hooks";
import { useFetched } from "../../core/fetched";
import { tr } from "../../core/messages";
import { choose, link, param } from "../../core/route";
import { Changes } from "./Changes";
import { DraftActions } from "./DraftActions";
import type { DraftList } from "./types";

const asked = param("shown-draft");

export function Drafts() {
  const [turn, setTurn] = useState(0);
  const { data: list, refusal } = useFetched<DraftList>("/drafts", { turn });
  if (!list) return <p class="empty">{refusal?.message}</p>;
  const latest = list.drafts.at(-1);
  if (!latest) {
    return (
      <div class="empty stack">
        <p>
          {tr(
            "Each time you print a changed game, pnp keeps it as a draft. You can then see what changed, and go back.",
          )}
        </p>
        <a href={link("print")}>{tr("Print the first draft")}</a>
      </div>
    );
  }
  // With no draft chosen, it is today's changes that are shown.
  const named = list.drafts.find((draft) => String(draft.number) === asked.value);
  const chosen = named ?? (list.hasChanged ? undefined : latest);
  const earlier = list.drafts.filter((draft) => !chosen || draft.number < chosen.number);

  return (
    <>
      <ul class="panel learn-side learn-drafts">
        {list.hasChanged && (
          <li class={chosen ? "" : "chosen"}>
            <button
              type="button"
              aria-pressed={!chosen}
              onClick={() => choose({ "shown-draft": null })}
            >
              <strong>{tr("Today's cards")}</strong>
              <span class="soft">{tr("Changed, and not printed yet")}</span>
            </button>
          </li>
        )}
        {list.drafts.toReversed().map((draft) => (
          <li key={draft.number} class={draft === chosen ? "chosen" : ""}>
            <button
              type="button"
              aria-pressed={draft === chosen}
              onClick={() => choose({ "shown-draft": String(draft.number) })}
            >
              <strong>{tr("Draft {number}", { number: draft.number })}</strong>
              <span class="soft">
                {[draft.date, draft.label, draft.number === list.printed && tr("Printed last")]
                  .filter(Boolean)
                  .join(" · ")}
              </span>
              {draft !== chosen && draft.note}
            </button>
            {draft === chosen && (
              <DraftActions
                draft={draft}
                isLatest={draft === latest}
                onChange={() => setTurn(turn + 1)}
              />
            )}
          </li>
        ))}
      </ul>
      <Changes key={chosen?.number} earlier={earlier} to={chosen?.number} />
    </>
  );
}
