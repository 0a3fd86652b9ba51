import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { tr } from "../../core/messages";
import { lastOf } from "../core/storage";
import { IconButton } from "./parts";

interface Props {
  id: string;
  title: ComponentChildren;
  onClose: () => void;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

const opened: HTMLElement[] = [];

/** A sheet over the page, for as long as it is rendered. Safari has no dialog element before 15.4. */
export function Modal({ id, title, onClose, footer, children }: Props) {
  const sheet = useRef<HTMLDivElement>(null);
  const close = useRef(onClose);
  close.current = onClose;
  const heading = useId();

  useLayoutEffect(() => {
    const [own, opener] = [sheet.current as HTMLElement, document.activeElement as HTMLElement];
    const listening = new AbortController();
    const { signal } = listening;
    const isOnTop = () => lastOf(opened) === own;
    const hold = (target: EventTarget | null) =>
      isOnTop() && !own.contains(target as Node) && own.focus({ preventScroll: true });
    opened.push(own);
    own.focus({ preventScroll: true });
    addEventListener("focusin", ({ target }) => hold(target), { signal });
    addEventListener("keydown", ({ key }) => key === "Escape" && isOnTop() && close.current(), {
      signal,
    });
    // It is about the player and the step that were on show.
    addEventListener("popstate", () => close.current(), { signal });
    return () => {
      listening.abort();
      opened.splice(opened.indexOf(own), 1);
      opener?.focus({ preventScroll: true });
    };
  }, []);

  // Only a press that began on the ground closes it: a finger may be down from before it opened.
  const pressed = useRef<EventTarget | null>(null);
  return (
    <div
      class="modal"
      id={id}
      onPointerDown={({ target }) => {
        pressed.current = target;
      }}
      onPointerUp={({ currentTarget }) => pressed.current === currentTarget && setTimeout(onClose)}
    >
      <div ref={sheet} role="dialog" aria-modal="true" aria-labelledby={heading} tabIndex={-1}>
        <div class="modal-head">
          <h2 id={heading}>{title}</h2>
          <IconButton icon={X} label={tr("Close")} onClick={onClose} />
        </div>
        <div class="modal-body">{children}</div>
        {footer && <div class="modal-foot">{footer}</div>}
      </div>
    </div>
  );
}
