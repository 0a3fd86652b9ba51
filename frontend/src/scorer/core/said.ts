// What the page tells its user: in passing, or until it has been read.
import { signal } from "@preact/signals";
import { storage } from "./storage";

const SAID_FOR = 7000;
let fading: number | undefined;

export const said = signal("");

export function say(message: string): void {
  said.value = message;
  clearTimeout(fading);
  fading = setTimeout(() => {
    said.value = "";
  }, SAID_FOR);
}

/** What was not stored, under each reason. It outlasts a reload. */
export const refusals = signal<Record<string, string[]>>({});

export function readRefusals(): void {
  refusals.value = storage.get("refusals") ?? {};
}

export function addRefusal(reason: string, label = ""): void {
  const all = storage.get<Record<string, string[]>>("refusals") ?? {};
  all[reason] = [...new Set([...(all[reason] ?? []), label].filter(Boolean))];
  storage.set("refusals", all);
  readRefusals();
}

export function clearRefusals(): void {
  storage.remove("refusals");
  readRefusals();
}
