// Light or dark. It follows the system until the user chooses.

const STORAGE = "pnp-scheme";

/** It is blank for the system's. */
export function chosenScheme(): string {
  return localStorage.getItem(STORAGE) ?? "";
}

export function restoreScheme(): void {
  document.documentElement.dataset.scheme = chosenScheme();
}

export function chooseScheme(scheme: string): void {
  localStorage.setItem(STORAGE, scheme);
  restoreScheme();
}
