// The steps from a drop, a link or an example to a game.

import { signal } from "@preact/signals";
import { address, request } from "../../core/api";
import { tr } from "../../core/messages";
import { go } from "../../core/route";
import { announce, type Made, whyNot } from "../../ui/goOnIn";
import { batches, type Picked, type Takes, usable } from "./files";
import type { Answer, Question } from "./QuestionView";

interface Progress {
  token: string;
  tables?: string[];
  answers: Answer[];
}

type Asking = { tables: string[] } | { question: Question };

/** What is going on, while the user waits. */
export const busy = signal<string | null>(null);
export const failure = signal<string | null>(null);
/** What the server has asked about a drop. The last is on show, and the others are for Back. */
export const asked = signal<(Asking & { progress: Progress })[]>([]);
export const justMade = signal<Made | null>(null);

async function attempt(what: string, work: () => Promise<void>): Promise<void> {
  if (busy.value) return;
  [busy.value, failure.value] = [what, null];
  try {
    await work();
  } catch (error) {
    failure.value = whyNot(error);
  } finally {
    busy.value = null;
  }
}

function arrive(made: Made, page: string): void {
  asked.value = [];
  go(`#/${made.game}/${page}`);
  // On that page a notice would cover the themes, so it says these things itself.
  if (page === "setup") justMade.value = made;
  else announce(made);
}

async function proceed(progress: Progress): Promise<void> {
  const { token, ...said } = progress;
  busy.value = tr("Making your cards…");
  const next = await request<Asking | Made>(address(`/start/drops/${token}/game`), said);
  if ("game" in next) arrive(next, "setup");
  else asked.value = [...asked.value, { ...next, progress }];
}

async function begin(link?: string): Promise<Progress> {
  cancel();
  const { token } = await request<{ token: string }>(address("/start/drops"), { link });
  return { token, answers: [] };
}

function whyTooMuch(files: Picked[], takes: Takes): string | null {
  const large = files.find(({ file }) => file.size > takes.fileBytes);
  if (large) {
    const [name, most] = [large.file.name, takes.fileBytes / 2 ** 20];
    return tr("{name} is too large. A file can have up to {most} MB.", { name, most });
  }
  return files.length > takes.files
    ? tr("That is too much to drop at once. Drop the spreadsheet and its pictures alone.")
    : null;
}

export function fromFiles(picked: Picked[], takes: Takes): Promise<void> {
  return attempt(tr("Making your cards…"), async () => {
    const files = usable(picked, takes.kinds);
    failure.value = whyTooMuch(files, takes);
    if (failure.value) return;
    const progress = await begin();
    let done = 0;
    for (const batch of batches(files)) {
      if (done) busy.value = tr("Copying {done} of {all} files…", { done, all: files.length });
      const form = new FormData();
      for (const { path, file } of batch) {
        form.append("path", path);
        form.append("file", file, "file");
      }
      await request(address(`/start/drops/${progress.token}/files`), form);
      done += batch.length;
    }
    await proceed(progress);
  });
}

export function fromLink(link: string): Promise<void> {
  const whole = /^[a-z]+:\/\//i.test(link) ? link : `https://${link}`;
  return attempt(tr("Fetching…"), async () => proceed(await begin(whole)));
}

export function fromScratch(name: string, example?: string): Promise<void> {
  return attempt(tr("Making your cards…"), async () => {
    const made = await request<Made>(address("/start/games"), { name, copy_of: example });
    arrive(made, example ? "" : "cards");
  });
}

export function reply(said: { tables: string[] } | Answer): void {
  const progress = asked.value.at(-1)?.progress;
  if (!progress) return;
  const more = "tables" in said ? said : { answers: [...progress.answers, said] };
  void attempt(tr("Making your cards…"), () => proceed({ ...progress, ...more }));
}

export function back(): void {
  failure.value = null;
  if (asked.value.length > 1) asked.value = asked.value.slice(0, -1);
  else cancel();
}

function cancel(): void {
  const token = asked.value[0]?.progress.token;
  asked.value = [];
  // If this fails, the server clears the files away another day.
  if (token) request(address(`/start/drops/${token}/discard`), {}).catch(() => {});
}
