// Keep what is typed into a form over a reload, until it is used or cleared.
import { useState } from "preact/hooks";
import { tabStorage } from "../core/storage";

export type Typed = Record<string, string>;

export function useDraft(name: string): [Typed, (changes: Typed) => void, () => void] {
  const [, redraw] = useState(0);
  const read = () => tabStorage.get<Typed>(`typed ${name}`) ?? {};

  function change(changes: Typed) {
    tabStorage.set(`typed ${name}`, { ...read(), ...changes });
    redraw((count) => count + 1);
  }
  function clear() {
    tabStorage.remove(`typed ${name}`);
    redraw((count) => count + 1);
  }
  return [read(), change, clear];
}

export function draftsUnder(start: string): string[] {
  return tabStorage.names(`typed ${start}`).map((name) => name.slice("typed ".length));
}

/** Remove a draft, and return what was typed in it. */
export function takeDraft(name: string): string {
  const typed = tabStorage.get<Typed>(`typed ${name}`) ?? {};
  tabStorage.remove(`typed ${name}`);
  return Object.values(typed).join(" · ");
}
