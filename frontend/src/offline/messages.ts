// What the page and its worker say to each other. The page waits for each answer.
import type { Reply } from "../scorer/host";
import type { Shelved } from "./site";

export interface Question {
  /** With the first: the addresses of Pyodide's folder and of pnp's code. */
  start?: { runtime: string; code: string };
  /** Whenever it has changed behind the worker's back. */
  kept?: { database: Uint8Array | undefined; drafts: Shelved[] };
  call: string;
  body: object;
}

export type Answer =
  | {
      reply: Reply;
      /** If the call changed it. */
      database?: Uint8Array;
    }
  | { failure: "connection" | "browser" | "fault"; detail: string };
