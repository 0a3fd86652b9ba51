// The gallery's search and its closer look. A classic script, since file:// refuses a module.
"use strict";

const SPELT_OUT = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ı: "i", ς: "σ" };
const KATAKANA_OFFSET = 0x60;

/** Make alike what a player would type alike: Crème and creme, ネコ and ねこ, ２ and 2. */
function folded(text) {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]/g, "")
    .normalize("NFC")
    .toLowerCase()
    .replace(/[ßæœøłđðþıς]/g, (letter) => SPELT_OUT[letter])
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_OFFSET))
    .replace(/[\s\u00ad'’\-‐]/g, ""); // a line may end anywhere, even inside a word
}

const pieces = [...document.querySelectorAll(".piece")];
const search = document.getElementById("search");
const found = document.getElementById("found");
const viewer = document.getElementById("viewer");
let viewed = null;

const wordsOf = new Map(pieces.map((piece) => [piece, searchedWords(piece)]));

function searchedWords(piece) {
  if (piece.classList.contains("back")) return "";
  const named = [piece.querySelector("bdi"), piece.closest(".shelf").querySelector("h2")];
  const names = named.map((element) => (element ? element.textContent : ""));
  const printed = [...piece.querySelectorAll("img")].map((image) => image.alt);
  return [...names, ...printed].map(folded).join("\n");
}

function filter() {
  const wanted = search.value.split(/\s+/).map(folded).filter(Boolean);
  for (const piece of pieces) {
    piece.hidden = !wanted.every((word) => wordsOf.get(piece).includes(word));
  }
  for (const shelf of document.querySelectorAll(".shelf")) {
    shelf.hidden = !shelf.querySelector(".piece:not([hidden])");
  }
  const count = pieces.filter((piece) => !piece.hidden).length;
  const result = count ? found.dataset.some.replace("#", count) : found.dataset.none;
  found.textContent = wanted.length ? result : "";
  document.body.classList.toggle("searching", wanted.length > 0);
}

function view(piece) {
  viewed = piece;
  const parts = [...piece.firstElementChild.children].map((part) => part.cloneNode(true));
  document.getElementById("shown").replaceChildren(...parts);
  if (!viewer.open) viewer.showModal();
}

function step(by) {
  const shown = pieces.filter((piece) => !piece.hidden);
  view(shown[(shown.indexOf(viewed) + by + shown.length) % shown.length]);
}

search.parentElement.hidden = false;
search.addEventListener("input", filter);
for (const piece of pieces) piece.addEventListener("click", () => view(piece));
viewer.addEventListener("click", ({ target }) => {
  if (target.dataset.step) step(Number(target.dataset.step));
  else if (target.tagName !== "IMG") viewer.close();
});
viewer.addEventListener("keydown", ({ key }) => {
  if (key === "ArrowLeft") step(-1);
  if (key === "ArrowRight") step(1);
});
