// Keep what is typed into a form with `data-draft` over a reload, until it is submitted or cleared.
import { tabStorage } from "./storage.js";

const PREFIX = "pnp draft ";

export const draftNames = () =>
  Object.keys(tabStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));

export function dropDraft(form) {
  delete tabStorage[PREFIX + form.dataset.draft];
}

// Remove a draft, and return what was typed in it.
export function takeDraft(name) {
  const fields = JSON.parse(tabStorage[PREFIX + name]);
  delete tabStorage[PREFIX + name];
  return fields.map(([, value]) => value).join(" · ");
}

export function restoreDraft(form) {
  const draft = tabStorage[PREFIX + form.dataset.draft];
  if (!draft) return;
  for (const [name, value] of JSON.parse(draft)) {
    if (form.elements[name]) form.elements[name].value = value;
  }
  form.closest("details")?.setAttribute("open", "");
}

document.addEventListener("input", ({ target: { form } }) => {
  if (form?.dataset.draft) tabStorage[PREFIX + form.dataset.draft] = JSON.stringify([...new FormData(form)]);
});
document.addEventListener("submit", ({ target }) => dropDraft(target));
document.querySelectorAll("form[data-draft]").forEach(restoreDraft);
