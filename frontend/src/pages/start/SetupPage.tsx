import { PenTool, Printer } from "lucide-preact";
import { edit } from "../../core/edits";
import { chosenDeck, game } from "../../core/game";
import { tr, trN } from "../../core/messages";
import { choose, gameKey, link } from "../../core/route";
import type { GameState } from "../../core/types";
import { Button } from "../../ui/Button";
import { ColumnParts } from "../../ui/ColumnParts";
import { Face } from "../../ui/Face";
import { LinkedSheets } from "../../ui/LinkedSheets";
import { ProblemList } from "../../ui/ProblemList";
import { ThemePicker } from "../../ui/ThemePicker";
import { useTyped } from "../../ui/useTyped";
import { MissingPictures } from "./MissingPictures";
import { justMade } from "./making";
import "./setup.css";

const SHOWN = 24;

/** The cards, beside what each column became and the themes. A dropped table arrives here. */
export function SetupPage() {
  const [state, deck] = [game.value, chosenDeck.value];
  if (!state) return null;
  const cards = state.cards.filter((card) => card.deck === deck?.id);
  return (
    <div class="setup">
      <div class="panel stack">
        {!state.isTable && !state.readOnly && <Name state={state} />}
        <JustMade />
        <LinkedSheets />
        <h2>{tr("What each column became")}</h2>
        <ColumnParts />
      </div>
      <div class="setup-cards">
        <div class="toolbar">
          <Decks state={state} />
          <span class="soft spacer">{trN("{count} card", "{count} cards", deck?.count ?? 0)}</span>
          <div class="row">
            <a class="button plain" href={link("design")}>
              <PenTool size={16} aria-hidden="true" />
              {tr("Design your own")}
            </a>
            <a class="button primary" href={link("print")}>
              <Printer size={16} aria-hidden="true" />
              {tr("Print these")}
            </a>
          </div>
        </div>
        {!state.readOnly && <MissingPictures />}
        <div class="setup-table">
          {!cards.length && <ProblemList problems={state.problems} />}
          <div class="setup-grid">
            {cards.slice(0, SHOWN).map((card) => (
              <a key={card.id} href={link("cards", { card: card.id, deck: card.deck })}>
                <Face card={card} />
                {card.count > 1 && <span class="sample-count">{`×${card.count}`}</span>}
              </a>
            ))}
          </div>
          {cards.length > SHOWN && <a href={link("gallery")}>{tr("See all the cards")}</a>}
        </div>
        <section class="setup-themes" aria-label={tr("Themes")}>
          <ThemePicker />
        </section>
      </div>
    </div>
  );
}

function JustMade() {
  const made = justMade.value;
  if (made?.game !== gameKey.value) return null;
  const saved = tr("Your game is saved in {folder}", { folder: made.folder });
  return (
    <div class="just-made soft">
      {[saved, ...made.notices].map((notice) => (
        <p key={notice}>{notice}</p>
      ))}
    </div>
  );
}

function Decks({ state }: { state: GameState }) {
  if (state.decks.length < 2) return null;
  return (
    <>
      {state.decks.map(({ id, name }) => (
        <Button
          key={id}
          kind="quiet"
          pressed={id === chosenDeck.value?.id}
          onClick={() => choose({ deck: id, card: null })}
        >
          {name}
        </Button>
      ))}
    </>
  );
}

function Name({ state }: { state: GameState }) {
  const box = useTyped(state.title, (text) => {
    const title = text.trim();
    return title && edit("start.name", { title, language: state.language });
  });
  if (state.variant) return null; // its title is not the game's own
  return (
    <label class="field">
      <span>{tr("Name of your game")}</span>
      <input maxLength={200} {...box} />
    </label>
  );
}
