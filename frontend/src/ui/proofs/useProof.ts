import { useEffect, useRef, useState } from "preact/hooks";
import { Refusal, request } from "../../core/api";
import { connected, game, gameAddress } from "../../core/game";
import type { Problem } from "../../core/types";
import type { Proof } from "./types";

const RECORD_POLL_MS = 2000;

export interface Answer<T> {
  /** The last good answer of this view. */
  data?: T;
  /** Why there is no newer one. */
  refused: Problem[];
  isLoading: boolean;
}

interface Held<T> {
  view: string;
  asked: string;
  data?: T;
  refused: Problem[];
}

/**
 * Follow something that is slow to work out. The server can't drop a request, so only one is sent
 * at a time, and choices that were passed on the way are never asked for.
 * `also` is anything else that the answer depends on.
 */
export function useProof<T>(url: string | null, body?: object, also?: unknown): Answer<T> {
  const [held, setHeld] = useState<Held<T> | null>(null);
  const queue = useRef(Promise.resolve());
  const view = url?.split("?")[0] ?? "";
  const asked = JSON.stringify([url, body, also, game.value?.version]);

  useEffect(() => {
    if (!url) return;
    let isWanted = true;
    async function ask(address: string) {
      try {
        const data = await request<T>(address, body);
        if (isWanted) setHeld({ view, asked, data, refused: [] });
      } catch (error) {
        if (!(isWanted && error instanceof Refusal)) return;
        const refused = problemsOf(error);
        setHeld((last) => ({ ...(last?.view === view && last), view, asked, refused }));
      }
    }
    queue.current = queue.current.then(() => (isWanted ? ask(url) : undefined));
    return () => {
      isWanted = false;
    };
  }, [asked, connected.value]);

  const own = held?.view === view ? held : null;
  return { data: own?.data, refused: own?.refused ?? [], isLoading: !!url && own?.asked !== asked };
}

/** Return those that would stop it from being made. */
export function errorsOf({ data, refused }: Answer<Proof>) {
  const problems = refused.length ? refused : (data?.problems ?? []);
  return problems.filter((problem) => problem.severity === "error");
}

function problemsOf(refusal: Refusal): Problem[] {
  const blank = { code: "", fix: "", file: "", line: 0, key: "", cards: [] };
  return refusal.body.problems ?? [{ ...blank, severity: "error", message: refusal.message }];
}

/** A number that changes with each build, even one made at the command line. */
export function useRecordStamp(isWanted: boolean, also?: unknown): number | null {
  const [stamp, setStamp] = useState<number | null>(null);
  const url = gameAddress("/gallery/record");
  useEffect(() => {
    if (!isWanted) return;
    const look = () =>
      request<{ stamp: number }>(url).then(
        (found) => setStamp(found.stamp),
        () => null, // the top bar says that pnp has stopped
      );
    void look();
    const timer = setInterval(look, RECORD_POLL_MS);
    return () => clearInterval(timer);
  }, [url, isWanted, also]);
  return stamp;
}
