// Put calls to the worker one at a time, and store what each changes before it is answered.
import { signal } from "@preact/signals";
import { tr } from "../core/messages";
import type { Reply } from "../scorer/host";
import type { Keeping } from "./keeping";
import type { Answer, Question } from "./messages";
import type { Shelved, Site } from "./site";

/** scorer.html has it. */
declare function cannotRun(reason: "old"): void;

const refusal = (status: number, error: string): Reply => ({ status, answer: { error, code: "" } });

export class Python {
  readonly starting = signal(true);
  private worker: Worker | null = null;
  /** The stamp of what the worker has. */
  private seen: string | null = null;
  private queue: Promise<unknown> = Promise.resolve();

  /** `arrange` is given the drafts whenever they are read, and returns those to score by. */
  constructor(
    private readonly site: Site,
    private readonly keeping: Keeping,
    private readonly arrange: (drafts: Shelved[]) => Shelved[],
  ) {}

  /** It rejects if Python couldn't be fetched. The next call tries again. */
  ask(call: string, body: object): Promise<Reply> {
    const reply = this.queue.then(() => this.exchange(call, body));
    this.queue = reply.catch(() => {});
    return reply;
  }

  private async exchange(call: string, body: object): Promise<Reply> {
    for (;;) {
      const kept = await this.keeping.news(this.seen).catch(() => undefined);
      if (kept === undefined) return this.notKept();
      const news = kept ? { ...kept, drafts: this.arrange(kept.drafts) } : undefined;
      const answer = await this.put({ call, body, kept: news });
      if ("failure" in answer) return this.failed(answer);
      this.seen = kept?.stamp ?? this.seen;
      this.starting.value = false;
      if (!answer.database) return answer.reply;

      try {
        this.seen = await this.keeping.keepDatabase(this.seen, answer.database);
      } catch {
        return this.notKept();
      }
      if (this.seen !== null) return answer.reply;
      // Another tab came first, so the call is made again on what that one left.
    }
  }

  private put(question: Question): Promise<Answer> {
    if (!this.worker) {
      const [runtime, code] = [this.site.runtime, this.site.code].map(absolute) as [string, string];
      question.start = { runtime, code };
      this.worker = new Worker(this.site.worker, { type: "module" });
    }
    const { worker } = this;
    return new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = ({ message }) => resolve({ failure: "connection", detail: message });
      worker.postMessage(question);
    });
  }

  /** What the worker has done is undone, and a tap goes on waiting in the page. */
  private notKept(): Reply {
    this.seen = null;
    return refusal(507, tr("This phone can't store the game. Free some space, and try again."));
  }

  private failed({ failure, detail }: Extract<Answer, { failure: string }>): Reply {
    this.seen = null;
    // An exception leaves Python as it was. After anything else, a new one is started.
    if (failure !== "fault" || !detail.startsWith("PythonError")) {
      this.worker?.terminate();
      this.worker = null;
    }
    if (failure === "connection") throw new Error(detail);
    if (failure === "browser") cannotRun("old");
    console.error(detail);
    return refusal(500, tr("The scorer has failed. Your taps are kept. Please tell the designer."));
  }
}

export function absolute(address: string): string {
  return new URL(address, location.href).href;
}
