// Send this game's taps in order, and otherwise ask for the other phones' news.
import { nextToSend, send, waiting } from "../queue.js";
import { ask } from "../requests.js";
import { device, element } from "../storage.js";
import { game, isAsking, ownSeat, view } from "./view.js";

export const server = {
  state: JSON.parse(element("state").textContent),
  view: { ...view }, // what that state's parts are for
  offline: false,
  trouble: "",
  refusals: 0,
};
export const news = new EventTarget();
export const isCurrent = () => server.view.stage === view.stage && server.view.seat === view.seat;

let fresh = false;
let running = null;

// Return the waiting taps that the last state lacks, less those that a waiting Undo takes back.
export function pending() {
  let kept = [];
  for (const entry of waiting(game).filter(({ tap }) => !server.state.stored.includes(tap.id))) {
    const undone = entry.tap.op === "undo" && kept.find(({ tap }) => tap.id === entry.tap.value)?.tap;
    if (undone) kept = kept.filter(({ tap }) => tap !== undone && !(tap.action && tap.action === undone.action));
    else if (entry.tap.op !== "undo") kept.push(entry);
  }
  return kept;
}

async function exchange() {
  const [entry, asked] = [nextToSend(game), { ...view }];
  const query = `stage=${asked.stage}&seat=${asked.seat}&lang=${document.documentElement.lang}`;
  const seen = fresh && isCurrent() ? server.state.version : -1;
  const known = `seen=${seen}&edition=${server.state.edition}`;
  const { status, answer, refused } = await (entry
    ? send(game, entry, query)
    : ask(`${game}/state?${query}&${known}&device=${device}&me=${isAsking() ? -1 : ownSeat()}`));
  if (server.offline) news.dispatchEvent(new Event("reconnected"));
  server.offline = false;
  server.trouble = status >= 400 && !refused ? answer.error : "";
  fresh = status < 400;
  if (refused) server.refusals += 1;
  if (status !== 200) return;
  Object.assign(server, { state: answer, view: asked });
  news.dispatchEvent(new Event("state"));
}

async function run() {
  try {
    do await exchange();
    while (!server.trouble && (nextToSend(game) || !fresh || !isCurrent()));
  } catch {
    server.offline = true;
  }
  running = null;
  news.dispatchEvent(new Event("settled"));
}

export const synchronise = () => (running ??= run());
