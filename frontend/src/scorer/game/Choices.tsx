// What players say of their wild cards and other choices.
import { tr } from "../../core/messages";
import { rest } from "../core/resting";
import type { Cards, Question } from "../types";
import { Button } from "../ui/parts";
import type { Here } from "./here";

const MOST_BUTTONS = 8;

export function ChoicesStep({ here }: { here: Here }) {
  const isOwn = ({ seat }: { seat: number }) => seat === here.place.seat;
  const questions = here.scored?.questions.filter(isOwn) ?? [];
  return (
    <div class="scrolls">
      <div class="sheet">
        {questions.some(({ needed }) => !needed) && (
          <p class="soft">
            {tr("Say what was chosen at the table. Until you do, pnp takes whichever scores best.")}
          </p>
        )}
        <Choices here={here} questions={questions} made={here.scored?.made.filter(isOwn) ?? []} />
      </div>
    </div>
  );
}

interface Props {
  here: Here;
  questions: Question[];
  made: { seat: number; words: string }[];
}

export function Choices({ here, questions, made }: Props) {
  function choose(seat: number, value: Cards, label: string) {
    rest(); // the button that replaces this one may say the opposite
    here.enter({ op: "set", zone: "choices", seat, value }, here.forPlayer(label, seat));
  }
  // Each reply has all of a player's choices, so none is offered until the last has been taken in.
  const disabled = here.table.pending.some(({ tap }) => tap.zone === "choices");
  return (
    <div id="choices" class="scored">
      {questions.map(({ seat, words, replies, needed }) => (
        <div
          key={`${seat} ${words} ${JSON.stringify(replies[0])}`}
          class={needed ? "notice warning" : "panel"}
        >
          <p>
            <strong>{here.table.nameOf(seat)}</strong> · {words}
          </p>
          {replies.length > MOST_BUTTONS ? (
            <select
              aria-label={words}
              disabled={disabled}
              onChange={({ currentTarget }) => {
                const reply = replies[currentTarget.selectedIndex - 1];
                if (reply) choose(seat, reply.choices, reply.label);
              }}
            >
              <option>–</option>
              {replies.map(({ label }, at) => (
                <option key={at}>{label}</option>
              ))}
            </select>
          ) : (
            <div class="buttons">
              {replies.map(({ label, choices }, at) => (
                <Button key={at} disabled={disabled} onClick={() => choose(seat, choices, label)}>
                  {label}
                </Button>
              ))}
            </div>
          )}
        </div>
      ))}
      {made.map(({ seat, words }) => (
        <div key={seat} class="panel dismissible">
          <p>
            <strong>{here.table.nameOf(seat)}</strong> · {words}
          </p>
          <Button onClick={() => choose(seat, {}, tr("Choose again"))}>{tr("Choose again")}</Button>
        </div>
      ))}
    </div>
  );
}
