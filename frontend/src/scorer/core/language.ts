// The page's language: the one that was picked here, or else the phone's own.
import { signal } from "@preact/signals";
import { type Catalogue, setCatalogue } from "../../core/messages";
import { host } from "../host";
import type { Named } from "../types";
import { storage } from "./storage";

export const language = signal("en");
export const languages = signal<Named[]>([]);

export async function loadWords(picked?: string | null): Promise<void> {
  const wanted = [picked, storage.text("language"), ...navigator.languages].filter(Boolean);
  const { status, answer } = await host.ask("words", { wanted });
  if (status !== 200) throw new Error((answer as { error: string }).error);
  const words = answer as { lang: string; languages: Named[]; catalogue: Catalogue };
  if (picked) storage.setText("language", words.lang);
  setCatalogue(words.catalogue);
  document.documentElement.lang = words.lang;
  languages.value = words.languages;
  language.value = words.lang;
}
