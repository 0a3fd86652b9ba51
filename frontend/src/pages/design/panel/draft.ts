// What is being typed in a box. It is saved after a pause, on Enter, and on leaving the box.

import { useEffect, useRef, useState } from "preact/hooks";
import { unsentDrafts } from "../following";

const PAUSE_MS = 900;

/** `save` resolves to whether the text was taken. A refused one stays in the box, to be mended. */
export function useDraft(saved: string, save: (typed: string) => Promise<boolean>) {
  const [, render] = useState(0);
  const own = useRef({
    typed: null as string | null,
    isUnsent: false,
    isSending: false,
    isRefused: false,
    /** The saved value that the typed one was to replace. */
    replaces: saved,
    hasFocus: false,
    timer: 0,
    saved,
    save,
  }).current;
  Object.assign(own, { saved, save });

  function update(changes: Partial<typeof own>) {
    Object.assign(own, changes);
    render((count) => count + 1);
    report();
  }

  function report() {
    const others = [...unsentDrafts.peek()].filter((other) => other !== own);
    unsentDrafts.value = new Set(own.isUnsent ? [...others, own] : others);
  }

  async function send() {
    clearTimeout(own.timer);
    const { typed } = own;
    if (typed === null || !own.isUnsent) return;
    Object.assign(own, { isUnsent: false, isSending: true, replaces: own.saved });
    const isTaken = await own.save(typed);
    own.isSending = false;
    report();
    if (own.typed !== typed) return;
    update({ isRefused: !isTaken, typed: isTaken && !own.hasFocus ? null : typed });
  }

  // A click on the card changes the selection, and so removes the box, before it loses the focus.
  useEffect(() => {
    function beforeLeaving(event: Event) {
      if (own.isUnsent || own.isSending) event.preventDefault();
      void send();
    }
    addEventListener("beforeunload", beforeLeaving);
    return () => {
      removeEventListener("beforeunload", beforeLeaving);
      void send();
    };
  }, []);

  // A refused text gives way when the value is changed by other means, such as Undo.
  useEffect(() => {
    const isOvertaken = own.isRefused && !own.hasFocus && saved !== own.replaces;
    if (isOvertaken) update({ typed: null, isRefused: false });
  }, [saved]);

  return {
    text: own.typed ?? saved,
    isRefused: own.isRefused,
    send,
    type(typed: string) {
      clearTimeout(own.timer);
      update({ typed, isUnsent: true, timer: window.setTimeout(send, PAUSE_MS) });
    },
    focus: () => update({ hasFocus: true }),
    blur() {
      const isDone = !own.isUnsent && !own.isSending && !own.isRefused;
      update({ hasFocus: false, typed: isDone ? null : own.typed });
      void send();
    },
    discard() {
      clearTimeout(own.timer);
      update({ typed: null, isUnsent: false, isRefused: false });
    },
  };
}
