// Light or dark. It follows the system until the user chooses.

const STORAGE = "pnp-scheme";

export function restoreScheme(): void {
  document.documentElement.dataset.scheme = localStorage.getItem(STORAGE) ?? "";
}

export function toggleScheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const now = localStorage.getItem(STORAGE) ?? system;
  localStorage.setItem(STORAGE, now === "dark" ? "light" : "dark");
  restoreScheme();
}
