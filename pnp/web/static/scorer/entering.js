// Turn what a player taps and types into taps for the queue.
import { dropDraft } from "../drafts.js";
import { rest } from "../modal.js";
import { TYPING_PAUSE, enqueue, release } from "../queue.js";
import { addRefusal } from "../refusals.js";
import { element, lastOf, randomId } from "../storage.js";
import { pending, server, synchronise } from "./connection.js";
import { place, wasPhotographed } from "./placing.js";
import { say, show, showStatus } from "./screen.js";
import { GAP, keysIn, tapsTo } from "./trays.js";
import { game, nameOf, root, view, words } from "./view.js";

let editing = {}; // the field's action, the version at which it began, and the refusals until then
let before = ""; // the field's value when it was entered

export function enter(tap, label, typing = false) {
  const { base } = server.state.views[view.stage][view.seat];
  enqueue(game, { seen: server.state.version, ...view, base, ...tap }, label, typing);
  say("");
  show();
  if (typing) setTimeout(synchronise, TYPING_PAUSE + 20);
  else synchronise();
}

export const forPlayer = (label) => `${nameOf(view.seat)} · ${label}`;

// Enter several taps as one step, which one Undo takes back.
export function enterTogether(taps, label, action = randomId()) {
  for (const tap of taps) enter({ ...tap, action }, forPlayer(label));
}

async function addCard(zone, tile) {
  const { item, most } = tile.dataset;
  const [name, held] = [tile.querySelector("img").alt, keysIn(zone)];
  if (!zone.dataset.ordered && held.filter((key) => key === item).length >= most) {
    return say(words.enough.replace("#", () => name));
  }
  if (held.length >= zone.dataset.cells && !held.includes(GAP)) return say(words.full);
  const at = zone.dataset.chosen;
  delete zone.dataset.chosen;
  if (!at && zone.dataset.ordered && wasPhotographed(zone)) {
    const keys = await place(zone, held, [item]);
    if (keys) enterTogether(tapsTo(zone, keys), name);
    return;
  }
  enter({ op: "add", zone: zone.dataset.zone, value: at ? { at: Number(at), item } : item }, forPlayer(name));
}

function undo() {
  const last = lastOf(pending());
  enter({ op: "undo", value: last?.tap.id ?? null }, element("undo").textContent);
  if (server.offline) say(last ? words.undone.replace("#", () => last.label ?? "") : words.undoWaits);
}

root.addEventListener("click", ({ target }) => {
  const [button, zone] = [target.closest("button"), target.closest(".zone")];
  if (!button) return;
  if (document.activeElement.dataset.set) document.activeElement.blur(); // Safari would leave it focused
  const { item, remove, cell, taps } = button.dataset;
  if (item !== undefined) addCard(zone, button);
  else if (remove) enter({ op: "remove", zone: zone.dataset.zone, value: JSON.parse(remove) }, forPlayer(button.ariaLabel));
  else if (button.id === "undo") undo();
  else if (button.matches(".zero")) enterZero(button.parentNode.querySelector("input"));
  else if (cell) {
    zone.dataset.chosen = cell;
    show();
  } else if (taps) {
    rest(); // the button that replaces this one may say the opposite
    enterTogether(JSON.parse(taps), button.textContent.trim());
  }
});

function set(field) {
  const typing = !field.matches("select, [type=checkbox], [type=radio]");
  if (!typing || editing.refusals !== server.refusals) {
    editing = { action: randomId(), seen: server.state.version, refusals: server.refusals };
  }
  const value = field.type === "checkbox" ? (field.checked ? "yes" : "no") : field.value;
  const caption = field.labels[0].querySelector("span").textContent;
  const label = typing ? `${caption}: ${value}` : caption;
  const tap = { op: "set", zone: field.dataset.set, value, action: editing.action, seen: editing.seen };
  enter(tap, field.dataset.shared ? label : forPlayer(label), typing);
}

// A blank number is missing, not 0. The button spares opening the keyboard for it.
function enterZero(field) {
  editing = {}; // a step of its own
  field.value = 0;
  set(field);
  release(game);
  synchronise();
}

root.addEventListener("focusin", ({ target }) => {
  before = target.value;
  editing = { action: randomId(), seen: server.state.version, refusals: server.refusals };
});
root.addEventListener("input", ({ target }) => {
  if (target.dataset.set) (target.validity.valid ? set : showStatus)(target);
});
root.addEventListener("focusout", ({ target }) => {
  if (!target.dataset.set) return;
  if (target.value && !target.validity.valid) set(target); // the server says what is wrong with it
  if (target.validity.badInput) {
    addRefusal(words.noNumber, target.labels[0].textContent.trim());
    target.value = before; // its first digits were stored as they were typed
    set(target);
  }
  release(game);
  synchronise();
});
root.addEventListener("keydown", ({ key, target, isComposing }) => {
  if (key === "Enter" && !isComposing && target.matches("input[data-set]")) target.blur();
});

element("adjust").addEventListener("submit", (event) => {
  event.preventDefault();
  const value = Object.fromEntries(new FormData(event.target));
  enter({ op: "add", zone: "adjustments", value }, forPlayer(`${value.amount} · ${value.note}`));
  event.target.reset();
});
element("clear-adjustment").addEventListener("click", () => dropDraft(element("adjust")));
