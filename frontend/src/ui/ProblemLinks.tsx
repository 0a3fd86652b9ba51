import { game } from "../core/game";
import { canMend, mend } from "../core/mending";
import { tr, trN } from "../core/messages";
import { link } from "../core/route";
import type { Deck, Problem } from "../core/types";
import { isViewer } from "../core/viewer";
import { AddIcon } from "./AddIcon";
import { Button } from "./Button";

const MOST_CARDS = 3;

interface Props {
  problem: Problem;
  /** Called when the user follows one, so that a dialog can close. */
  onFollow?: () => void;
}

/** The ways from a problem to where it is mended: its cards, its page and its file. */
export function ProblemLinks({ problem, onFollow }: Props) {
  const ids = problem.cards.slice(0, MOST_CARDS);
  const cards = game.value?.cards.filter((card) => ids.includes(card.id)) ?? [];
  const more = problem.cards.length - ids.length;
  const isOfDesign = problem.page === "design" || problem.file.startsWith("templates/");
  const mendedOn = isOfDesign ? "design" : "cards";
  const { file, line, page } = problem;
  const canChange = !isViewer && !game.value?.readOnly;

  // A design that draws is mended by clicking, so its file would only be in the way.
  // So is a table that has only a warning.
  const isWarning = problem.severity === "warning";
  const inGrid = isWarning && !isViewer && line ? deckOf(file) : undefined;
  const needsFile = !(inGrid || (isOfDesign && isWarning && cards.length));

  function openFile() {
    onFollow?.();
    mend(file, line);
  }

  return (
    <>
      {problem.code === "icon-chip" && problem.value && canChange && (
        <AddIcon name={problem.value} />
      )}
      {cards.length > 0 && <span class="soft">{trN("Card:", "Cards:", problem.cards.length)}</span>}
      {cards.map(({ id, deck, title }) => (
        <a
          key={id}
          href={
            isViewer
              ? link("gallery", { show: null, enlarged: id })
              : link(mendedOn, { card: id, deck })
          }
          onClick={onFollow}
        >
          {title || id}
        </a>
      ))}
      {more > 0 && (
        <span class="soft">{trN("and {count} more card", "and {count} more cards", more)}</span>
      )}
      {inGrid && !cards.length && (
        <a
          href={link("cards", { deck: inGrid.id, card: null, row: String(line) })}
          onClick={onFollow}
        >
          {tr("Show row {line}", { line })}
        </a>
      )}
      {page && !isViewer && (!cards.length || page === "print" || page === "setup") && (
        <a href={link(page)} onClick={onFollow}>
          {goingTo(page)}
        </a>
      )}
      {needsFile && canMend(file) ? (
        <Button kind="link" onClick={openFile}>
          {line ? tr("Open {file} at line {line}", { file, line }) : tr("Open {file}", { file })}
        </Button>
      ) : (
        (isViewer || !(cards.length || inGrid)) && (
          <span class="soft">{line ? tr("{file}, line {line}", { file, line }) : file}</span>
        )
      )}
    </>
  );
}

/** Return the deck that has a table to itself. */
function deckOf(file: string): Deck | undefined {
  const [only, ...others] = game.value?.decks.filter((deck) => deck.table === file) ?? [];
  return others.length ? undefined : only;
}

function goingTo(page: NonNullable<Problem["page"]>): string {
  const words = {
    setup: tr("Go to Setup"),
    cards: tr("Go to Cards"),
    design: tr("Go to Design"),
    print: tr("Go to Print"),
  };
  return words[page];
}
