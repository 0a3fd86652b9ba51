// The part of a saved game's card that asks how it went, and says whether it has been sent.
import { CircleCheck, Send } from "lucide-preact";
import { useState } from "preact/hooks";
import { tr } from "../core/messages";
import type { RecordExtrasProps } from "../scorer/host";
import { Button } from "../scorer/ui/parts";
import { FeedbackForm } from "./FeedbackForm";
import { Stars } from "./fields";
import { halfTyped } from "./halfTyped";
import { SendSheet } from "./SendSheet";

type Sheet = "form" | "send" | null;

export function HearingBack(props: RecordExtrasProps & { sends: boolean }) {
  const { record, isCurrent, onChange, sends } = props;
  const isUnsaved = halfTyped.of(record) !== null;
  const [sheet, show] = useState<Sheet>(isUnsaved && isCurrent ? "form" : null);
  const isSilent = !record.feedback.length && !isUnsaved;

  function rate(rating: number | null) {
    halfTyped.add(record, { rating });
    show("form");
  }
  function saved() {
    show(sends ? "send" : null);
    onChange();
  }
  function sent() {
    show(null);
    onChange();
  }
  return (
    <div class="hearing-back">
      {isSilent && isCurrent && <Stars rating={null} onChange={rate} />}
      {record.feedback.map((said, at) => (
        <p key={at} class="feedback-given" dir="auto">
          {said}
        </p>
      ))}
      {isUnsaved && <p class="notice warning">{tr("Your feedback is not saved yet.")}</p>}
      {sends && <Status sending={record.sending} />}
      <div class="buttons">
        <Button onClick={() => show("form")}>{tr("Feedback")}</Button>
        {sends && (
          <Button
            kind={record.sending === "sent" ? undefined : "primary"}
            // What is half typed would be left out, so the form comes first.
            onClick={() => show(isUnsaved ? "form" : "send")}
          >
            <Send size={18} /> {record.sending === "sent" ? tr("Send again") : tr("Send")}
          </Button>
        )}
      </div>
      {sheet === "form" && (
        <FeedbackForm record={record} sends={sends} onSaved={saved} onClose={() => show(null)} />
      )}
      {sheet === "send" && <SendSheet record={record} onSent={sent} onClose={() => show(null)} />}
    </div>
  );
}

function Status({ sending }: Pick<RecordExtrasProps["record"], "sending">) {
  if (sending === "sent") {
    return (
      <p class="sending sent" role="status">
        <CircleCheck size={18} /> {tr("Sent to the designer")}
      </p>
    );
  }
  return (
    <p class="sending notice warning" role="status">
      {sending === "changed" ? tr("Changed since it was sent.") : tr("Not sent yet.")}
    </p>
  );
}
