// Fetch the cards' pictures while there is a connection, and enlarge one to be read.
import { closeModal, openModal } from "../modal.js";
import { element } from "../storage.js";
import { news } from "./connection.js";
import { say } from "./screen.js";
import { root, words } from "./view.js";

const MOST_AHEAD = 200;
const LONG_PRESS = 600;
const [dialog, magnifier] = [element("enlarged"), element("enlarge")];
let pressing;

async function fetchAhead() {
  const pictures = [root, element("other-zones")?.content].flatMap((part) => [...(part?.querySelectorAll(".tile img") ?? [])]);
  const sources = new Set(pictures.map((picture) => picture.getAttribute("src")));
  for (const src of [...sources].slice(0, MOST_AHEAD)) {
    await Object.assign(new Image(), { src }).decode().catch(() => {});
  }
}

function enlarge({ src, alt }) {
  const picture = Object.assign(dialog.querySelector("img"), { src, alt });
  const large = Object.assign(new Image(), { src: `${src}&large=1` });
  large.onload = () => picture.src === src && (picture.src = large.src);
  magnifier.ariaPressed = false;
  say("");
  openModal(dialog);
}

const pictureAt = (target) => target.closest(".tile, .held, .shown")?.querySelector("img");

root.addEventListener(
  "click",
  (event) => {
    const picture = pictureAt(event.target);
    const isToBeRead = !dialog.hidden || magnifier.ariaPressed === "true" || event.target.closest(".shown");
    if (!picture || !isToBeRead) return;
    event.stopPropagation();
    if (dialog.hidden) enlarge(picture);
  },
  true,
);
magnifier.addEventListener("click", () => {
  magnifier.ariaPressed = magnifier.ariaPressed !== "true";
  say(magnifier.ariaPressed === "true" ? words.enlarge : "");
});
root.addEventListener("pointerdown", ({ target }) => {
  clearTimeout(pressing);
  if (pictureAt(target)) pressing = setTimeout(enlarge, LONG_PRESS, pictureAt(target));
});
for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => clearTimeout(pressing));
root.addEventListener("contextmenu", (event) => pictureAt(event.target) && event.preventDefault());
// The finger that opened it with a long press is still down, and must not close it.
dialog.addEventListener("pointerdown", () => dialog.addEventListener("click", () => closeModal(dialog), { once: true }));
dialog.querySelector("button").addEventListener("click", ({ detail }) => detail || closeModal(dialog)); // by keyboard
news.addEventListener("reconnected", () => {
  for (const picture of root.querySelectorAll("img[src]")) if (picture.complete && !picture.naturalWidth) picture.src += "";
});
news.addEventListener("edition", fetchAhead);
addEventListener("load", fetchAhead);
