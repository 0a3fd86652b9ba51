// Send a photograph to be read, let the player correct what was found, and enter it as one action.
import { element, randomId } from "../storage.js";
import { enter, forPlayer } from "./entering.js";
import { say } from "./screen.js";
import { heldIn } from "./trays.js";
import { game, nameOf, root, view } from "./view.js";

const GAP = "-";
const WAIT = 90000;
const DOUBLE_TAP = 600;
const dialog = element("photo");
const words = JSON.parse(element("photo-words").textContent);
const filled = (text, count, name = "") => text.replace(/[#@]/g, (sign) => (sign === "#" ? count : name));
const make = (tag, fields, ...children) => {
  const made = Object.assign(document.createElement(tag), fields);
  made.append(...children);
  return made;
};
const zoneOf = (key) => element(`zone-${key}`);
const entered = (key) => heldIn(zoneOf(key)).map((card) => card.key);

const used = new Set(); // the photographs that were entered from this page
let sending = null;
let found = null; // the server's answer, with each card's `chosen` as the player has left it

function open(title, problems, answer = null) {
  found = answer;
  element("photo-count").textContent = title;
  element("photo-left").textContent = "";
  const notices = problems.map(({ text, severity }) => make("p", { className: `notice ${severity}` }, text));
  element("photo-problems").replaceChildren(...notices);
  for (const id of ["found", "replace", "add", "sizes"]) element(`photo-${id}`).hidden = !answer;
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
}

async function send(file) {
  const fail = (text) => open(words.failed, [{ text, severity: "error" }]);
  sending?.abort();
  if (file.size > dialog.dataset.mostBytes) return fail(words.tooLarge);
  const own = (sending = new AbortController());
  const timer = setTimeout(() => own.abort("slow"), WAIT);
  open(words.reading, []);
  try {
    const query = `stage=${view.stage}&seat=${view.seat}&lang=${document.documentElement.lang}`;
    const headers = { Accept: "application/json", "Content-Type": "application/octet-stream" };
    const response = await fetch(`${game}/photo?${query}`, { method: "POST", headers, body: file, signal: own.signal });
    const answer = await response.json();
    if (!response.ok) return fail(answer.error);
    await draw(answer.picture);
    if (own.signal.aborted) return;
    const count = answer.cards.length;
    if (used.has(answer.picture)) answer.problems.unshift({ text: words.again, severity: "error" });
    open(filled(count === 1 ? words.foundOne : words.found, count, nameOf(view.seat)), answer.problems, answer);
    showChoices();
    showCards();
  } catch {
    if (!own.signal.aborted || own.signal.reason === "slow") fail(words.offline);
  } finally {
    clearTimeout(timer);
  }
}

async function draw(jpeg) {
  const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(jpeg), (char) => char.charCodeAt(0))]));
  const canvas = Object.assign(element("photo-picture"), { width: bitmap.width, height: bitmap.height });
  canvas.getContext("2d").drawImage(bitmap, 0, 0);
}

function showChoices() {
  const rivals = found.zones.filter((zone) => zone.rival);
  element("photo-all").hidden = !rivals.length;
  const first = found.cards.map((card) => card.choices[card.chosen]?.zone).find((key) => rivals.some((zone) => zone.key === key));
  element("photo-all").control.replaceChildren(...rivals.map(({ key, label }) => new Option(label, key, false, key === first)));
  element("photo-swap").hidden = !found.zones.some((zone) => zone.lies === "sideways");
  const groups = found.zones.filter((zone) => zone.key !== "role").map(({ key, label }) => {
    const tiles = [...zoneOf(key).querySelectorAll(".tile")];
    return make("optgroup", { label }, ...tiles.map((tile) => new Option(tile.querySelector("img").alt, tile.dataset.tile)));
  });
  element("photo-missed").replaceChildren(new Option("–", ""), ...groups);
}

function showCards() {
  const labels = new Map(found.zones.map(({ key, label }) => [key, label]));
  const rows = found.cards.map((card) => {
    const options = card.choices.map(({ zone }, at) => new Option(labels.get(zone), at));
    const select = make("select", { disabled: !options.length }, ...options, new Option(words.leaveOut, -1));
    select.value = card.chosen;
    select.addEventListener("change", () => {
      card.chosen = Number(select.value);
      showOutcome();
    });
    const name = card.turned ? `${card.name} · ${words.sideways}` : card.name;
    const picture = card.picture ? make("img", { src: card.picture, alt: "" }) : make("span", {});
    return make("li", {}, picture, make("label", {}, make("span", {}, name), select));
  });
  element("photo-cards").replaceChildren(...rows);
  showOutcome();
}

const chosen = () => found.cards.flatMap((card) => card.choices[card.chosen] ?? []);
const chosenFor = (key) => chosen().filter(({ zone }) => zone === key);

// A photograph speaks for each zone of the player's, but of rivals only for those that get a card.
const spokenFor = () =>
  found.zones.filter(({ key, shared, rival }) => key !== "role" && (chosenFor(key).length || !(shared || rival)));

function outcome({ key }, adding) {
  const keys = adding ? entered(key) : [];
  const own = chosenFor(key);
  for (const { item, cell } of adding ? [] : own.filter(({ cell }) => cell >= 0)) keys[cell] = item;
  const placed = Array.from(keys, (item) => item ?? GAP);
  for (const { item } of own.filter(({ cell }) => adding || cell < 0)) placed[[...placed, GAP].indexOf(GAP)] = item;
  return placed;
}

function showOutcome() {
  const zones = spokenFor();
  const isNew = zones.every((zone) => !entered(zone.key).length || (zone.shared && agrees(zone)));
  element("photo-replace").textContent = isNew ? filled(words.enter, chosen().length) : words.replace;
  element("photo-add").hidden = isNew;
  const left = found.cards.length - chosen().length;
  element("photo-left").textContent = left ? filled(words.left, left) : "";
  const full = zones.filter((zone) => !zone.shared && outcome(zone, true).filter((key) => key !== GAP).length > (zone.most ?? Infinity));
  element("photo-replace").disabled = !chosen().length;
  element("photo-add").disabled = !chosen().length || full.length > 0;
  const counts = found.zones.map((zone) => [zone, chosenFor(zone.key).length]);
  const wrong = counts.filter(([{ least, most }, count]) => count && (count < least || count > (most ?? count)));
  const said = wrong.map(([{ label }, count]) => filled(words.size, count, label));
  if (!isNew) said.push(...full.map(({ label }) => filled(words.full, 0, label)));
  element("photo-sizes").textContent = said.join(" ");
  element("photo-sizes").hidden = !said.length;
}

// The second of two quick taps would land on whatever card lies under the dialog.
function close() {
  dialog.close();
  root.classList.add("resting");
  setTimeout(() => root.classList.remove("resting"), DOUBLE_TAP);
}

function confirm(adding) {
  if (!dialog.open) return; // a double tap
  const [action, zones, count] = [`photo-${randomId()}`, spokenFor(), chosen().length];
  const own = [...root.querySelectorAll(".zone:not([data-shared])")].map((zone) => zone.dataset.zone);
  const value = Object.fromEntries(own.map((key) => [key, entered(key)]));
  const taps = [{ op: "put", value }];
  for (const zone of zones) {
    if (!zone.shared) value[zone.key] = outcome(zone, adding);
    else taps.push(...(adding || agrees(zone) ? sharedTaps(zone) : replacingTaps(zone)));
  }
  taps.push(...chosenFor("role").slice(-1).map(({ item }) => ({ op: "set", zone: "role", value: item })));
  used.add(found.picture);
  close();
  for (const tap of taps) enter({ ...tap, action }, forPlayer(words.label));
  say(filled(words.entered, count));
}

// Whether the photograph has the table's cards as they were entered, or some of them in no order.
function agrees(zone) {
  if (!zoneOf(zone.key).dataset.ordered) return !sharedTaps(zone).length;
  return JSON.stringify(outcome(zone, false)) === JSON.stringify(entered(zone.key));
}

function replacingTaps(zone) {
  const { ordered } = zoneOf(zone.key).dataset;
  const taps = (op, items) =>
    items.flatMap((item, at) => (item === GAP ? [] : { op, zone: zone.key, value: ordered ? { at, item } : item }));
  return [...taps("remove", entered(zone.key)), ...taps("add", outcome(zone, false))];
}

// The table's cards may be in every player's photograph, so only those not yet entered are added.
function sharedTaps({ key }) {
  const known = entered(key);
  return chosenFor(key).flatMap(({ item, cell }) => {
    if (known.includes(item)) return known.splice(known.indexOf(item), 1).slice(1);
    return [{ op: "add", zone: key, value: cell < 0 ? item : { at: cell, item } }];
  });
}

element("photo-file").addEventListener("change", ({ target }) => {
  const [file] = target.files;
  if (file) send(file);
  target.value = "";
});
element("photo-all").addEventListener("change", ({ target }) => {
  for (const card of found.cards) {
    const at = card.choices.findIndex(({ zone }) => zone === target.value);
    if (at >= 0 && card.chosen >= 0) card.chosen = at;
  }
  showCards();
});
element("photo-swap").addEventListener("click", () => {
  const lies = new Map(found.zones.map((zone) => [zone.key, zone.lies]));
  for (const card of found.cards.filter((card) => !card.added)) {
    card.turned = !card.turned;
    if (!card.choices.some(({ zone }) => lies.get(zone) !== "anyhow")) continue;
    card.chosen = card.choices.findIndex(({ zone }) => lies.get(zone) === (card.turned ? "sideways" : "upright"));
  }
  showCards();
});
element("photo-missed").addEventListener("change", ({ target }) => {
  const tile = [...root.querySelectorAll(".tile")].find((each) => each.dataset.tile === target.value);
  if (!tile) return;
  const [{ alt, src }, { zone }] = [tile.querySelector("img"), tile.closest(".zone").dataset];
  found.cards.push({ name: alt, picture: src, added: true, choices: [{ zone, item: tile.dataset.item, cell: -1 }], chosen: 0 });
  target.value = "";
  showCards();
});
element("photo-replace").addEventListener("click", () => confirm(false));
element("photo-add").addEventListener("click", () => confirm(true));
element("photo-again").addEventListener("click", () => element("photo-file").click());
element("photo-cancel").addEventListener("click", close);
dialog.addEventListener("close", () => sending?.abort());
addEventListener("popstate", () => dialog.close()); // it was for the player and the stage that were shown
