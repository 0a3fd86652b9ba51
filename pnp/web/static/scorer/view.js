// Which stage and player the page shows, and whose phone this is. Changing them needs no connection.
import { restoreDraft } from "../drafts.js";
import { element, storage } from "../storage.js";

export const root = element("scorer");
export const game = root.dataset.game;
export const words = JSON.parse(element("words").textContent);
export const view = { stage: Number(root.dataset.stage), seat: Number(root.dataset.seat) };

const EVERYONE = -1;
const OWNER = `pnp owner ${game}`;
const OWNER_NAME = "pnp owner";
const tabs = [...root.querySelectorAll(".players a")];
const address = (stage, seat) => `?stage=${stage}&seat=${seat}`;
let zonesAreFinal = view.stage === 0;

export const nameOf = (seat) => tabs[seat].querySelector(".name").textContent;
export const isAsking = () => storage[OWNER] === undefined;
export const ownSeat = () => (Number(storage[OWNER]) >= 0 ? Number(storage[OWNER]) : view.seat);

export function rememberOwner(seat) {
  storage[OWNER] = seat;
  if (seat !== EVERYONE) storage[OWNER_NAME] = nameOf(seat);
}

// Find out whose phone this is from an earlier visit or game. Otherwise the page asks.
export function openOwnSeat() {
  const given = new URLSearchParams(location.search);
  const known = tabs.findIndex((_, seat) => nameOf(seat) === storage[OWNER_NAME]);
  if (isAsking() && (known >= 0 || given.has("host") || tabs.length === 1)) rememberOwner(known);
  if (!given.has("seat")) view.seat = ownSeat();
  history.replaceState(null, "", address(view.stage, view.seat) + location.hash);
}

export function showView() {
  const given = new URLSearchParams(location.search);
  const [stage, seat] = ["stage", "seat"].map((key) => (view[key] = Number(given.get(key) ?? view[key])));
  if (zonesAreFinal !== (stage === 0)) {
    const [shown, spare] = [element("zones"), element("other-zones").content];
    const leaving = [...shown.children];
    shown.replaceChildren(...spare.children);
    spare.replaceChildren(...leaving);
    zonesAreFinal = !zonesAreFinal;
  }
  for (const part of root.querySelectorAll("[data-stages]")) {
    part.hidden = !part.dataset.stages.split(" ").includes(String(stage));
  }
  for (const field of root.querySelectorAll("#adjust select")) field.disabled = !stage;
  for (const link of root.querySelectorAll("a[data-stage]")) {
    link.href = address(link.dataset.stage, seat);
    link.ariaCurrent = Number(link.dataset.stage) === stage ? "step" : null;
  }
  tabs.forEach((tab, other) => {
    tab.href = address(stage, other);
    tab.ariaCurrent = other === seat && !isAsking() ? "true" : null;
  });
  const language = document.querySelector(".language");
  language.href = `${address(stage, seat)}&lang=${language.lang}`;
  root.classList.toggle("asking", isAsking());
  document.body.classList.toggle("entering", !isAsking());
  element("this-is-me").disabled = Number(storage[OWNER]) === seat;
  element("adjust").dataset.draft = game + address(stage, seat);
  element("adjust").reset();
  restoreDraft(element("adjust"));
}
