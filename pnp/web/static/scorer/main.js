// The scorer's page: moving between players and stages, and saving. No script knows a game's rules.
import { draftNames, takeDraft } from "../drafts.js";
import { release, waiting } from "../queue.js";
import { addRefusal } from "../refusals.js";
import { device, element } from "../storage.js";
import { news, server, synchronise } from "./connection.js";
import "./edition.js";
import "./entering.js";
import "./pictures.js";
import { say, show } from "./screen.js";
import { game, isAsking, openOwnSeat, rememberOwner, root, showView, view, words } from "./view.js";

let saving = false;
let leaving = false;
const unadded = () => draftNames().filter((name) => name.startsWith(`${game}?`));

function showPlace() {
  const place = element(decodeURIComponent(location.hash.slice(1)));
  place?.closest("details")?.setAttribute("open", "");
  place?.scrollIntoView();
  return place;
}

function open() {
  document.activeElement.blur();
  say("");
  showView();
  show();
  const [address, place] = [location.href, showPlace()];
  synchronise().then(() => address === location.href && showPlace()); // the answer may have moved it
  return place;
}

function go(address) {
  const stage = view.stage;
  if (address !== location.search + location.hash) history.pushState(null, "", address);
  if (!open() && stage !== view.stage) scrollTo(0, 0);
}

async function save(form) {
  if (unadded().length) {
    go(`${unadded()[0].slice(game.length)}#adjust`);
    return say(words.unadded);
  }
  const refusals = server.refusals;
  release(game);
  await synchronise();
  await synchronise(); // the first may have begun before the last tap, or before the connection was lost
  if (server.offline || server.trouble || server.refusals !== refusals) return say(words.notSaved);
  say(words.saving);
  form.elements.seen.value = server.state.version;
  form.elements.edition.value = server.state.edition;
  form.elements.device.value = device;
  form.submit();
  await new Promise((back) => addEventListener("pageshow", back, { once: true }));
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  const address = link?.getAttribute("href");
  if (!link || address.startsWith("#")) return;
  if (root.contains(link) && address.startsWith("?stage=")) {
    event.preventDefault();
    if (isAsking() && link.closest(".players")) rememberOwner(Number(link.dataset.seat));
    go(address);
  } else if (server.offline) {
    event.preventDefault();
    say(words.needsConnection);
  }
});
root.addEventListener("submit", async (event) => {
  if (event.target.id === "save") {
    event.preventDefault();
    if (saving) return;
    saving = true;
    await save(event.target);
    saving = false;
  } else if (event.target.method === "post") {
    if (event.target.elements.seen) event.target.elements.seen.value = server.state.version;
    if (!server.offline) return;
    event.preventDefault();
    say(words.needsConnection);
  }
});
for (const [id, seat] of [["everyone", () => -1], ["this-is-me", () => view.seat]]) {
  element(id).addEventListener("click", () => {
    rememberOwner(seat());
    showView();
  });
}

news.addEventListener("state", () => {
  show();
  if (server.state.said) say(server.state.said);
});
news.addEventListener("settled", () => {
  show();
  if (!server.state.finished || saving || leaving || waiting(game).length) return;
  for (const name of unadded()) addRefusal(words.leftOut, takeDraft(name));
  leaving = true; // to ask again would start a slow page over
  location.replace(game);
});
addEventListener("popstate", open);
document.addEventListener("visibilitychange", synchronise);
setInterval(() => (document.hidden && !waiting(game).length) || synchronise(), 1000);
root.hidden = false; // until now, a tap would have been lost
openOwnSeat();
open();
