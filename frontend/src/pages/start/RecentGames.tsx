import { FolderX, Layers, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { address, request } from "../../core/api";
import { tr, trN } from "../../core/messages";
import { notify } from "../../core/notices";
import { Button } from "../../ui/Button";
import { whyNot } from "../../ui/goOnIn";

export interface Recent {
  key: string;
  title: string;
  path: string;
  /** In seconds since 1970. */
  opened: number;
  isGone: boolean;
  hasPicture: boolean;
}

const AT_FIRST = 7;

export function RecentGames({ games, onChanged }: { games: Recent[]; onChanged: () => void }) {
  const [showsAll, setShowsAll] = useState(false);
  if (!games.length) return null;
  const forget = (key: string) =>
    request(address(`/start/recent/${key}/forget`), {}).then(onChanged, (error) =>
      notify(whyNot(error), "error"),
    );
  return (
    <>
      <ul class="shelf">
        {games.slice(0, showsAll ? undefined : AT_FIRST).map((game) => (
          <li key={game.key} title={game.path}>
            {game.isGone ? <Gone game={game} /> : <Present game={game} />}
            <Button
              icon={X}
              label={tr("Take {name} off this list. Its files stay.", { name: game.title })}
              onClick={() => forget(game.key)}
            />
          </li>
        ))}
      </ul>
      {!showsAll && games.length > AT_FIRST && (
        <Button kind="quiet" onClick={() => setShowsAll(true)}>
          {trN("Show {count} more game", "Show {count} more games", games.length - AT_FIRST)}
        </Button>
      )}
    </>
  );
}

function Present({ game }: { game: Recent }) {
  const day = new Date(game.opened * 1000);
  return (
    <a class="pictured" href={`#/${game.key}/`}>
      <span class="cover">
        {game.hasPicture ? (
          <img src={address(`/start/recent/${game.key}.png`)} alt="" draggable={false} />
        ) : (
          <Layers size={32} aria-hidden="true" />
        )}
      </span>
      <strong>{game.title}</strong>
      <span class="soft">
        {day.toLocaleDateString(document.documentElement.lang, { dateStyle: "medium" })}
      </span>
    </a>
  );
}

function Gone({ game }: { game: Recent }) {
  return (
    <div class="pictured gone">
      <span class="cover">
        <FolderX size={32} aria-hidden="true" />
      </span>
      <strong>{game.title}</strong>
      <span class="soft">{tr("Moved or deleted")}</span>
    </div>
  );
}
