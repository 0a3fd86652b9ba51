// Work out what a confirmed photograph enters.
// `found` is the server's answer, with each card's `chosen` as the player has left it.
import { element } from "../storage.js";
import { place } from "./placing.js";
import { GAP, keysIn, tapsTo, without } from "./trays.js";
import { root } from "./view.js";

export const zoneOf = (key) => element(`zone-${key}`);
export const entered = (key) => keysIn(zoneOf(key));
export const chosen = (found) => found.cards.flatMap((card) => card.choices[card.chosen] ?? []);
export const chosenFor = (found, key) => chosen(found).filter(({ zone }) => zone === key);
const itemsOf = (cards) => cards.map(({ item }) => item);

// A photograph speaks for each zone of the player's, but of rivals only for those that get a card.
export const spokenFor = (found) =>
  found.zones.filter(({ key, shared, rival }) => key !== "role" && (chosenFor(found, key).length || !(shared || rival)));

// Return the cards whose places the photograph shows, in those places, and the others.
function asSeen(zone, cards) {
  if (!zone.dataset.cells) {
    return { keys: itemsOf(cards.filter((card) => !card.missed)), others: cards.filter((card) => card.missed) };
  }
  const keys = [];
  for (const { item, cell } of cards) if (cell >= 0) keys[cell] = item;
  return { keys: Array.from(keys, (key) => key ?? GAP), others: cards.filter(({ cell }) => cell < 0) };
}

// Whether the photograph has the table's cards as they were entered, or some of them in no order.
export function agrees(found, key) {
  const [zone, cards] = [zoneOf(key), chosenFor(found, key)];
  if (!zone.dataset.ordered) return !without(itemsOf(cards), entered(key)).length;
  const { keys, others } = asSeen(zone, cards);
  return !others.length && JSON.stringify(keys) === JSON.stringify(entered(key));
}

// Return what a zone holds once the photograph replaces its cards, or null if the player goes back.
async function replaced(zone, cards) {
  if (!zone.dataset.ordered) return itemsOf(cards);
  const { keys, others } = asSeen(zone, cards);
  if (zone.dataset.cells && keys.length && !others.length) return place(zone, keys, []);
  return placeEach(zone, keys, others.map(({ item }) => [item]));
}

// The same, once it adds to them. It doesn't show where its cards lie among those.
async function extended(zone, cards) {
  const held = keysIn(zone);
  if (!held.length) return replaced(zone, cards);
  // The table's cards may be in every player's photograph, so only those not yet entered are added.
  const items = zone.dataset.shared ? without(itemsOf(cards), held) : itemsOf(cards);
  if (!zone.dataset.ordered) return [...held, ...items];
  const sideBySide = !zone.dataset.cells && !zone.dataset.shared && !cards.some((card) => card.missed);
  return placeEach(zone, held, sideBySide && items.length ? [items] : items.map((item) => [item]));
}

async function placeEach(zone, keys, runs) {
  for (const run of runs) keys = keys && (await place(zone, keys, run));
  return keys;
}

// Return the taps that enter the photograph, or null if the player goes back from a question.
export async function tapsFor(found, adding) {
  const [own, taps] = [{}, []];
  for (const { key, shared } of spokenFor(found)) {
    if (shared && agrees(found, key)) continue;
    const keys = await (adding ? extended : replaced)(zoneOf(key), chosenFor(found, key));
    if (!keys) return null;
    if (shared) taps.push(...tapsTo(zoneOf(key), keys));
    else own[key] = withoutLastGaps(keys);
  }
  // A `put` is of all of a player's cards.
  for (const zone of root.querySelectorAll(".zone:not([data-shared])")) own[zone.dataset.zone] ??= keysIn(zone);
  const roles = chosenFor(found, "role").slice(-1).map(({ item }) => ({ op: "set", zone: "role", value: item }));
  return [{ op: "put", value: own }, ...taps, ...roles];
}

function withoutLastGaps(keys) {
  const last = keys.map((key) => key !== GAP).lastIndexOf(true);
  return keys.slice(0, last + 1);
}
