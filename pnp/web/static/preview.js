// Poll the server for the preview's state, and update only the tiles that differ.
// A picture is fetched when its tile nears the screen, and replaces the old one once it has loaded.
"use strict";

const element = (id) => document.getElementById(id);
const [form, gallery, standing] = ["options", "gallery", "status"].map(element);
const fields = [...form.querySelectorAll("select")];
const DRAWN = ["show", "cards", "variant", "paper", "backs", "ink"]; // CSS applies the others
const PAUSE = 200;
const MOST_PROBLEMS = 30;

let nodes = new Map();
let seen = "";
let seenQuery = "";
let busy = false;
let lastProblem = null;
const near = new Set();

const query = () =>
  new URLSearchParams([["lang", document.documentElement.lang], ...DRAWN.map((name) => [name, form.elements[name].value])]).toString();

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

function make(tag, className, text) {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

function showProblems(parent, problems, most) {
  const notices = problems.slice(0, most).map(([severity, words]) => make("p", `notice ${severity}`, words));
  if (problems.length > most) notices.push(make("p", "soft", element("problems").dataset.more.replace("{n}", problems.length - most)));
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
  Object.assign(figure.dataset, { id: tile.id, digest: tile.look });
  const lines = figure.querySelector("svg");
  lines.setAttribute("viewBox", `0 0 ${tile.size.join(" ")}`);
  lines.replaceChildren(...tile.guides.flatMap((guide) => [outline("cut", guide[6]), outline("safe", guide[7])]));
  lines.classList.toggle("sheet", sheet);
  lines.parentNode.classList.toggle("token", Math.max(...tile.size) < 40);
  figure.querySelector(".caption").textContent = tile.caption;
  figure.querySelector(".stale").hidden = !tile.stale;
  showProblems(figure.querySelector(".problems"), tile.problems, 5);
}

function showTiles(tiles, show) {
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
  gallery.dataset.show = show;
  element("empty").hidden = tiles.length > 0;
}

function offer(field, choices) {
  const chosen = field.value;
  const options = new Map(choices);
  if (!options.has(chosen)) options.set(chosen, chosen);
  if (String([...options]) === String([...field.options].map((option) => [option.value, option.text]))) return;
  field.replaceChildren(...[...options].map(([value, name]) => new Option(name, value, false, value === chosen)));
}

function showVariants(variants) {
  const field = form.elements.variant;
  offer(field, [["", field.options[0].text], ...variants]);
  element("variant-choice").hidden = field.options.length < 2;
}

function say(kind, words) {
  standing.className = `notice ${kind}`;
  if (standing.textContent !== words) standing.textContent = words;
}

function show(state) {
  const { errors, warnings } = state;
  const { clean, counts } = standing.dataset;
  element("title").textContent = state.title;
  if (errors + warnings) say(errors ? "error" : "warning", counts.replace("{errors}", errors).replace("{warnings}", warnings));
  else say("good", clean);
  element("next").hidden = !(errors + warnings);
  showProblems(element("problems"), state.problems, MOST_PROBLEMS);
  showVariants(state.variants ?? []);
  offer(form.elements.cards, state.languages);
  for (const link of form.querySelectorAll("[data-pdf]")) link.hidden = !state.pdfs.includes(link.dataset.pdf);
  element("no-pdf").hidden = state.pdfs.length > 0;
  showTiles(state.tiles, form.elements.show.value);
}

async function refresh() {
  if (busy || document.hidden) return;
  busy = true;
  const asked = query();
  try {
    const response = await fetch(`/preview/state?${asked}&seen=${asked === seenQuery ? seen : ""}`, { headers: { Accept: "application/json" } });
    const state = response.status === 204 ? null : await response.json();
    if (!response.ok) {
      seen = "";
      say("error", state.error);
    } else if (state && asked === query()) {
      [seen, seenQuery] = [state.version, asked];
      show(state);
    }
    near.forEach(load);
  } catch {
    seen = "";
    say("error", standing.dataset.offline);
  } finally {
    busy = false;
  }
}

// The choices are stored in the URL, so that a reload or a bookmark keeps them.
function apply() {
  for (const name of ["lines", "vision", "zoom"]) gallery.dataset[name] = form.elements[name].value;
  for (const link of form.querySelectorAll("[data-pdf]")) link.href = `/preview/${link.dataset.pdf}.pdf?${query()}`;
  refresh();
}

form.addEventListener("change", ({ target }) => {
  for (const place of [document.querySelector("a.language"), location]) {
    const address = new URL(place.href);
    address.searchParams.set(target.name, target.value);
    place === location ? history.replaceState(null, "", address) : (place.href = address);
  }
  apply();
});

element("next").addEventListener("click", () => {
  const places = [...document.querySelectorAll("#problems, #gallery figure")].filter((place) => place.querySelector(".notice"));
  lastProblem = places[(places.indexOf(lastProblem) + 1) % places.length];
  lastProblem?.scrollIntoView();
});

for (const field of fields) {
  const value = new URLSearchParams(location.search).get(field.name);
  const offered = [...field.options].some((option) => option.value === value);
  if (["variant", "cards"].includes(field.name) && value && !offered) field.add(new Option(value, value, false, true));
  else if (offered) field.value = value;
}
element("printing").open = innerWidth > 700;
apply();
setInterval(refresh, PAUSE);
