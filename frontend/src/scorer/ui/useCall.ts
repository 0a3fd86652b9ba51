import { useEffect, useState } from "preact/hooks";
import { call, Refused, wordsFor } from "../core/calls";

const RETRY = 2000;

/** Make a call when its body or `stamp` changes, and again until there is a connection. */
export function useCall<T>(name: string, body: object = {}, stamp = "") {
  const asked = JSON.stringify(body);
  const [found, setFound] = useState<{ answer?: T; failure?: string; of?: string }>({});
  const [attempt, setAttempt] = useState(0);
  const again = () => setAttempt((count) => count + 1);

  useEffect(() => {
    let isWanted = true;
    let retry: number | undefined;
    call<T>(name, JSON.parse(asked)).then(
      (answer) => isWanted && setFound({ answer, of: asked }),
      (error) => {
        if (!isWanted) return;
        setFound((old) => ({ answer: old.answer, failure: wordsFor(error) }));
        if (!(error instanceof Refused)) retry = setTimeout(again, RETRY);
      },
    );
    return () => {
      isWanted = false;
      clearTimeout(retry);
    };
  }, [name, asked, stamp, attempt]);

  return { ...found, isCurrent: found.of === asked, again };
}
