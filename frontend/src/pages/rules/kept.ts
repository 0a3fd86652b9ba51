// What the page keeps in the browser for each game, so that a reload loses nothing.

export function recall<T>(what: string, game: string | null): T | null {
  try {
    return JSON.parse(localStorage.getItem(`pnp-${what}-${game}`) ?? "null");
  } catch {
    return null;
  }
}

export function keep(what: string, game: string | null, value: object | null): void {
  if (value) localStorage.setItem(`pnp-${what}-${game}`, JSON.stringify(value));
  else localStorage.removeItem(`pnp-${what}-${game}`);
}
