// Keep the history up to date with other phones. A reload would interrupt whoever is using it.
import { restoreDraft } from "./drafts.js";
import { ask, fetchPage } from "./requests.js";
import { element } from "./storage.js";

const PAUSE = 2000;
const records = element("records");

// Return a node's HTML as the server sent it, whatever has been unfolded since.
function source(node) {
  const copy = node.cloneNode(true);
  for (const details of [copy, ...copy.querySelectorAll("details")]) details.removeAttribute("open");
  return copy.outerHTML;
}

// Leave each child that is unchanged where it is, with its focus and what is typed in it.
function renewChildren(parent, fresh) {
  const old = new Map([...parent.children].map((child) => [source(child), child]));
  const wanted = [...fresh.children].map((child) => old.get(source(child)) ?? child);
  for (const child of old.values()) if (!wanted.includes(child)) child.remove();
  wanted.forEach((child, index) => {
    if (parent.children[index] === child) return;
    parent.insertBefore(child, parent.children[index] ?? null);
    child.querySelectorAll("form[data-draft]").forEach(restoreDraft);
  });
}

// A form that is being filled in moves to its game's new entry. Saving it merges the two.
function keepUnfolded(old) {
  const fresh = element(old.closest("article").id)?.querySelector(`details.${old.className}`);
  if (old.matches(".editing")) fresh?.replaceWith(old);
  else fresh?.setAttribute("open", "");
}

async function renew() {
  const { stamp } = (await ask("/history/late")).answer;
  if (!stamp || stamp === records.dataset.stamp) return;
  const page = await fetchPage(location.href);
  if (!page.getElementById("records")) return; // an error page
  const unfolded = [...records.querySelectorAll("details[open]")];
  for (const id of ["above", "records", "below"]) renewChildren(element(id), page.getElementById(id));
  unfolded.filter((details) => !details.isConnected).forEach(keepUnfolded);
  records.dataset.stamp = page.getElementById("records").dataset.stamp;
}

async function keepUp() {
  try {
    if (!document.hidden) await renew();
  } catch {
    // There is no connection now.
  }
  setTimeout(keepUp, PAUSE);
}

keepUp();
