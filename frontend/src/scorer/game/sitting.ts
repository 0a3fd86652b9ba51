// One game's line to Python: it sends the taps in order, and otherwise asks for other phones' news.
import { batch, computed, signal } from "@preact/signals";
import { ask, call, Refused } from "../core/calls";
import { language } from "../core/language";
import * as outbox from "../core/outbox";
import { say } from "../core/said";
import { device, storage } from "../core/storage";
import { host } from "../host";
import type { Form, Start, State } from "../types";
import { stillPending, Table } from "./table";

export class Sitting {
  /** Python's last answer, with the description of the game that it is of. */
  private readonly known = signal<{ state: State; form: Form } | null>(null);
  readonly offline = signal(false);
  /** Why Python can't answer, though it is reached. */
  readonly trouble = signal<Refused | null>(null);
  /** How often the connection has come back. A picture that failed is then tried again. */
  readonly reconnections = signal(0);
  refusals = 0;
  /** The stage on show, or null while Python is to say which comes next. */
  stage: number | null = null;
  /** The seat that this phone is used for. */
  me: number | null = null;

  readonly table = computed(() => {
    const known = this.known.value;
    if (!known) return null;
    return new Table(known.form, known.state, stillPending(outbox.waiting(this.key), known.state));
  });

  private described = "";
  private isFresh = false;
  private running: Promise<void> | null = null;

  constructor(readonly key: string) {}

  /** Show what can be tapped before Python has started, from the game's description alone. */
  async open(): Promise<void> {
    this.isFresh = false;
    const start = outbox.unsentStart(this.key);
    const last = storage.get<{ key: string; state: State }>("last game");
    const guess = start ? beforeAnyTap(start) : last?.key === this.key && last.state;
    if (guess && !this.known.peek()) await this.adopt(guess).catch(() => {});
    await this.synchronise();
  }

  synchronise(): Promise<void> {
    this.running ??= this.run();
    return this.running;
  }

  private async run(): Promise<void> {
    try {
      await outbox.sendStart(this.key);
      do await this.exchange();
      while (outbox.nextToSend(this.key) || !this.isCurrent());
    } catch (error) {
      this.isFresh = false;
      this.offline.value = !(error instanceof Refused);
      this.trouble.value = error instanceof Refused ? error : null;
    }
    this.running = null;
  }

  private isCurrent(): boolean {
    const { state, form } = this.known.peek() ?? {};
    const isOfStage = this.stage === null || this.stage === state?.stage;
    return this.isFresh && isOfStage && form?.lang === language.peek();
  }

  private async exchange(): Promise<void> {
    const { key, stage, me } = this;
    const [entry, state] = [outbox.nextToSend(key), this.known.peek()?.state];
    const seen = state && this.isCurrent() ? [state.version, state.edition] : null;
    const reply = await (entry
      ? ask("tap", { key, tap: entry.tap, stage: stage ?? entry.tap.stage })
      : ask("state", { key, stage, seen, me, device: device() }));
    if (this.offline.peek()) this.reconnections.value = this.reconnections.peek() + 1;
    this.offline.value = false;

    // The tap leaves the queue only once the state that has it is on show.
    const answer = reply.answer as State;
    if (reply.status === 200 && answer.views) await this.adopt(answer);
    if (entry) outbox.settle(key, entry, reply);
    this.isFresh = reply.status === 200;
    if (entry && outbox.isRefusal(reply)) this.refusals += 1;
    else if (reply.status !== 200) throw new Refused(reply);
    this.trouble.value = null;
  }

  private async adopt(state: State): Promise<void> {
    const { game, variant, draft, edition, rounds } = state;
    const asked = { game, variant, draft, rounds, players: state.players.length };
    const wanted = JSON.stringify([asked, edition, language.peek()]);
    const known = wanted === this.described ? this.known.peek()?.form : undefined;
    const form = known ?? (await call<Form>("form", asked));
    this.described = wanted;
    if (!host.isShared)
      storage.set("last game", { key: this.key, state: { ...state, said: null } });
    batch(() => {
      this.known.value = { state: { ...state, stage: Math.min(state.stage, form.years) }, form };
      if (state.said) say(state.said);
    });
  }
}

function beforeAnyTap({ game, variant, draft, players, rulings, years }: Start): State {
  const readings = Object.entries(rulings).map(([id, reading]) => [`@ruling ${id}`, reading]);
  return {
    ...{ version: 0, edition: "", game, variant, draft, saved: null, correction: null },
    stage: years ? 1 : 0,
    players: players.map(([name, role], seat) => ({ seat, name, role, badge: "–" })),
    rounds: 0,
    teams: [],
    out: {},
    freeSeat: players.length,
    settings: Object.fromEntries(readings),
    ...{ views: {}, undoable: [], photographs: [], stored: [], said: null, problems: [] },
    ...{ readings: [], disagreements: [], questions: [], made: [], result: null, settlement: null },
  };
}

const sittings = new Map<string, Sitting>();

/** A game that was on show before is so again at once, even with no connection. */
export function sittingOf(key: string): Sitting {
  const sitting = sittings.get(key) ?? new Sitting(key);
  sittings.set(key, sitting);
  return sitting;
}

/** Drop what is known of a game that is over, which a correction would otherwise start from. */
export function forgetSitting(key: string): void {
  sittings.delete(key);
  storage.remove("last game");
}
