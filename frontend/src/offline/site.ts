// What pnp/publishing/scorer.py tells the page. Each string but `id` is the name of a file.
import type { DraftOffer, Offer } from "../scorer/types";

export interface Site {
  id: string;
  /** It has a `Published`. */
  draft: string;
  runtime: string;
  code: string;
  worker: string;
  /** The answers that need no Python, by language. */
  words: Record<string, string>;
  offers: Record<string, Offer>;
  /** By "LANGUAGE PLAYERS". */
  forms: Record<string, string>;
}

export interface Published {
  id: string;
  /** The draft's number, or 0 if it was not kept as one. */
  number: number;
  /** By language, what it is called in a list of drafts. */
  offer: Record<string, DraftOffer>;
  /** By language, the file of each card. */
  pictures: Record<string, Record<string, string>>;
  /** The game, for rules/packed.py. */
  packed: string;
}

/** A draft on this phone. pnp/scorer/in_browser.py says what a shelf is. */
export interface Shelved extends Published {
  file: string;
  shelf: number;
}

export async function fetched(address: string): Promise<Response> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

/** Several sites may share an origin, so each names its storage after its folder. */
export function storageName(path: string, id: string): string {
  const folder = path.replace(/[^/]*$/, "");
  // itch.io puts each upload into a new folder, and a game's players must not lose their games by it.
  return `pnp ${folder.replace(/^\/html\/[\d-]+\//, () => `itch ${id}/`)}`;
}
