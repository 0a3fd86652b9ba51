// Which page is on show. It is all after the #, so the scorer works from any folder.
import { signal } from "@preact/signals";

export type Query = Record<string, string | number | null | undefined>;

function read() {
  const [path = "", query] = location.hash.replace(/^#\/?/, "").split("?");
  return { path: path.split("/"), query: new URLSearchParams(query) };
}

export const route = signal(read());

export function address(path: string, query: Query = {}): string {
  const given = Object.entries(query).filter(([, value]) => value !== null && value !== undefined);
  const search = new URLSearchParams(given.map(([key, value]) => [key, String(value)])).toString();
  return search ? `#/${path}?${search}` : `#/${path}`;
}

export function go(to: string, how: "push" | "replace" = "push"): void {
  if (to === location.hash) return;
  history[how === "push" ? "pushState" : "replaceState"](null, "", to);
  followAddress();
}

export const inHistory = (record: number, more: Query = {}) =>
  address("history", { record, ...more });

export function numberIn(query: URLSearchParams, name: string): number | null {
  const given = query.get(name) ?? "";
  return /^\d{1,9}$/.test(given) ? Number(given) : null;
}

export function followAddress(): void {
  route.value = read();
}
addEventListener("popstate", followAddress);
