// A one-line box that saves itself: after a pause, on Enter, and when it or the page is left.

import { useEffect, useRef, useState } from "preact/hooks";

const PAUSE_MS = 900;

type BoxEvent = { currentTarget: HTMLInputElement };

/**
 * Return the props of an `input`. An edit outlasts its page by itself. If `save` is a plain request,
 * give `holdsPage`, so that the browser asks before it drops one.
 */
export function useTyped(saved: string, save: (text: string) => unknown, holdsPage = false) {
  const [typed, setTyped] = useState<string | null>(null);
  const own = useRef({
    unsent: null as string | null,
    sending: Promise.resolve(),
    busy: 0,
    timer: 0,
    save,
  }).current;
  own.save = save;

  function send() {
    clearTimeout(own.timer);
    if (own.unsent === null) return;
    const saving = own.save(own.unsent);
    own.unsent = null;
    own.busy += 1;
    own.sending = Promise.resolve(saving).then(() => {
      own.busy -= 1;
    });
  }

  useEffect(() => {
    function beforeLeaving(event: Event) {
      send();
      if (holdsPage && own.busy) event.preventDefault();
    }
    const stop = new AbortController();
    for (const name of ["beforeunload", "pagehide"]) {
      addEventListener(name, beforeLeaving, { signal: stop.signal });
    }
    return () => {
      stop.abort();
      send();
    };
  }, []);

  async function finish({ currentTarget: { value } }: BoxEvent) {
    send();
    await own.sending;
    setTyped((latest) => (latest === value ? null : latest)); // the user may have typed on
  }

  return {
    value: typed ?? saved,
    onInput({ currentTarget: { value } }: BoxEvent) {
      setTyped(value);
      clearTimeout(own.timer);
      own.unsent = value;
      // A box that is emptied is about to be typed in.
      if (value.trim()) own.timer = window.setTimeout(send, PAUSE_MS);
    },
    onChange: finish,
    onBlur: finish,
  };
}
