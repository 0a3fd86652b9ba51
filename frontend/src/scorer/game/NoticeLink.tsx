import { address } from "../core/route";
import type { Notice } from "../types";
import { CHOICES, RESULT, TALLY } from "./steps";

const STEPS = new Map([
  ["adjustments", TALLY],
  ["claimed", TALLY],
  [CHOICES, RESULT],
  ["@order", RESULT],
  ["@last-round", RESULT],
]);

/** A problem, which leads to the place where it can be mended. */
export function NoticeLink({ gameKey, notice }: { gameKey: string; notice: Notice }) {
  const { severity, words, stage, seat, anchor } = notice;
  const step = STEPS.get(anchor) ?? anchor;
  const href = address(`games/${gameKey}`, { stage, step, show: anchor || null, seat });
  return (
    <a class={`notice ${severity}`} href={href}>
      {words}
    </a>
  );
}
