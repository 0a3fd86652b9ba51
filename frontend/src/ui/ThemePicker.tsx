import { useState } from "preact/hooks";
import { edit } from "../core/edits";
import { useFetched } from "../core/fetched";
import { game } from "../core/game";
import { tr } from "../core/messages";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { NeedsFolder } from "./NeedsFolder";
import { type Sample, Samples } from "./Samples";

interface Theme {
  id: string;
  name: string;
  about: string;
  /** Whether choosing it replaces a design that the user has changed. */
  replacesChanges: boolean;
}

interface Themes {
  themes: Theme[];
  chosen: string | null;
  /** The names of the decks that no theme changes. */
  ownDecks: string[];
  changesCards: boolean;
}

/** Each theme on the designer's own cards. Choosing one is an edit. */
export function ThemePicker({ onChosen }: { onChosen?: () => void }) {
  const { data } = useFetched<Themes>("/themes");
  const [asked, setAsked] = useState<Theme | null>(null);
  if (!data) return null;
  const isTable = game.value?.isTable;

  async function choose(theme: Theme) {
    setAsked(null);
    if (await edit("start.theme", { theme: theme.id })) onChosen?.();
  }

  function pick(theme: Theme) {
    if (isTable || theme.replacesChanges) setAsked(theme);
    else void choose(theme);
  }

  return (
    <div class="stack">
      <div class="themes">
        {data.themes.map((theme) => (
          <button
            key={theme.id}
            type="button"
            class="pictured"
            title={theme.about}
            aria-pressed={theme.id === data.chosen}
            disabled={game.value?.readOnly}
            onClick={() => pick(theme)}
          >
            {data.changesCards && <Themed theme={theme.id} />}
            {theme.name}
          </button>
        ))}
      </div>
      {data.ownDecks.length > 0 && (
        <p class="soft">
          {tr("{decks}: your own design stays. A theme also styles the box and the rulebook.", {
            decks: data.ownDecks.join(", "),
          })}
        </p>
      )}
      {asked && isTable && (
        <Dialog title={asked.name} onClose={() => setAsked(null)}>
          <NeedsFolder reason={tr("To keep a theme, this table needs a game of its own.")} />
        </Dialog>
      )}
      {asked && !isTable && (
        <Dialog
          title={tr("Replace your design?")}
          onClose={() => setAsked(null)}
          buttons={
            <>
              <Button onClick={() => setAsked(null)}>{tr("Keep my design")}</Button>
              <Button kind="primary" onClick={() => choose(asked)}>
                {tr("Use {name}", { name: asked.name })}
              </Button>
            </>
          }
        >
          <p>
            {tr(
              "You have changed the design of these cards. A theme starts it afresh. You can undo this, and a copy of yours is kept.",
            )}
          </p>
        </Dialog>
      )}
    </div>
  );
}

function Themed({ theme }: { theme: string }) {
  const { data } = useFetched<Sample[]>(`/themes/${theme}`);
  return <Samples samples={data ?? []} />;
}
