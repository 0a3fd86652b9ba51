// Send taps and show the server's answers. This script knows no rule of any game.
// A tap waits in localStorage until the server has it, so a reload or a lost connection loses none.
// Each tap has an id, so one that is sent twice counts once.
"use strict";

const root = document.getElementById("scorer");
const { game, stage, seat } = root.dataset;
const here = `stage=${stage}&seat=${seat}&lang=${document.documentElement.lang}`;
const element = (id) => document.getElementById(id);
const randomId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

// Store each tap under its own key, so that two tabs can't overwrite each other's queue.
const prefix = `pnp ${game} `;
const storage = (() => {
  try {
    localStorage.getItem("pnp");
    return localStorage;
  } catch {
    return {}; // storage is blocked; taps then wait only while the page is open
  }
})();
const device = (storage["pnp device"] ??= randomId());
const waiting = () =>
  Object.keys(storage)
    .filter((key) => key.startsWith(prefix))
    .map((key) => JSON.parse(storage[key]))
    .sort((a, b) => a.order - b.order);

let version = Number(root.dataset.version);
let fresh = false; // whether the page has had an answer yet
let undoable = false;
let failing = false;
let busy = false;
let editingSince = version;
const shown = {};

function enqueue(op, zone = "", value = null, seen = version) {
  const order = (waiting().at(-1)?.order ?? 0) + 1;
  const tap = { id: randomId(), device, seen, op, stage: Number(stage), seat: Number(seat), zone, value };
  storage[prefix + tap.id] = JSON.stringify({ order, tap });
  element("refusal").hidden = true;
  showStatus();
  synchronise();
}

async function ask(path, body) {
  const response = await fetch(`${game}/${path}`, {
    method: body ? "POST" : "GET",
    headers: { Accept: "application/json", "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(8000),
  });
  return [response.status, response.status === 204 ? null : await response.json()];
}

async function synchronise() {
  if (busy) return;
  busy = true;
  try {
    do {
      const tap = waiting()[0]?.tap;
      const [status, answer] = await (tap ? ask(`taps?${here}`, tap) : ask(`state?${here}&seen=${fresh ? version : -1}`));
      const refused = [400, 404, 413, 422].includes(status); // sending it again would not help
      if (status >= 400) showRefusal(answer.error);
      else if (failing) element("refusal").hidden = true;
      failing = status >= 400 && !refused;
      if (failing) break;
      if (tap) delete storage[prefix + tap.id];
      if (status === 200) show(answer);
      else if (refused) fresh = false;
    } while (waiting().length);
  } catch {
    failing = true;
  } finally {
    busy = false;
    showStatus();
  }
}

function show(state) {
  if (state.finished) return location.reload();
  [version, fresh, undoable] = [state.version, true, state.undoable.includes(device)];
  for (const [id, html] of Object.entries(state.parts)) {
    if (shown[id] === html) continue;
    const part = element(id);
    const focused = [...part.querySelectorAll("button")].indexOf(document.activeElement);
    part.innerHTML = shown[id] = html; // the server has escaped everything that a player typed
    const buttons = [...part.querySelectorAll("button")];
    if (focused >= 0) (buttons[focused] ?? buttons.at(-1) ?? element("undo")).focus({ preventScroll: true });
  }
  for (const tile of root.querySelectorAll("[data-tile]")) {
    const [count, left, gone] = state.tiles[tile.dataset.tile] ?? [0, "", true];
    tile.querySelector(".count").textContent = count || "";
    tile.querySelector(".left").textContent = left;
    tile.classList.toggle("gone", gone);
  }
  const unsent = waiting().map(({ tap }) => tap.zone);
  for (const field of root.querySelectorAll("[data-set]")) {
    const name = field.dataset.set;
    if (unsent.includes(name)) continue;
    if (field.type === "checkbox") field.checked = Boolean(state.values[name]);
    else if (field !== document.activeElement) field.value = state.values[name] ?? "";
  }
  showCell();
}

// The next card goes into the empty place that was tapped, and otherwise into the first.
function showCell() {
  for (const zone of root.querySelectorAll(".zone")) {
    const gaps = [...zone.querySelectorAll("[data-cell]")];
    const next = gaps.find((gap) => gap.dataset.cell === zone.dataset.chosen) ?? gaps[0];
    for (const gap of gaps) gap.setAttribute("aria-pressed", gap === next);
  }
}

function find(zone, typed) {
  const plain = (text) => text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
  const words = plain(typed).split(/\s+/);
  const tiles = [...zone.querySelectorAll("[data-names]")];
  for (const tile of tiles) tile.hidden = !words.every((word) => plain(tile.dataset.names).includes(word));
  zone.querySelector(".unfound").hidden = tiles.some((tile) => !tile.hidden);
}

function showRefusal(message) {
  element("refusal").textContent = message;
  element("refusal").hidden = false;
}

function showStatus() {
  const taps = waiting().map(({ tap }) => tap);
  const { stored, sending, unsent, offline } = root.dataset;
  let words = taps.length ? sending : stored;
  if (failing) words = taps.length ? unsent.replace("#", taps.length) : offline;
  if (element("status").textContent !== words) element("status").textContent = words;
  element("status").classList.toggle("bad", failing);
  element("undo").disabled = !undoable && !taps.length;
  const marked = taps.filter((tap) => tap.stage === Number(stage) && tap.seat === Number(seat)).map((tap) => `${tap.zone} ${tap.value}`);
  for (const tile of root.querySelectorAll("[data-tile]")) tile.classList.toggle("waiting", marked.includes(tile.dataset.tile));
}

root.addEventListener("click", (event) => {
  const { op, zone, value, cell } = event.target.closest("[data-op], [data-cell]")?.dataset ?? {};
  const around = event.target.closest(".zone")?.dataset ?? {};
  if (cell) around.chosen = cell;
  if (op) {
    const item = value && JSON.parse(value);
    enqueue(op, zone, op === "add" && around.chosen ? { at: Number(around.chosen), item } : item);
    delete around.chosen;
  }
  showCell();
});
root.addEventListener("input", ({ target }) => target.matches(".find") && find(target.closest(".zone"), target.value));
root.addEventListener("focusin", () => (editingSince = version));
root.addEventListener("change", ({ target }) => {
  if (!target.dataset.set) return;
  enqueue("set", target.dataset.set, target.type === "checkbox" ? (target.checked ? "yes" : "no") : target.value, editingSince);
  editingSince = version;
});
element("adjust").addEventListener("submit", (event) => {
  event.preventDefault();
  enqueue("add", "adjustments", Object.fromEntries(new FormData(event.target)));
  event.target.reset();
});
element("save")?.addEventListener("submit", async (event) => {
  event.preventDefault();
  while (waiting().length && !failing) await new Promise((resume) => setTimeout(resume, 50));
  if (waiting().length) return;
  event.target.elements.seen.value = version;
  event.target.submit();
});
document.addEventListener("visibilitychange", synchronise);
setInterval(() => (document.hidden && !waiting().length) || synchronise(), 1000);
synchronise();
