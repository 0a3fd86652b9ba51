// Requests to the editor's server.

import type { Problem } from "./types";

/** The server said no. Any other error of a request means that it couldn't be reached. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly body: { error?: string; problems?: Problem[]; conflict?: Conflict },
  ) {
    const said = body.problems?.map((problem) => `${problem.message} ${problem.fix}`.trim());
    super(said?.join("\n") ?? body.error ?? String(status));
  }
}

/** What one side of a conflict has done to a file. */
export interface Side {
  isDeleted: boolean;
  changes: { line: number; removed: string[]; added: string[] }[];
  /** How many further changes there are. */
  more: number;
}

export interface Conflict {
  files: string[];
  differences: { name: string; mine: Side; theirs: Side }[];
  /** Whether the two sides' changes lie apart, so that both can be kept. */
  canMerge: boolean;
}

export type Query = Record<string, string | number | null | undefined>;

export function address(path: string, query: Query = {}): string {
  const pairs = Object.entries(query).filter(([, value]) => value !== null && value !== undefined);
  const search = new URLSearchParams(pairs.map(([name, value]) => [name, String(value)]));
  return `/api${path}${pairs.length ? `?${search}` : ""}`;
}

/** Without a `body` it is a GET. An answer with no content gives null. */
export async function request<T>(url: string, body?: object, signal?: AbortSignal): Promise<T> {
  const isJson = body !== undefined && !(body instanceof FormData);
  const response = await fetch(url, {
    method: body ? "POST" : "GET",
    headers: { Accept: "application/json", ...(isJson && { "Content-Type": "application/json" }) },
    body: isJson ? JSON.stringify(body) : (body as FormData | undefined),
    signal,
  });
  if (!response.ok) {
    throw new Refusal(response.status, await response.json().catch(() => ({})));
  }
  return response.status === 204 ? (null as T) : response.json();
}
