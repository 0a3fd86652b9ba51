import { tr } from "../core/messages";
import { choose } from "../core/route";
import type { GameState } from "../core/types";

export function CardLanguage({ state }: { state: GameState }) {
  return (
    <select
      aria-label={tr("Language of the cards")}
      value={state.language}
      onChange={(event) => choose({ cards: event.currentTarget.value })}
    >
      {state.languages.map((id) => (
        <option key={id} value={id}>
          {tr("Cards in {language}", { language: nameOf(id) })}
        </option>
      ))}
    </select>
  );
}

function nameOf(language: string): string {
  try {
    const names = new Intl.DisplayNames(document.documentElement.lang, { type: "language" });
    return names.of(language) ?? language;
  } catch {
    return language; // the browser is stricter about tags than pnp is
  }
}
