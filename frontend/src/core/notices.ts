// Short messages that appear at the foot of the window.

import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  kind: "note" | "error";
}

const SHOWN_MS = 7000;

export const notices = signal<Notice[]>([]);

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

/** An error stays until it is dismissed. */
export function notify(text: string, kind: Notice["kind"] = "note"): void {
  const notice = { text, kind };
  notices.value = [...notices.value.filter((other) => other.text !== text), notice];
  if (kind === "note") setTimeout(() => dismiss(notice), SHOWN_MS);
}
