import { tr, trN } from "../../core/messages";
import { news } from "../core/news";
import { address } from "../core/route";
import { host } from "../host";
import type { Offer } from "../types";
import { Frame } from "../ui/Frame";
import { Awaited, dateInWords, LinkRow, listed } from "../ui/parts";
import { useCall } from "../ui/useCall";

interface Unfinished {
  key: string;
  title: string;
  date: string;
  names: string[];
  record: number | null;
  entries: number;
  /** Its place among the same players' games of that day, if they have several. */
  ordinal: number | null;
}

function about({ date, record, entries, ordinal, title }: Unfinished): string {
  const parts = [
    title,
    record ? tr("Correcting game {number}", { number: record }) : dateInWords(date),
  ];
  if (ordinal) parts.push(tr("game {number} of that day", { number: ordinal }));
  if (!record) parts.push(trN("{count} entry", "{count} entries", entries));
  return parts.join(" · ");
}

export function HomePage() {
  const offers = useCall<{ games: Offer[] }>("games");
  const unfinished = useCall<{ games: Unfinished[] }>("unfinished", {}, news.value.stamp);
  const begun = unfinished.answer?.games ?? [];
  // The games that are begun come first, so the others wait for them, and move under no thumb.
  const isListed = unfinished.answer || unfinished.failure || host.starting.value;
  return (
    <Frame title={tr("Score a game")}>
      {host.Reminder && <host.Reminder />}
      {begun.length > 0 && (
        <section id="unfinished" class="links">
          <h2>{tr("Carry on")}</h2>
          {begun.map((game) => (
            <LinkRow
              key={game.key}
              href={`#/games/${game.key}`}
              title={listed(game.names)}
              about={about(game)}
            />
          ))}
        </section>
      )}
      {offers.answer && isListed ? (
        <section id="offers" class="links">
          <h2>{tr("New game")}</h2>
          {offers.answer.games.map(({ game, variant, title, about }) => (
            <LinkRow
              key={`${game} ${variant}`}
              href={address("new", { game, variant })}
              title={title}
              about={about}
            />
          ))}
        </section>
      ) : (
        <Awaited failure={offers.failure} />
      )}
      {host.starting.value && (
        <p id="looking" class="notice" role="status">
          {tr("Looking for unfinished games on this phone…")}
        </p>
      )}
      {host.links().map(({ address, label }) => (
        <a key={address} class="button" href={address}>
          {label}
        </a>
      ))}
    </Frame>
  );
}
