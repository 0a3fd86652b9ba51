// Bring the page up to date with the server's last answer and the taps that are waiting.
import { waiting } from "../queue.js";
import { hasRefusals } from "../refusals.js";
import { device, element, lastOf } from "../storage.js";
import { isCurrent, pending, server } from "./connection.js";
import { showZones } from "./trays.js";
import { game, root, view, words } from "./view.js";

const SAID_FOR = 8000;
const shown = new WeakMap();
let touched = null;
let fading;

export function say(message) {
  element("said").textContent = message;
  clearTimeout(fading);
  fading = setTimeout(() => (element("said").textContent = ""), SAID_FOR);
}

function showParts() {
  for (const [id, html] of Object.entries(server.state.parts ?? {})) {
    const part = element(id.replace(/^tray-/, "held-"));
    if (!part || shown.get(part) === html || !(isCurrent() || id.startsWith("tab-"))) continue;
    const focused = [...part.querySelectorAll("button")].indexOf(document.activeElement);
    shown.set(part, html);
    part.innerHTML = html; // the server has escaped everything that a player typed
    const buttons = [...part.querySelectorAll("button")];
    if (focused >= 0) (buttons[focused] ?? lastOf(buttons) ?? element("undo")).focus({ preventScroll: true });
  }
  const unsent = pending().filter(({ tap }) => tap.zone === "adjustments" && tap.stage === view.stage && tap.seat === view.seat);
  element("unsent-adjustments").textContent = unsent.map(({ label }) => label).join("\n");
}

function showFields() {
  const { values } = server.state.views[view.stage][view.seat];
  const taps = pending().map(({ tap }) => tap);
  for (const field of root.querySelectorAll("[data-set]")) {
    const { set, shared } = field.dataset;
    const unsent = taps.filter((tap) => tap.zone === set && (shared || tap.seat === view.seat));
    const value = lastOf(unsent)?.value ?? values[set] ?? "";
    if (field.type === "checkbox") field.checked = value === true || value === "yes";
    else if (field.type === "radio") field.checked = value === field.value;
    else if (field !== document.activeElement) field.value = value;
  }
  for (const zero of root.querySelectorAll(".zero")) zero.hidden = zero.parentNode.querySelector("input").value !== "";
}

export function showStatus() {
  const count = waiting(game).length;
  const failing = server.offline || Boolean(server.trouble);
  const invalid = Boolean(root.querySelector("[data-set]:focus:invalid"));
  let status = hasRefusals() ? words.refused : words.stored;
  if (count) status = words.sending;
  if (failing) status = count ? words.unsent.replace("#", count) : server.offline ? words.offline : "";
  if (invalid) status = words.invalid;
  const trouble = server.offline ? words.willFollow : server.trouble;
  if (element("status").textContent !== status) element("status").textContent = status;
  if (element("trouble").textContent !== trouble) element("trouble").textContent = trouble;
  element("status").classList.toggle("bad", failing || invalid || status === words.refused);
  element("undo").disabled = !server.state.undoable.includes(device) && !pending().length;
  root.classList.toggle("behind", failing && count > 0);
}

// Trays and advice grow with a tap. Scroll by as much, so that no card moves under the thumb.
export function show() {
  const inSight = (part) => {
    const { top, bottom, height } = part.getBoundingClientRect();
    return height && bottom > 0 && top < innerHeight;
  };
  const anchor = [touched ?? [], scrollY ? [...root.querySelectorAll("#advice, .palette, #result, #save")] : []].flat().find(inSight);
  const before = anchor?.getBoundingClientRect().top;
  showParts();
  showZones();
  showFields();
  showStatus();
  const moved = anchor ? anchor.getBoundingClientRect().top - before : 0;
  const column = anchor?.closest("#zones");
  if (moved) (column && getComputedStyle(column).position === "fixed" ? column : window).scrollBy(0, moved);
}

root.addEventListener("click", ({ target }) => (touched = target.closest(".palette, .tray, details")), true);
for (const gesture of ["wheel", "touchmove"]) addEventListener(gesture, () => (touched = null), { passive: true });
