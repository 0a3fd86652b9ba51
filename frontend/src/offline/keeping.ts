// Keep the database of games and the drafts in IndexedDB, which every tab of the site shares.
import type { Shelved } from "./site";

export interface Kept {
  /** New after every change, by which a tab knows that another has made one. */
  stamp: string;
  database: Uint8Array | undefined;
  drafts: Shelved[];
}

interface Table {
  get<K extends keyof Kept>(key: K): Promise<Kept[K] | undefined>;
  put<K extends keyof Kept>(key: K, value: Kept[K]): void;
}

type Work<T> = (table: Table) => Promise<T>;

const TABLE = "kept";
/** Safari may never answer a request to open a database. */
const PATIENCE = 10_000;

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect(name: string): Promise<IDBDatabase> {
  const request = indexedDB.open(name, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
  const never = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE, new Error(name)));
  return Promise.race([resultOf(request), never]);
}

function stamped(table: Table): string {
  const stamp = crypto.getRandomValues(new Uint32Array(3)).join();
  table.put("stamp", stamp);
  return stamp;
}

export class Keeping {
  private connection: IDBDatabase | null = null;
  /** If the browser refuses to keep anything, this has it while the page is open. */
  private spare: Partial<Kept> | null = null;

  constructor(private readonly name: string) {}

  get isLasting(): boolean {
    return !this.spare;
  }

  /** The first change. If it can't be stored, nothing will be. */
  async open(change: (drafts: Shelved[]) => Shelved[]): Promise<Shelved[]> {
    try {
      return await this.changeDrafts(change);
    } catch {
      // A full phone can still read its games.
      const kept = await this.news(null).catch(() => null);
      this.spare = kept ?? {};
      return this.changeDrafts(change);
    }
  }

  changeDrafts(change: (drafts: Shelved[]) => Shelved[]): Promise<Shelved[]> {
    return this.transaction("readwrite", async (table) => {
      const before = (await table.get("drafts")) ?? [];
      const after = change(before);
      if (filesOf(after) !== filesOf(before)) {
        table.put("drafts", after);
        stamped(table);
      }
      return after;
    });
  }

  /** Return all that is kept, unless it is still as it was at the stamp `seen`. */
  news(seen: string | null): Promise<Kept | null> {
    return this.transaction("readonly", async (table) => {
      const stamp = (await table.get("stamp")) ?? "";
      if (stamp === seen) return null;
      const [database, drafts] = [await table.get("database"), await table.get("drafts")];
      return { stamp, database, drafts: drafts ?? [] };
    });
  }

  /** Return the new stamp, or null if another tab has made a change since `seen`. */
  keepDatabase(seen: string | null, database: Uint8Array): Promise<string | null> {
    return this.transaction("readwrite", async (table) => {
      if (((await table.get("stamp")) ?? "") !== seen) return null;
      table.put("database", database);
      return stamped(table);
    });
  }

  private async transaction<T>(mode: IDBTransactionMode, work: Work<T>): Promise<T> {
    const { spare } = this;
    if (spare) {
      return work({
        get: async (key) => spare[key],
        put: (key, value) => Object.assign(spare, { [key]: value }),
      });
    }
    try {
      return await this.attempt(mode, work);
    } catch {
      // A phone may drop the connection while the page is in the background.
      this.connection?.close();
      this.connection = null;
      return this.attempt(mode, work);
    }
  }

  private async attempt<T>(mode: IDBTransactionMode, work: Work<T>): Promise<T> {
    this.connection ??= await connect(this.name);
    const transaction = this.connection.transaction(TABLE, mode, { durability: "strict" });
    const done = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const store = transaction.objectStore(TABLE);
    const table: Table = {
      get: (key) => resultOf(store.get(key)),
      put: (key, value) => store.put(value, key),
    };
    const [result] = await Promise.all([work(table), done]);
    return result;
  }
}

export function filesOf(drafts: Shelved[]): string {
  return drafts.map(({ file }) => file).join();
}
