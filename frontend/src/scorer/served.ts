// The scorer as pnp serve runs it: every call is a request to the server.
import { signal } from "@preact/signals";
import { tr } from "../core/messages";
import { asking } from "../feedback/hosts";
import { runScorer } from "./app";
import { language } from "./core/language";
import type { Host, Reply } from "./host";

const PATIENCE = 8000;
/** These may have to draw a whole game, to keep it as a draft. */
const SLOW = ["start", "save", "rematch", "reopen", "change-draft", "games", "charts"];

async function post(address: string, type: string, body: BodyInit, signal: AbortSignal) {
  const headers = { Accept: "application/json", "Content-Type": type };
  const response = await fetch(address, { method: "POST", headers, body, signal });
  return { status: response.status, answer: await response.json() };
}

async function ask(call: string, body: object): Promise<Reply> {
  const controller = new AbortController(); // Safari has no `AbortSignal.timeout` before 16
  const timer = setTimeout(() => controller.abort(), PATIENCE * (SLOW.includes(call) ? 15 : 1));
  // The words are asked for before there is a language, so that the server's own can stand in.
  const address = call === "words" ? "scorer/words" : `scorer/${call}?lang=${language.peek()}`;
  try {
    return await post(address, "application/json", JSON.stringify(body), controller.signal);
  } finally {
    clearTimeout(timer);
  }
}

const { photoBytes, preview } = document.getElementById("scorer")?.dataset ?? {};
const camera: Host["camera"] = {
  mostBytes: Number(photoBytes),
  read: (file, where, signal) =>
    post(`scorer/photo?${new URLSearchParams(where)}`, "application/octet-stream", file, signal),
};

// The history has an address of its own, which the docs give.
if (location.pathname.endsWith("/history")) {
  const given = new URLSearchParams(location.search);
  const lang = given.has("lang") ? `?lang=${given.get("lang")}` : "";
  for (const name of ["lang", "token"]) given.delete(name);
  history.replaceState(null, "", `./${lang}#/history?${given}`);
}

runScorer({
  ...asking,
  ask,
  picture(form, card, large) {
    const { variant, draft, edition, lang } = form;
    const query = new URLSearchParams({ variant: variant ?? "", draft: `${draft}`, edition, lang });
    if (large) query.set("large", "1");
    return `scorer/cards/${form.game}/${encodeURIComponent(card)}.png?${query}`;
  },
  starting: signal(false),
  storage: "pnp",
  isShared: true,
  links: () =>
    preview === undefined
      ? []
      : [{ address: `preview?lang=${language.value}`, label: tr("Preview the cards") }],
  camera: camera.mostBytes ? camera : undefined,
});
