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
  const blank = form.cloneNode(true);
  blank.reset();
  for (const [name, value] of JSON.parse(draft)) {
    const field = form.elements[name]; // on a slow connection, it may have been typed in already
    if (field && field.value === blank.elements[name].value) field.value = value;
  }
  form.closest("details")?.setAttribute("open", "");
}

document.addEventListener("input", ({ target: { form } }) => {
  if (form?.dataset.draft) tabStorage[PREFIX + form.dataset.draft] = JSON.stringify([...new FormData(form)]);
});
document.addEventListener("submit", ({ target }) => dropDraft(target));
document.querySelectorAll("form[data-draft]").forEach(restoreDraft);
