// What every page does: send the taps that were left waiting, and hear what other phones did.
import { signal } from "@preact/signals";
import { host } from "../host";
import { call } from "./calls";
import { gamesWaiting, sendLeftovers } from "./outbox";
import { route } from "./route";
import { randomId } from "./storage";

const PAUSE = 2000;

/** `late` changes when a tap arrives for a saved game, and `stamp` with the history. */
export const news = signal({ late: "", stamp: "" });

export async function keepInTouch(): Promise<void> {
  const [page, onShow, part] = route.peek().path;
  for (const key of gamesWaiting()) {
    // A game's own page sends its taps. Without a connection, they stay in the queue.
    if (page === "games" && key === onShow && !part) continue;
    await sendLeftovers(key).catch(() => {});
    // No other phone's news will come, and Python may only now have heard of this game.
    if (!host.isShared) news.value = { late: "", stamp: randomId() };
  }
  if (host.isShared && !document.hidden) {
    const heard = await call<typeof news.value>("news").catch(() => news.peek());
    if (heard.stamp !== news.peek().stamp) news.value = heard;
  }
  setTimeout(keepInTouch, PAUSE);
}
