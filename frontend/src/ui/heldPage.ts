import { signal } from "@preact/signals";

/** While a page holds this, as the grid does with the keyboard in it, no question takes its place. */
export const isPageHeld = signal(false);
