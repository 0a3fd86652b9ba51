// Draw the cards that a player holds, those still waiting to be sent included, and the palettes.
import { lastOf } from "../storage.js";
import { isCurrent, pending, server } from "./connection.js";
import { root, view, words } from "./view.js";

export const GAP = "-";
const drawn = new WeakMap();
export const tilesOf = (zone) => new Map([...zone.querySelectorAll(".tile")].map((tile) => [tile.dataset.item, tile]));

// Mirror `StageEntry.apply` on the server, whose answer replaces this.
function apply(zone, held, { op, value }) {
  const { ordered, single, cells } = zone.dataset;
  const { item: key, at: cell } = typeof value === "string" ? { item: value } : value;
  if (ordered) {
    const at = cell ?? [...held, { key: GAP }].findIndex((card) => card.key === GAP);
    if (cells && at >= cells) return;
    while (held.length <= at) held.push({ key: GAP });
    if (op === "add") held[at] = { key, waiting: true };
    else if (held[at].key === key) held[at] = { key: GAP };
    while (lastOf(held)?.key === GAP) held.pop();
  } else if (op === "add") {
    held.splice(0, single ? held.length : 0);
    held.push({ key, waiting: true });
  } else {
    const at = held.map((card) => card.key).lastIndexOf(key);
    if (at >= 0) held.splice(at, 1);
  }
}

export function heldIn(zone) {
  const name = zone.dataset.zone;
  let held = (server.state.views[view.stage][view.seat].cards[name] ?? []).map((key) => ({ key }));
  for (const { tap } of pending()) {
    if (tap.stage !== view.stage || (tap.seat !== view.seat && !zone.dataset.shared)) continue;
    if (tap.op === "put" && tap.value[name]) held = tap.value[name].map((key) => ({ key }));
    else if (tap.zone === name) apply(zone, held, tap);
  }
  return held;
}

export const keysIn = (zone) => heldIn(zone).map(({ key }) => key);

// Return the taps that leave exactly these cards in a zone.
export function tapsTo(zone, keys) {
  const held = keysIn(zone);
  const tap = (op, value) => ({ op, zone: zone.dataset.zone, value });
  if (!zone.dataset.ordered) {
    const [surplus, lacking] = [without(held, keys), without(keys, held)];
    return [...surplus.map((key) => tap("remove", key)), ...lacking.map((key) => tap("add", key))];
  }
  const changed = (op, these, others) =>
    these.flatMap((item, at) => (item === GAP || item === others[at] ? [] : tap(op, { at, item })));
  return [...changed("remove", held, keys), ...changed("add", keys, held)];
}

// Take one copy out of `keys` for each of `others`.
export function without(keys, others) {
  const left = [...keys];
  for (const key of others) if (left.includes(key)) left.splice(left.indexOf(key), 1);
  return left;
}

function heldCard(zone, { key, waiting }, at, tile) {
  const button = Object.assign(document.createElement("button"), { type: "button", className: "held" });
  if (key === GAP && zone.dataset.ordered) {
    button.classList.add("gap");
    button.dataset.cell = at;
    button.ariaLabel = words.emptyPlace.replace("#", at + 1);
    return button;
  }
  const picture = tile?.querySelector("img");
  button.append(picture ? Object.assign(new Image(), { src: picture.src, alt: picture.alt }) : key);
  button.classList.toggle("waiting", Boolean(waiting));
  button.ariaLabel = words.takeAway.replace("#", () => picture?.alt ?? key);
  button.dataset.remove = JSON.stringify(zone.dataset.ordered ? { at, item: key } : key);
  return button;
}

function showTray(zone, held, tiles) {
  const [tray, order] = [zone.querySelector(".tray"), [...tiles.keys()]];
  const cards = [...held];
  if (!zone.dataset.ordered) cards.sort((a, b) => order.indexOf(a.key) - order.indexOf(b.key));
  while (cards.length < zone.dataset.cells) cards.push({ key: GAP });
  if (drawn.get(tray) !== JSON.stringify(cards)) {
    drawn.set(tray, JSON.stringify(cards));
    const focused = [...tray.children].indexOf(document.activeElement);
    tray.replaceChildren(...cards.map((card, at) => heldCard(zone, card, at, tiles.get(card.key))));
    const next = tray.children[focused] ?? tray.lastChild ?? zone.querySelector("summary");
    if (focused >= 0) next.focus({ preventScroll: true });
  }
  // The next card goes into the empty place that was tapped, and otherwise into the first.
  const gaps = [...tray.querySelectorAll(".gap")];
  const chosen = gaps.find((gap) => gap.dataset.cell === zone.dataset.chosen) ?? gaps[0];
  for (const gap of gaps) gap.ariaPressed = gap === chosen;
}

export function showZones() {
  for (const zone of root.querySelectorAll(".zone")) {
    const [held, tiles] = [heldIn(zone), tilesOf(zone)];
    showTray(zone, held, tiles);
    for (const [key, tile] of tiles) {
      const own = held.filter((card) => card.key === key);
      const [, left, gone] = (server.view.stage === view.stage && server.state.tiles[tile.dataset.tile]) || [];
      tile.querySelector(".count").textContent = own.length || "";
      tile.querySelector(".left").textContent = left ?? "";
      tile.classList.toggle("gone", Boolean(gone));
      tile.classList.toggle("waiting", own.some((card) => card.waiting));
    }
  }
  root.classList.toggle("stale", !isCurrent());
  root.classList.toggle("stale-stage", server.view.stage !== view.stage);
}

function find(zone, typed) {
  const plain = (text) => text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
  const wanted = plain(typed).split(/\s+/);
  const tiles = [...zone.querySelectorAll("[data-names]")];
  for (const tile of tiles) tile.hidden = !wanted.every((word) => plain(tile.dataset.names).includes(word));
  zone.querySelector(".unfound").hidden = tiles.some((tile) => !tile.hidden);
}

root.addEventListener("input", ({ target }) => target.matches(".find") && find(target.closest(".zone"), target.value));
