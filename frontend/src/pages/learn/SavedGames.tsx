import { useEffect, useState } from "preact/hooks";
import { request } from "../../core/api";
import { gameAddress } from "../../core/game";
import { tr } from "../../core/messages";
import { Report } from "./Report";
import { Results } from "./Results";
import { Scorer } from "./Scorer";

const POLL_MS = 2000;

interface SavedGame {
  number: number;
  date: string;
  draft: number;
  note: string;
  players: { name: string; score: number | null; won: boolean }[];
}

interface Saved {
  stamp: string;
  games: SavedGame[];
  page: string | null;
}

/** Follow the games as phones save them. */
function useSavedGames(): Saved | undefined {
  const [saved, setSaved] = useState<Saved>();
  const url = gameAddress("/saved-games", { seen: saved?.stamp });
  useEffect(() => {
    const stop = new AbortController();
    let timer = 0;
    async function ask() {
      const news = await request<Saved | null>(url, undefined, stop.signal).catch(() => null);
      if (news) setSaved(news);
      else if (!stop.signal.aborted) timer = setTimeout(ask, POLL_MS);
    }
    void ask();
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, [url]);
  return saved;
}

export function SavedGames() {
  const saved = useSavedGames();
  return (
    <>
      <div class="panel learn-side stack">
        <Scorer />
        <Results />
        <ul class="learn-games">
          {saved?.games.map((game) => (
            <GameLine key={game.number} game={game} />
          ))}
        </ul>
      </div>
      {saved?.page ? (
        <Report title={tr("Saved games")} page={saved.page} />
      ) : (
        <p class="empty">
          {saved &&
            tr("Score a game and save it. Win rates and each card's record then appear here.")}
        </p>
      )}
    </>
  );
}

function GameLine({ game }: { game: SavedGame }) {
  const draft = game.draft ? tr("Draft {number}", { number: game.draft }) : "";
  return (
    <li>
      <p class="soft">
        {[tr("No. {number}", { number: game.number }), game.date, draft, game.note]
          .filter(Boolean)
          .join(" · ")}
      </p>
      <p class="row">
        {game.players.map(({ name, score, won }, seat) => {
          const Tag = won ? "strong" : "span";
          return <Tag key={seat}>{`${name} ${score ?? "–"}`}</Tag>;
        })}
      </p>
    </li>
  );
}
