// Follow an edit of the game's files: its cards, their pictures, its fields and its rulings.
// A reload would do that too, but would leave an error page if the files broke again meanwhile.
import { fetchPage } from "../requests.js";
import { element } from "../storage.js";
import { news, server } from "./connection.js";
import { show } from "./screen.js";
import { game, root, view } from "./view.js";

const PARTS = ["title", "fields", "rounds", "roles", "open-points", "zones", "other-zones"].filter(element);
const sources = new Map(PARTS.map((id) => [id, element(id).innerHTML]));
let renewing = false;

function renewPart(id, html) {
  const part = element(id);
  if (sources.get(id) === html) return;
  sources.set(id, html);
  const before = [...part.querySelectorAll("details[id]")];
  part.innerHTML = html;
  for (const old of before) keepAsLeft(old, element(old.id));
}

function keepAsLeft(old, fresh) {
  if (!fresh) return;
  fresh.open = old.open;
  if (old.dataset.chosen) fresh.dataset.chosen = old.dataset.chosen;
  const [typed, field] = [old.querySelector(".find")?.value, fresh.querySelector(".find")];
  if (!typed || !field) return;
  field.value = typed;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

async function renew() {
  const { stage } = view;
  const page = await fetchPage(`${game}?stage=${stage}`);
  const edition = page.getElementById("scorer")?.dataset.edition;
  if (!edition || stage !== view.stage) return;
  const scrolled = scrollY;
  for (const id of PARTS) renewPart(id, page.getElementById(id)?.innerHTML ?? "");
  root.dataset.edition = edition;
  show();
  scrollTo(0, scrolled);
  news.dispatchEvent(new Event("edition"));
}

news.addEventListener("settled", async () => {
  if (renewing || server.offline || server.trouble || server.state.edition === root.dataset.edition) return;
  renewing = true;
  await renew().catch(() => {}); // without a connection, the next answer brings another try
  renewing = false;
});
