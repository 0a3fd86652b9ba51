// What every page does: send the taps that were left waiting, and tell of those that came late.
import "./drafts.js";
import { gamesWaiting, nextToSend, send } from "./queue.js";
import { ask } from "./requests.js";
import { device, element, storage } from "./storage.js";

const SEEN = "pnp late taps seen";
const DOUBLE_TAP = 3000;
let late = "";
let submitted = 0;

async function sendLeftovers() {
  for (const game of gamesWaiting()) {
    if (game === element("scorer")?.dataset.game) continue;
    for (let entry; (entry = nextToSend(game)); ) {
      const { status, refused } = await send(game, entry, `lang=${document.documentElement.lang}`);
      if (status !== 200 && !refused) break;
    }
  }
}

async function lookForLateTaps() {
  late = (await ask("/history/late")).answer.late ?? late;
  element("late").hidden = !late || late === storage[SEEN];
}

async function keepInTouch() {
  try {
    await sendLeftovers();
    const listsThem = Boolean(element("records"));
    if (!document.hidden && element("late") && !listsThem) await lookForLateTaps();
  } catch {
    // There is no connection now. The taps stay in the queue.
  }
  setTimeout(keepInTouch, 2000);
}

element("late")?.lastElementChild.addEventListener("click", () => {
  storage[SEEN] = late;
  element("late").hidden = true;
});
document.addEventListener("submit", (event) => {
  if (event.defaultPrevented) return;
  if (event.target.elements.device) event.target.elements.device.value = device;
  if (Date.now() - submitted < DOUBLE_TAP) event.preventDefault();
  else submitted = Date.now();
});
addEventListener("pageshow", () => (submitted = 0));
keepInTouch();
