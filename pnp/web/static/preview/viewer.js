// Enlarge one tile beside its back and its fields. The arrow keys step through the tiles on show.
import { closeModal, openModal } from "../modal.js";
import { element } from "../storage.js";
import { gallery, make, showProblems } from "./gallery.js";

const viewer = element("viewer");
let tiles = [];
let viewed = null;

export function updateViewer(shown) {
  tiles = shown;
  if (!viewer.hidden) view(viewed);
}

function view(id) {
  const tile = tiles.find((other) => other.id === id);
  if (!tile) return closeModal(viewer);
  viewed = id;
  element("viewed").textContent = tile.caption;
  viewer.querySelectorAll("img").forEach((picture, side) => {
    const digest = side ? tile.back : tile.digest;
    picture.hidden = !digest;
    if (digest && !picture.src.includes(digest)) picture.src = `/preview/${digest}-large.png`;
  });
  viewer.classList.toggle("two-sided", Boolean(tile.back));
  showProblems(viewer.querySelector(".problems"), tile.problems, 20);
  viewer.querySelector("dl").replaceChildren(...tile.fields.flatMap(([name, value]) => [make("dt", "soft", name), make("dd", "", value)]));
  openModal(viewer);
}

function step(by) {
  const at = tiles.findIndex((tile) => tile.id === viewed);
  view(by ? tiles[(at + by + tiles.length) % tiles.length].id : null);
}

gallery.addEventListener("click", ({ target }) => target.closest(".picture") && view(target.closest("figure").dataset.id));
viewer.addEventListener("click", ({ target }) => (target === viewer || target.dataset.step) && step(Number(target.dataset.step ?? 0)));
viewer.addEventListener("keydown", ({ key }) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (by) step(by);
});
