// The site's own pages are outside the service worker's folder, so they need a connection.
import { type ReadonlySignal, signal } from "@preact/signals";

/** Return whether an address answers. A phone may be online and still reach nothing. */
export function watchReach(address: string): ReadonlySignal<boolean> {
  const isReached = signal(navigator.onLine);
  async function ask() {
    const asked = fetch(address, { method: "HEAD", cache: "no-store", mode: "no-cors" });
    isReached.value = Boolean(await asked.catch(() => null));
  }
  for (const event of ["online", "offline", "visibilitychange"]) addEventListener(event, ask);
  ask();
  return isReached;
}
