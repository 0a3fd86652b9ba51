// Ask where cards lie in a grid or a row, when a photograph doesn't say.
import { closeModal, openModal, rest } from "../modal.js";
import { element } from "../storage.js";
import { pending, server } from "./connection.js";
import { GAP, tilesOf } from "./trays.js";
import { view, words } from "./view.js";

const modal = element("placing");
const moves = [...element("moves").children];

// A card that is added to such a zone was hidden in the photograph, and may lie anywhere in it.
export function wasPhotographed(zone) {
  const { zone: key, shared } = zone.dataset;
  const unsent = pending().map(({ tap }) => tap).filter((tap) => tap.action?.startsWith("photo-"));
  return [...server.state.photographs, ...unsent]
    .filter((tap) => tap.stage === view.stage && (shared || tap.seat === view.seat))
    .some((tap) => (tap.op === "put" ? tap.value[key]?.length : tap.zone === key));
}

// Return the zone's `keys` with `items` put where the player says, or null if they go back.
// A row takes several items side by side. A grid takes one, or none to confirm where the rest lie.
export async function place(zone, keys, items) {
  if (zone.dataset.cells) return placeInGrid(zone, keys, items[0]);
  const row = keys.filter((key) => key !== GAP);
  return row.length ? placeInRow(zone, row, items) : items;
}

const pictureOf = (zone, key) => tilesOf(zone).get(key)?.querySelector("img");
const nameOf = (zone, key) => pictureOf(zone, key)?.alt ?? key;

function card(zone, key) {
  const shown = Object.assign(document.createElement("span"), { className: "placed" });
  shown.append(pictureOf(zone, key)?.cloneNode() ?? key);
  return shown;
}

function slot(label, choose) {
  const button = Object.assign(document.createElement("button"), { type: "button", className: "slot", textContent: "+" });
  button.ariaLabel = label;
  button.onclick = choose;
  return button;
}

// Open the modal. `draw` fills it, and is given the function that answers.
function ask(question, draw) {
  element("placing-question").textContent = question;
  for (const button of [...moves, element("placing-done")]) button.hidden = true;
  return new Promise((resolve) => {
    let answer = null;
    modal.addEventListener("close", () => resolve(answer), { once: true });
    draw((keys) => {
      answer = keys;
      close();
    });
    openModal(modal);
    rest();
  });
}

function close() {
  closeModal(modal);
  rest();
}

function whereIs(zone, items) {
  const names = items.map((item) => nameOf(zone, item)).join(", ");
  return (items.length > 1 ? words.whereAre : words.whereIs).replace("#", () => names);
}

function placeInRow(zone, row, items) {
  return ask(whereIs(zone, items), (answer) => {
    const insert = (at) => () => answer([...row.slice(0, at), ...items, ...row.slice(at)]);
    const before = (key) => words.before.replace("#", () => nameOf(zone, key));
    const places = row.flatMap((key, at) => [slot(before(key), insert(at)), card(zone, key)]);
    element("places").className = "tray";
    element("places").replaceChildren(...places, slot(words.atEnd, insert(row.length)));
  });
}

// Return the cells with every card moved as a button says, or null if one would leave the grid.
function moved(cells, columns, button) {
  const [across, down] = [Number(button.dataset.across ?? 0), Number(button.dataset.down ?? 0)];
  const after = cells.map(() => GAP);
  for (const [at, key] of cells.entries()) {
    if (key === GAP) continue;
    const [column, to] = [(at % columns) + across, at + across + down * columns];
    if (column < 0 || column >= columns || to < 0 || to >= cells.length) return null;
    after[to] = key;
  }
  return after.some((key) => key !== GAP) ? after : null;
}

function filledIn(cells, at, item) {
  return cells.map((key, other) => (other === at ? item : key));
}

function placeInGrid(zone, keys, item) {
  const columns = Number(zone.dataset.columns);
  const start = Array.from({ length: Number(zone.dataset.cells) }, (_, at) => keys[at] ?? GAP);
  const gaps = start.filter((key) => key === GAP).length;
  // A photograph shows no edge of the grid, so only cards that span it fix their own places.
  const isFixed = !moves.some((button) => moved(start, columns, button));
  if (isFixed && !item) return start;
  if (isFixed && gaps === 1) return filledIn(start, start.indexOf(GAP), item);

  function draw(cells, answer) {
    const places = cells.map((key, at) => {
      if (key !== GAP) return card(zone, key);
      const label = words.cell.replace("#", Math.floor(at / columns) + 1).replace("@", (at % columns) + 1);
      const button = slot(label, () => answer(filledIn(cells, at, item)));
      return Object.assign(button, item ? {} : { disabled: true, textContent: "" });
    });
    element("places").className = zone.querySelector(".tray").className;
    element("places").replaceChildren(...places);
    for (const button of moves) {
      const after = moved(cells, columns, button);
      button.hidden = !after;
      button.onclick = () => draw(after, answer);
    }
    element("placing-done").hidden = Boolean(item);
    element("placing-done").onclick = () => answer(cells);
  }

  let question = words.likeThis.replace("#", () => zone.querySelector("summary").textContent);
  if (item) question = gaps ? whereIs(zone, [item]) : words.full;
  return ask(question, (answer) => draw(start, answer));
}

element("placing-cancel").addEventListener("click", close);
