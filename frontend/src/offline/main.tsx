// The scorer as a game's site runs it: Python is in a worker, and the games stay on the phone.
import { tr } from "../core/messages";
import { sending } from "../feedback/hosts";
import { runScorer } from "../scorer/app";
import { addRefusal, say } from "../scorer/core/said";
import type { Host, Reply } from "../scorer/host";
import { findDraft, offersOf, picturesOf, withDraft, withoutUnused } from "./drafts";
import { Keeping } from "./keeping";
import { absolute, Python } from "./python";
import { watchReach } from "./reach";
import { readyAnswer } from "./ready";
import { fetched, type Published, type Shelved, type Site, storageName } from "./site";

const RETRY = 2000;
const FRONT_PAGE = "../index.html";

const site: Site = JSON.parse(document.getElementById("site")?.textContent ?? "");
const storage = storageName(location.pathname, site.id);
const keeping = new Keeping(storage);

const firstController = controller();

function controller(): ServiceWorker | null {
  try {
    return navigator.serviceWorker.controller;
  } catch {
    return null; // some browsers and frames allow no service worker
  }
}

/** If a newer version has taken over meanwhile, this page's files are gone for good. */
async function beforeRetrying(): Promise<void> {
  if (controller() !== firstController && keeping.isLasting) location.reload();
  await new Promise((resolve) => setTimeout(resolve, RETRY));
}

async function fetchDraft(): Promise<Published> {
  try {
    return await (await fetched(site.draft)).json();
  } catch {
    await beforeRetrying();
    return fetchDraft();
  }
}

async function run(): Promise<void> {
  const published = await fetchDraft();
  const withOwn = (kept: Shelved[]) => withDraft(kept, site.draft, published);
  let drafts = await keeping.open(withOwn);
  const current = drafts[drafts.length - 1] as Shelved;

  // Another tab may have a newer draft. This one's stays the draft of its own new games.
  const python = new Python(site, keeping, (kept) => {
    drafts = [...kept.filter(({ file }) => file !== current.file), current];
    return drafts;
  });
  const started = untilAnswered(python);
  const isReached = watchReach(FRONT_PAGE);

  await runScorer({
    ...sending,
    async ask(call, body) {
      const answer = await readyAnswer(site, current, call, body).catch(() => undefined);
      if (answer) return { status: 200, answer };
      const reply = await python.ask(call, body);
      // The tap's game may be safe in a storage that only couldn't be opened this time.
      const mayBeElsewhere = call === "tap" && reply.status === 404 && !keeping.isLasting;
      return mayBeElsewhere ? { ...reply, status: 503 } : reply;
    },
    picture({ game, draft, lang }, card) {
      const { pictures } = findDraft(drafts, game, draft) ?? current;
      return pictures[lang]?.[card] ?? "data:,";
    },
    starting: python.starting,
    drafts: (game, lang) => offersOf(drafts, game, lang),
    storage,
    isShared: false,
    links: () => (isReached.value ? [{ address: FRONT_PAGE, label: tr("The game's site") }] : []),
  } satisfies Host);

  if (!keeping.isLasting) {
    addRefusal(
      tr(
        "This browser won't let the scorer keep games here. They are lost when you close or reload the page, so send each one first.",
      ),
    );
  }
  // By now the browser has Python's files, and needn't fetch them twice.
  const { status, answer } = await started;
  if (status === 200 && keeping.isLasting) await clearOut(answer as string[]).catch(() => {});
  await workOffline().catch(() => {});
}

/** Start Python, however long the connection is away. It says which drafts are in use. */
async function untilAnswered(python: Python): Promise<Reply> {
  // A result's link is opened by the designer, who needs no scorer.
  while (location.hash.startsWith("#/result/")) {
    await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  }
  try {
    return await python.ask("drafts-in-use", {});
  } catch {
    await beforeRetrying();
    return untilAnswered(python);
  }
}

/** Only a dropped draft's own pictures go. Others may be those of a draft that is being fetched. */
async function clearOut(inUse: string[]): Promise<void> {
  let before: Shelved[] = [];
  const after = await keeping.changeDrafts((kept) => {
    before = kept;
    return withoutUnused(kept, inUse);
  });
  const wanted = new Set(picturesOf(after));
  const cache = await caches.open(`pnp pictures ${absolute(".")}`);
  for (const file of new Set(picturesOf(before))) {
    if (!wanted.has(file)) await cache.delete(absolute(file));
  }
}

async function workOffline(): Promise<void> {
  await navigator.serviceWorker.register("service.js", { updateViaCache: "none" });
  await navigator.serviceWorker.ready;
  if (firstController) return;
  say(tr("The scorer now works with no connection."));
  await navigator.storage.persist(); // or a phone that is short of space may delete the games
}

run();
