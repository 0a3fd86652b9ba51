import { useEffect, useRef } from "preact/hooks";
import { tr, trN } from "../../core/messages";
import { type Sample, Samples } from "../../ui/Samples";
import { Ticks } from "./Ticks";

export interface Question {
  id: string;
  file: string;
  text: string;
  choices: { text: string; cards: number; samples: Sample[] }[];
  /** In a question of sheets, all of them. */
  sheets: { name: string; cards: number; likely: boolean }[];
}

export interface Answer {
  question: string;
  choice?: number;
  sheets?: string[];
}

interface Props {
  question: Question;
  isBusy: boolean;
  onAnswer: (answer: Answer) => void;
}

/** A doubt about a table. Each answer shows the cards that it gives. */
export function QuestionView({ question, isBusy, onAnswer }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), [question.id]);
  const { id, file, text, choices, sheets } = question;
  return (
    <>
      <p class="soft">{tr("A question about {name}", { name: file })}</p>
      <h2 ref={heading} tabIndex={-1}>
        {text}
      </h2>
      <div class="answers">
        {choices.map(({ text, cards, samples }, choice) => (
          <button
            key={`${id} ${choice}`}
            type="button"
            class="pictured"
            disabled={isBusy}
            onClick={() => onAnswer({ question: id, choice })}
          >
            <Samples samples={samples} counted />
            <strong>{text}</strong>
            <span class="soft">{trN("{count} card", "{count} cards", cards)}</span>
          </button>
        ))}
      </div>
      {sheets.length > 0 && (
        <details key={id} class="sheet-by-sheet">
          <summary>{tr("Choose sheet by sheet.")}</summary>
          <Ticks
            items={sheets}
            action={tr("Use these sheets")}
            onChosen={(sheets) => onAnswer({ question: id, sheets })}
          />
        </details>
      )}
    </>
  );
}
