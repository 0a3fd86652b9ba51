// Show the preview's tiles, and update only those that differ.
// A picture is fetched when its tile nears the screen, and replaces the old one once it has loaded.
import { element } from "../storage.js";

export const gallery = element("gallery");
const near = new Set();
let nodes = new Map();

export const loadNear = () => near.forEach(load);

const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) isIntersecting ? near.add(target) : near.delete(target);
    near.forEach(load);
  },
  { rootMargin: "200px" },
);

function load(figure) {
  const { digest } = figure.dataset;
  if (figure.asked === digest) return;
  figure.asked = digest;
  const picture = new Image();
  picture.onload = () => {
    if (figure.dataset.digest !== digest) return;
    picture.alt = figure.querySelector(".caption").textContent;
    figure.querySelector("img").replaceWith(picture);
  };
  picture.onerror = () => setTimeout(() => figure.asked === digest && (figure.asked = ""), 2000);
  picture.src = `/preview/${digest}.png`;
}

export function make(tag, className, text) {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

export function showProblems(parent, problems, most) {
  const notices = problems.slice(0, most).map(([severity, words]) => make("p", `notice ${severity}`, words));
  if (problems.length > most) notices.push(make("p", "soft", element("problems").dataset.more.replace("{count}", problems.length - most)));
  parent.replaceChildren(...notices);
}

function outline(kind, d) {
  const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
  for (const pair of Object.entries({ class: kind, d })) path.setAttribute(...pair);
  return path;
}

function fill(figure, tile, sheet) {
  const described = JSON.stringify(tile);
  if (figure.described === described) return;
  figure.described = described;
  Object.assign(figure.dataset, { id: tile.id, digest: tile.digest });
  const lines = figure.querySelector("svg");
  lines.setAttribute("viewBox", `0 0 ${tile.size.join(" ")}`);
  lines.replaceChildren(...tile.guides.flatMap((guide) => [outline("cut", guide[6]), outline("safe", guide[7])]));
  lines.classList.toggle("sheet", sheet);
  lines.parentNode.classList.toggle("token", Math.max(...tile.size) < 40);
  figure.querySelector(".caption").textContent = lines.parentNode.ariaLabel = tile.caption;
  figure.querySelector(".stale").hidden = !tile.stale;
  showProblems(figure.querySelector(".problems"), tile.problems, 5);
}

export function showTiles(tiles, show) {
  const wanted = new Map();
  const keep = (key, create) => wanted.set(key, nodes.get(key) ?? create()).get(key);
  const headed = new Set(tiles.map((tile) => tile.group)).size > 1;
  for (const tile of tiles) {
    if (headed && !wanted.has(`group ${tile.group}`)) keep(`group ${tile.group}`, () => make("h2", "", tile.group));
    const figure = keep(`${show} ${tile.id}`, () => {
      const made = document.importNode(element("tile").content.firstElementChild, true);
      observer.observe(made);
      return made;
    });
    fill(figure, tile, show === "sheets");
  }
  for (const [key, node] of nodes) {
    if (wanted.has(key)) continue;
    observer.unobserve(node);
    near.delete(node);
    node.remove();
  }
  let next = gallery.firstChild;
  for (const node of wanted.values()) node === next ? (next = node.nextSibling) : gallery.insertBefore(node, next);
  nodes = wanted;
  gallery.dataset.show = ["fronts", "backs"].includes(show) ? show : "sheets";
  element("empty").hidden = tiles.length > 0;
}
