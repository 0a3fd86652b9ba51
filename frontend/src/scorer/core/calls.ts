// Ask Python for something, in the page's language.
import { tr } from "../../core/messages";
import { host, type Reply } from "../host";
import { language } from "./language";
import { rest } from "./resting";
import { say } from "./said";

/** Python's answer was an error. Any other that a call throws means that there is no connection. */
export class Refused extends Error {
  readonly code: string;

  constructor({ answer }: Reply) {
    const { error, code } = answer as { error: string; code?: string };
    super(error);
    this.code = code ?? "";
  }
}

export function ask(name: string, body: object = {}): Promise<Reply> {
  return host.ask(name, { ...body, lang: language.peek() });
}

export async function call<T = unknown>(name: string, body: object = {}): Promise<T> {
  const reply = await ask(name, body);
  if (reply.status !== 200) throw new Refused(reply);
  return reply.answer as T;
}

export function wordsFor(error: unknown): string {
  if (error instanceof Refused) return error.message;
  return tr("That needs a connection. Try again when it is back.");
}

let isBusy = false;

/** Do what a button asks, once however often it is tapped meanwhile, and say if it fails. */
export async function act(work: () => Promise<unknown>): Promise<void> {
  if (isBusy) return;
  isBusy = true;
  document.body.classList.add("busy");
  try {
    await work();
  } catch (error) {
    say(wordsFor(error));
  } finally {
    isBusy = false;
    document.body.classList.remove("busy");
    rest();
  }
}
