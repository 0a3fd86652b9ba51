// A hook for what a page needs of the open game, beyond its state.

import { useEffect, useState } from "preact/hooks";
import { type Query, Refusal, request } from "./api";
import { game, gameAddress } from "./game";

/** Fetch it now, and again whenever the game changes. The last answer stays until the next comes. */
export function useFetched<T>(path: string | null, query: Query = {}) {
  const [result, setResult] = useState<{ data?: T; refusal?: Refusal }>({});
  const url = path === null ? null : gameAddress(path, query);
  const version = game.value?.version;

  useEffect(() => {
    if (url === null || version === undefined) return;
    const stop = new AbortController();
    request<T>(url, undefined, stop.signal).then(
      (data) => setResult({ data }),
      (error) => error instanceof Refusal && setResult((last) => ({ ...last, refusal: error })),
    );
    return () => stop.abort();
  }, [url, version]);
  return result;
}
