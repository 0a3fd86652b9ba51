import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";

const TALLEST = 460;
const MARGIN = 8;

interface Props {
  label: string;
  /** What its button shows. */
  face: ComponentChildren;
  children: (close: () => void) => ComponentChildren;
}

/** A button that opens some choices over the panel, so that the card stays in view. */
export function Popover({ label, face, children }: Props) {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState<number | null>(null);

  function onBeforeToggle(event: ToggleEvent) {
    const below = (button.current?.getBoundingClientRect().bottom ?? 0) + 4;
    const fitting = Math.max(MARGIN, Math.min(below, innerHeight - TALLEST - MARGIN));
    setTop(event.newState === "open" ? fitting : null);
  }

  return (
    <>
      <button ref={button} type="button" class="key-opener" popovertarget={id}>
        <span class="unseen">{label}: </span>
        {face}
      </button>
      <div
        ref={sheet}
        id={id}
        popover="auto"
        class="key-popover"
        role="dialog"
        aria-label={label}
        style={{ top: `${top ?? 0}px`, maxHeight: `min(${TALLEST}px, 96vh)` }}
        onBeforeToggle={onBeforeToggle}
      >
        {top !== null && children(() => sheet.current?.hidePopover())}
      </div>
    </>
  );
}
