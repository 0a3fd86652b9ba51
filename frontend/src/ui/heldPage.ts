// What a page asks of the shell around it.

import { signal } from "@preact/signals";
import type { Problem } from "../core/types";

/** While a page holds this, as the grid does with the keyboard in it, no question takes its place. */
export const isPageHeld = signal(false);

/** Tells the problems that the page marks where they are. A banner for those would only move it. */
export const isMarkedOnPage = signal<((problem: Problem) => boolean) | null>(null);
