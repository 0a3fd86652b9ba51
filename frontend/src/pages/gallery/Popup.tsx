import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

interface Props {
  name: string;
  icon: LucideIcon;
  /** Whether something in it isn't as usual. */
  isMarked?: boolean;
  children: ComponentChildren;
}

/** A button of the toolbar, with a panel under it. */
export function Popup({ name, icon: Icon, isMarked, children }: Props) {
  const [isOpen, setOpen] = useState(false);
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!isOpen) return;
    const stop = new AbortController();
    const onElsewhere = (event: Event) => {
      if (!element.current?.contains(event.target as Node)) setOpen(false);
    };
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== "Escape") return;
      setOpen(false);
      element.current?.querySelector("button")?.focus();
    };
    addEventListener("pointerdown", onElsewhere, { signal: stop.signal });
    addEventListener("focusin", onElsewhere, { signal: stop.signal });
    addEventListener("keydown", onKey, { signal: stop.signal });
    return () => stop.abort();
  }, [isOpen]);

  return (
    <div ref={element} class="gallery-popup">
      <button
        type="button"
        class={isMarked ? "button marked" : "button"}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <Icon size={16} aria-hidden="true" />
        {name}
      </button>
      {isOpen && <div class="stack">{children}</div>}
    </div>
  );
}
