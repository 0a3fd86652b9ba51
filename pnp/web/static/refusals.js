// Show what the server refused to store, on every page, until someone has read it.
import { element, storage } from "./storage.js";

const KEY = "pnp refusals";
const read = () => JSON.parse(storage[KEY] ?? "{}");

export const hasRefusals = () => Object.keys(read()).length > 0;

export function addRefusal(reason, label) {
  const all = read();
  all[reason] = [...new Set([...(all[reason] ?? []), label].filter(Boolean))];
  storage[KEY] = JSON.stringify(all);
  show();
}

function show() {
  const lines = Object.entries(read()).map(([reason, labels]) => [reason, ...labels].join("\n"));
  element("refusal").firstElementChild.textContent = lines.join("\n");
  element("refusal").hidden = !lines.length;
}

element("refusal").lastElementChild.addEventListener("click", () => {
  delete storage[KEY];
  show();
});
show();
