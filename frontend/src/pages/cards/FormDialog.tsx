import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";

interface Props {
  title: string;
  action: string;
  /** The dialog stays open, and takes no second click, until this says that it worked. */
  onSubmit: () => Promise<boolean>;
  /** A further button, at the other end of the row. */
  danger?: { name: string; run: () => Promise<boolean> };
  onClose: () => void;
  children: ComponentChildren;
}

export function FormDialog({ title, action, onSubmit, danger, onClose, children }: Props) {
  const [isBusy, setBusy] = useState(false);

  async function run(work: () => Promise<boolean>) {
    if (isBusy) return;
    setBusy(true);
    if (await work()) onClose();
    else setBusy(false);
  }

  function submit(event: Event) {
    event.preventDefault();
    void run(onSubmit);
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        {children}
        <div class="row">
          {danger && (
            <Button kind="danger" disabled={isBusy} onClick={() => run(danger.run)}>
              {danger.name}
            </Button>
          )}
          <span class="spacer" />
          <Button kind="primary" type="submit" disabled={isBusy}>
            {action}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

interface NameProps {
  label: string;
  value: string;
  isOptional?: boolean;
  onInput: (value: string) => void;
}

export function NameField({ label, value, isOptional, onInput }: NameProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        required={!isOptional}
        autofocus
        maxLength={100}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}
