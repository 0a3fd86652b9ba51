// The answers that were written when the site was published, so that they needn't wait for Python.
import type { Draft, Form } from "../scorer/types";
import { fetched, type Shelved, type Site } from "./site";

interface Asked {
  lang?: string;
  wanted?: string[];
  game?: number;
  draft?: Draft | null;
  players?: number;
  rounds?: number;
}

const read = async <T>(file: string): Promise<T> => (await fetched(file)).json();

/** Return undefined if only Python can answer. */
export async function readyAnswer(site: Site, current: Shelved, call: string, asked: Asked) {
  const { lang = "en", wanted = [], players = 0 } = asked;
  if (call === "words") {
    const tags = [...wanted.map((tag) => tag.toLowerCase().split(/[-_]/)[0]), "en"];
    const known = Object.keys(site.words);
    return read(site.words[tags.find((tag) => known.includes(tag ?? "")) ?? ""] ?? "");
  }
  if (call === "games") {
    return { games: [{ ...site.offers[lang], game: current.shelf }] };
  }
  const file = site.forms[`${lang} ${players}`];
  if (call !== "form" || !file || asked.rounds || !isOf(current, asked)) return undefined;
  return { ...(await read<Form>(file)), game: current.shelf };
}

function isOf({ shelf, number }: Shelved, { game, draft }: Asked): boolean {
  return game === shelf && (!draft || draft === (number || "today"));
}
