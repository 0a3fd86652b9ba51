// Send a photograph to be read, let the player correct what was found, and enter it as one action.
import { closeModal, openModal, rest } from "../modal.js";
import { element, randomId } from "../storage.js";
import { enterTogether } from "./entering.js";
import { agrees, chosen, chosenFor, entered, spokenFor, tapsFor, zoneOf } from "./photo_entry.js";
import { say } from "./screen.js";
import { GAP } from "./trays.js";
import { game, nameOf, root, view } from "./view.js";

const WAIT = 90000;
const dialog = element("photo");
const words = JSON.parse(element("photo-words").textContent);
const filled = (text, count, name = "") => text.replace(/[#@]/g, (sign) => (sign === "#" ? count : name));
const make = (tag, fields, ...children) => {
  const made = Object.assign(document.createElement(tag), fields);
  made.append(...children);
  return made;
};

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
  openModal(dialog);
  dialog.firstElementChild.scrollTop = 0;
}

async function send(file) {
  const fail = (text) => open(words.failed, [{ text, severity: "error" }]);
  sending?.abort();
  if (file.size > dialog.dataset.mostBytes) return fail(words.tooLarge);
  const own = (sending = new AbortController());
  const timer = setTimeout(() => {
    if (!own.signal.aborted) fail(words.offline);
    own.abort();
  }, WAIT);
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
    if (!own.signal.aborted) fail(words.offline);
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

function showOutcome() {
  const [zones, count] = [spokenFor(found), chosen(found).length];
  const isNew = zones.every(({ key, shared }) => !entered(key).length || (shared && agrees(found, key)));
  element("photo-replace").textContent = isNew ? filled(words.enter, count) : words.replace;
  element("photo-add").hidden = isNew;
  dialog.classList.toggle("either", !isNew);
  const left = found.cards.length - count;
  element("photo-left").textContent = left ? filled(words.left, left) : "";
  const together = (key) => entered(key).filter((item) => item !== GAP).length + chosenFor(found, key).length;
  const full = zones.filter(({ key, shared, most }) => !shared && together(key) > (most ?? Infinity));
  element("photo-replace").disabled = !count;
  element("photo-add").disabled = !count || full.length > 0;
  const counts = found.zones.map((zone) => [zone, chosenFor(found, zone.key).length]);
  const wrong = counts.filter(([{ least, most }, own]) => own && (own < least || own > (most ?? own)));
  const said = wrong.map(([{ label }, own]) => filled(words.size, own, label));
  if (!isNew) said.push(...full.map(({ label }) => filled(words.full, 0, label)));
  element("photo-sizes").textContent = said.join(" ");
  element("photo-sizes").hidden = !said.length;
}

function close() {
  closeModal(dialog);
  rest();
}

async function confirm(adding) {
  const taps = await tapsFor(found, adding);
  if (!taps || dialog.hidden) return;
  used.add(found.picture);
  close();
  enterTogether(taps, words.label, `photo-${randomId()}`);
  say(filled(words.entered, chosen(found).length));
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
  found.cards.push({ name: alt, picture: src, added: true, choices: [{ zone, item: tile.dataset.item, cell: -1, missed: true }], chosen: 0 });
  target.value = "";
  showCards();
});
element("photo-replace").addEventListener("click", () => confirm(false));
element("photo-add").addEventListener("click", () => confirm(true));
element("photo-again").addEventListener("click", () => element("photo-file").click());
element("photo-cancel").addEventListener("click", close);
dialog.addEventListener("close", () => sending?.abort());
