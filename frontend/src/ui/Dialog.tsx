import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { tr } from "../core/messages";
import { Button } from "./Button";

interface Props {
  title: string;
  /** Without this, the user must choose one of its buttons. */
  onClose?: () => void;
  wide?: boolean;
  buttons?: ComponentChildren;
  children: ComponentChildren;
}

/** A modal dialog, which is open for as long as it is rendered. */
export function Dialog({ title, onClose, wide, buttons, children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  function cancel(event: Event) {
    event.preventDefault();
    onClose?.();
  }

  return (
    <dialog
      ref={element}
      class={wide ? "dialog wide" : "dialog"}
      aria-labelledby={heading}
      onCancel={cancel}
    >
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        {onClose && <Button icon={X} label={tr("Close")} onClick={onClose} />}
      </div>
      <div class="dialog-body">{children}</div>
      {buttons && <div class="dialog-buttons">{buttons}</div>}
    </dialog>
  );
}
