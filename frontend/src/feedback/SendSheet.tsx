import { useState } from "preact/hooks";
import { tr } from "../core/messages";
import { call, wordsFor } from "../scorer/core/calls";
import type { SavedGame } from "../scorer/types";
import { Modal } from "../scorer/ui/Modal";
import { Awaited, Button, Failure } from "../scorer/ui/parts";
import { useCall } from "../scorer/ui/useCall";
import { linkTo } from "./sharing";
import type { Result } from "./types";
import { Ways } from "./Ways";

interface Props {
  record: SavedGame;
  onSent: () => void;
  onClose: () => void;
}

export function SendSheet({ record: { number }, onSent, onClose }: Props) {
  // It is fetched beforehand, since a share sheet opens only straight after a tap.
  const { answer, failure } = useCall<Result>("result", { number });
  const [refusal, setRefusal] = useState("");

  function markSent() {
    call("mark-sent", { number, revision: answer?.revision }).then(onSent, (error) =>
      setRefusal(wordsFor(error)),
    );
  }
  // A page can't know what became of a link that was copied, so its user says.
  const footer = answer && (
    <>
      <Failure failure={refusal} />
      <Button onClick={markSent}>{tr("I have sent it")}</Button>
    </>
  );
  return (
    <Modal id="send" title={tr("Send to the designer")} onClose={onClose} footer={footer}>
      {answer ? (
        <>
          {answer.to && <p class="send-to">{tr("Send it to: {to}", { to: answer.to })}</p>}
          <p>{tr("Put the link or the file in a message to the designer, by any chat or mail.")}</p>
          <p class="soft">
            {tr("It has the players' names, their cards, the note and your feedback.")}
          </p>
          <Ways link={linkTo(answer.code)} name={answer.name} onShared={markSent} />
        </>
      ) : (
        <Awaited failure={failure} />
      )}
    </Modal>
  );
}
