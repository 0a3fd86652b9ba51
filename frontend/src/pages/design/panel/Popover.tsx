import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";

const TALLEST = 540;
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
    if (event.newState !== "open") return;
    const below = (button.current?.getBoundingClientRect().bottom ?? 0) + 4;
    setTop(Math.max(MARGIN, Math.min(below, innerHeight - TALLEST - MARGIN)));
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
        // Its contents go only now, when the browser has given the focus back to the button.
        onToggle={(event) => event.newState === "closed" && setTop(null)}
      >
        {top !== null && children(() => sheet.current?.hidePopover())}
      </div>
    </>
  );
}
