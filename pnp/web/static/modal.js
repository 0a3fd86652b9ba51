// Show a `.modal` over the page. Safari has no <dialog> before 15.4.
import { lastOf } from "./storage.js";

const DOUBLE_TAP = 600;
const opened = []; // each open modal with what had the focus before it, the topmost last
let resting;

export function openModal(modal) {
  if (!modal.hidden) return;
  opened.push({ modal, opener: document.activeElement });
  modal.hidden = false;
  modal.firstElementChild.focus({ preventScroll: true });
}

export function closeModal(modal) {
  if (modal.hidden) return;
  const [{ opener }] = opened.splice(opened.findIndex((each) => each.modal === modal), 1);
  modal.hidden = true;
  opener?.focus({ preventScroll: true });
  modal.dispatchEvent(new Event("close"));
}

// Take no tap for a moment: the second of two quick ones would land on whatever has just appeared.
export function rest() {
  document.body.classList.add("resting");
  clearTimeout(resting);
  resting = setTimeout(() => document.body.classList.remove("resting"), DOUBLE_TAP);
}

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && opened.length) closeModal(lastOf(opened).modal);
});
document.addEventListener("focusin", ({ target }) => {
  const top = lastOf(opened)?.modal;
  if (top && !top.contains(target)) top.firstElementChild.focus({ preventScroll: true });
});
// A modal is about the player and the stage that were on show.
addEventListener("popstate", () => [...opened].forEach(({ modal }) => closeModal(modal)));
