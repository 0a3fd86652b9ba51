// Poll the server for the preview's state, and show the tiles and problems that the choices leave.
import { element } from "../storage.js";
import { gallery, loadNear, make, showProblems, showTiles } from "./gallery.js";
import { updateViewer } from "./viewer.js";

const [form, standing] = ["options", "status"].map(element);
const fields = [...form.querySelectorAll("select, input")];
const DRAWN = ["show", "cards", "variant", "paper", "backs", "ink"]; // the page applies the others
const FILTERS = ["search", "deck", "only"];
const PAUSE = 200;
const MOST_PROBLEMS = 30;

let last = null; // the last state, with the choice of `show` that it is for
let seen = "";
let seenQuery = "";
let busy = false;
let lastProblem = null;
let sought = null; // the card to go to, once the fronts are on show

const chosen = (name) => form.elements[name].value;
const query = () =>
  new URLSearchParams([
    ["lang", document.documentElement.lang],
    ...DRAWN.map((name) => [name, chosen(name)]),
    ...(chosen("only") === "changed" ? [["changed", 1]] : []),
  ]).toString();

function showChosen() {
  const fronts = last.show === "fronts";
  const plain = (text) => text.normalize("NFKC").toLowerCase();
  const words = plain(chosen("search")).split(/\s+/);
  const changed = last.changed && new Set(last.changed);
  const passes = (tile) => {
    const text = plain([tile.caption, ...tile.fields.map(([, value]) => value)].join(" "));
    const only = { "": true, changed: changed?.has(tile.id) ?? true, problems: tile.problems.length }[chosen("only")];
    return only && ["", tile.group].includes(chosen("deck")) && words.every((word) => text.includes(word));
  };
  const tiles = fronts ? last.tiles.filter(passes) : last.tiles;
  element("filters").hidden = !fronts;
  element("unbuilt").hidden = !fronts || !seenQuery.includes("changed=") || Boolean(changed);
  showTiles(tiles, last.show);
  updateViewer(tiles);
  if (!fronts || !sought) return;
  const figure = [...gallery.querySelectorAll("figure")].find((other) => other.dataset.id === sought);
  figure?.scrollIntoView();
  figure?.focus();
  sought = null;
}

function listProblems(problems) {
  const items = problems.map(([severity, words, cards]) => {
    const item = make("li", `notice ${severity}`, words);
    item.append(...cards.slice(0, MOST_PROBLEMS).map((id) => Object.assign(make("button", "", id), { type: "button" })));
    return item;
  });
  element("listed").hidden = !items.length;
  element("listed").querySelector("ul").replaceChildren(...items);
}

function offer(field, choices) {
  const now = field.value;
  const options = new Map(choices);
  if (!options.has(now)) options.set(now, now);
  if (String([...options]) === String([...field.options].map((option) => [option.value, option.text]))) return;
  field.replaceChildren(...[...options].map(([value, name]) => new Option(name, value, false, value === now)));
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
  listProblems(state.all);
  last = { ...state, show: chosen("show") };
  const decks = [...new Set(state.tiles.map((tile) => tile.group))].map((name) => [name, name]);
  if (last.show === "fronts") offer(form.elements.deck, [["", form.elements.deck.options[0].text], ...decks]);
  showChosen();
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
    loadNear();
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
  if (last) showChosen();
  refresh();
}

function choose(name, value) {
  form.elements[name].value = value;
  for (const place of [document.querySelector("a.language"), location]) {
    const address = new URL(place.href);
    value || name === "variant" ? address.searchParams.set(name, value) : address.searchParams.delete(name);
    place === location ? history.replaceState(null, "", address) : (place.href = address);
  }
}

form.addEventListener("input", ({ target }) => {
  choose(target.name, target.value);
  apply();
});
form.addEventListener("submit", (event) => event.preventDefault());
element("listed").addEventListener("click", ({ target }) => {
  if (!target.matches("button")) return;
  sought = target.textContent;
  for (const name of FILTERS) choose(name, "");
  choose("show", "fronts");
  apply();
});

element("next").addEventListener("click", () => {
  const places = [...document.querySelectorAll("#problems, #gallery figure")].filter((place) => place.querySelector(".notice"));
  lastProblem = places[(places.indexOf(lastProblem) + 1) % places.length];
  lastProblem?.scrollIntoView();
});

for (const field of fields) {
  const value = new URLSearchParams(location.search).get(field.name);
  const offered = field.options ? [...field.options].some((option) => option.value === value) : value;
  if (["variant", "cards", "deck"].includes(field.name) && value && !offered) field.add(new Option(value, value, false, true));
  else if (offered) field.value = value;
}
element("printing").open = innerWidth > 700;
apply();
setInterval(refresh, PAUSE);
