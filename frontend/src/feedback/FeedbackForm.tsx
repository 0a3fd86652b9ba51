import { useState } from "preact/hooks";
import { tr } from "../core/messages";
import { call, wordsFor } from "../scorer/core/calls";
import { device } from "../scorer/core/storage";
import { host } from "../scorer/host";
import type { SavedGame } from "../scorer/types";
import { Modal } from "../scorer/ui/Modal";
import { Awaited, Button, Failure } from "../scorer/ui/parts";
import { useCall } from "../scorer/ui/useCall";
import { CardFlags, Minutes, OwnQuestion, Stars, Writing, wrongMinutes } from "./fields";
import { halfTyped } from "./halfTyped";
import type { Asking, Filled } from "./types";

interface Props {
  record: SavedGame;
  sends: boolean;
  onSaved: () => void;
  onClose: () => void;
}

export function FeedbackForm({ record, sends, onSaved, onClose }: Props) {
  // Where phones share a game, each has its own say.
  const whose = { number: record.number, device: host.isShared ? device() : "" };
  const { answer, failure } = useCall<Asking>("feedback", whose);
  const [typed, setTyped] = useState(halfTyped.of(record));
  const [refusal, setRefusal] = useState("");
  const [isSaving, setSaving] = useState(false);
  const filled = answer && { ...answer.filled, ...typed };
  const mistake = wrongMinutes(filled?.minutes);

  function change(changes: Partial<Filled>) {
    halfTyped.add(record, changes);
    setTyped(halfTyped.of(record));
  }
  async function save() {
    const sent = JSON.stringify(typed);
    setSaving(true);
    try {
      await call("give-feedback", { ...whose, filled });
      // More may have been typed while that was on its way.
      if (JSON.stringify(halfTyped.of(record)) !== sent) return;
      halfTyped.clear(record);
      onSaved();
    } catch (error) {
      setRefusal(wordsFor(error));
    } finally {
      setSaving(false);
    }
  }
  function discard() {
    halfTyped.clear(record);
    onClose();
  }

  const footer = (
    <>
      <Failure failure={mistake || refusal} />
      <Button kind="primary" disabled={!filled || isSaving || Boolean(mistake)} onClick={save}>
        {sends ? tr("Save and send") : tr("Save")}
      </Button>
    </>
  );
  return (
    <Modal id="feedback" title={tr("Feedback")} onClose={onClose} footer={footer}>
      {answer && filled ? (
        <Fields asking={answer} filled={filled} onChange={change} />
      ) : (
        <Awaited failure={failure} />
      )}
      {typed && (
        <Button kind="danger" onClick={discard}>
          {tr("Discard what I typed")}
        </Button>
      )}
    </Modal>
  );
}

interface FieldsProps {
  asking: Asking;
  filled: Filled;
  onChange: (changes: Partial<Filled>) => void;
}

function Fields({ asking, filled, onChange }: FieldsProps) {
  return (
    <div class="feedback-form">
      <p class="soft">{tr("Answer as much or as little as you like.")}</p>
      <Stars rating={filled.rating} onChange={(rating) => onChange({ rating })} />
      <Minutes minutes={filled.minutes} onChange={(minutes) => onChange({ minutes })} />
      <Writing
        label={tr("Comments")}
        text={filled.comments}
        onChange={(comments) => onChange({ comments })}
      />
      <CardFlags
        label={tr("Cards that confused people")}
        decks={asking.decks}
        chosen={filled.confusing}
        onChange={(confusing) => onChange({ confusing })}
      />
      <CardFlags
        label={tr("Cards that felt too strong")}
        decks={asking.decks}
        chosen={filled.too_strong}
        onChange={(cards) => onChange({ too_strong: cards })}
      />
      {asking.questions.map((question) => (
        <OwnQuestion
          key={question.id}
          question={question}
          value={new Map(Object.entries(filled.answers)).get(question.id) ?? ""}
          onChange={(value) => onChange({ answers: { ...filled.answers, [question.id]: value } })}
        />
      ))}
    </div>
  );
}
