import { PenTool, Printer, Table2 } from "lucide-preact";
import { tr } from "../../core/messages";
import { link } from "../../core/route";
import type { Card, Problem } from "../../core/types";
import { ProblemLinks } from "../../ui/ProblemLinks";
import { ProblemList } from "../../ui/ProblemList";
import { remember } from "../../ui/proofs/remembered";

interface Props {
  card?: Card;
  cells?: [string, string][];
  problems: Problem[];
}

/** What stands beside an enlarged picture. */
export function CardDetails({ card, cells, problems }: Props) {
  if (!card && !problems.length) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="gallery-details stack" aria-label={tr("Details")} tabIndex={0}>
      {card?.stale && (
        <p>{tr("This is its last good picture. Mend the error to see it as it is now.")}</p>
      )}
      {problems.length > 0 && (
        <ProblemList
          problems={problems}
          actions={(problem) => <ProblemLinks problem={{ ...problem, cards: [], page: null }} />}
        />
      )}
      {card && (
        <dl>
          {cells?.map(([name, text]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{text}</dd>
            </div>
          ))}
          <div>
            <dt>{tr("Copies")}</dt>
            <dd>{card.count}</dd>
          </div>
          <div>
            <dt>{tr("Id")}</dt>
            <dd>{card.id}</dd>
          </div>
        </dl>
      )}
    </section>
  );
}

export function CardLinks({ card }: { card: Card }) {
  const chosen = { card: card.id, deck: card.deck, enlarged: null };
  return (
    <>
      <a
        class="button"
        href={link("print", { ...chosen, make: "cards" })}
        onClick={() => remember({ cards: [card.id] })}
      >
        <Printer size={16} aria-hidden="true" />
        {tr("Print this card")}
      </a>
      <a class="button plain" href={link("design", chosen)}>
        <PenTool size={16} aria-hidden="true" />
        {tr("Edit the design")}
      </a>
      <a class="button primary" href={link("cards", chosen)}>
        <Table2 size={16} aria-hidden="true" />
        {tr("Edit this card")}
      </a>
    </>
  );
}
