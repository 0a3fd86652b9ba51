// The browser's storage. Where that is blocked or full, things are kept while the page is open.
import { host } from "../host";

class Shelf {
  private readonly spare = new Map<string, string>();

  constructor(private readonly kind: "localStorage" | "sessionStorage") {}

  /** Return the names that begin with `start`. */
  names(start: string): string[] {
    const all = [...this.spare.keys(), ...(this.attempt(Object.keys) ?? [])];
    const own = all.filter((key) => key.startsWith(this.key(start)));
    return [...new Set(own)].map((key) => key.slice(this.key("").length));
  }

  text(name: string): string | null {
    const key = this.key(name);
    return this.spare.get(key) ?? this.attempt((store) => store.getItem(key)) ?? null;
  }

  setText(name: string, text: string): void {
    const key = this.key(name);
    this.spare.set(key, text);
    this.attempt((store) => {
      store.setItem(key, text);
      this.spare.delete(key);
    });
  }

  get<T>(name: string): T | null {
    try {
      return JSON.parse(this.text(name) ?? "null");
    } catch {
      return null;
    }
  }

  set(name: string, value: unknown): void {
    this.setText(name, JSON.stringify(value));
  }

  remove(name: string): void {
    this.spare.delete(this.key(name));
    this.attempt((store) => store.removeItem(this.key(name)));
  }

  private key(name: string): string {
    return `${host.storage} ${name}`;
  }

  private attempt<T>(work: (store: Storage) => T): T | undefined {
    try {
      return work(window[this.kind]);
    } catch {
      return undefined;
    }
  }
}

export const storage = new Shelf("localStorage");
export const tabStorage = new Shelf("sessionStorage");

export function randomId(bytes = 12): string {
  const random = [...crypto.getRandomValues(new Uint8Array(bytes))];
  return random.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The name by which this phone's taps are known to be its own. */
export function device(): string {
  const name = storage.text("device") ?? randomId();
  storage.setText("device", name);
  return name;
}

/** Safari has no `at` before 15.4. */
export function lastOf<T>(list: readonly T[]): T | undefined {
  return list[list.length - 1];
}
