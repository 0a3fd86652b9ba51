import { useState } from "preact/hooks";
import { tr } from "../../core/messages";
import { act, call } from "../core/calls";
import { enqueueStart } from "../core/outbox";
import { address, go, numberIn } from "../core/route";
import { randomId } from "../core/storage";
import { host } from "../host";
import type { Draft, DraftOffer, Form, Start } from "../types";
import { Frame } from "../ui/Frame";
import { Partners } from "../ui/Partners";
import { Awaited, Button, Failure, Fold, LinkRow, Options, upperFirst } from "../ui/parts";
import { Rulings } from "../ui/Rulings";
import { useCall } from "../ui/useCall";
import { useDraft } from "../ui/useDraft";
import { playersFrom, whatIsWrong } from "./newPlayers";

export function NewGamePage({ query }: { query: URLSearchParams }) {
  const [game, variant] = [numberIn(query, "game") ?? 0, query.get("variant")];
  const draft: Draft | null = query.get("draft") === "today" ? "today" : numberIn(query, "draft");
  const { answer: form, failure, isCurrent } = useCall<Form>("form", { game, variant, draft });
  const setup = useCall<{ drafts: DraftOffer[]; names: string[] }>("setup", { game }).answer;
  const [typed, type, clear] = useDraft(`new ${game}`);
  const [wrong, setWrong] = useState("");
  // Just after another draft is chosen, the form is still the last one's, and must start no game.
  if (!form || !isCurrent) {
    return (
      <Frame title={tr("New game")} back="#/">
        <Awaited failure={failure} />
      </Frame>
    );
  }

  // The last game's names are offered until somebody types, however late they arrive.
  const offered = "name0" in typed ? [] : (setup?.names ?? []);
  const rows = Array.from({ length: Math.max(...form.counts) }, (_, seat): [string, string] => [
    typed[`name${seat}`] ?? offered[seat] ?? "",
    typed[`role${seat}`] ?? "",
  ]);
  const least = Math.min(...form.counts);
  const filled = rows.map((row) => row.some(Boolean)).lastIndexOf(true) + 1;
  const shown = rows.slice(0, Math.max(least, filled + 1, 2));

  function change(field: string, value: string) {
    const names = Object.fromEntries(rows.map(([name], seat) => [`name${seat}`, name]));
    type({ ...names, [field]: value });
    setWrong("");
  }

  const begin = (years: boolean) =>
    act(async () => {
      const players = playersFrom(rows, form);
      const mistake = whatIsWrong(players, form);
      if (mistake) return setWrong(mistake);
      const readings = form.rulings.map(({ id, usual }) => [id, typed[`ruling ${id}`] ?? usual]);
      const rulings = Object.fromEntries(readings);
      const start: Start = { key: randomId(6), game, variant, draft, players, rulings, years };
      // A site may have a new draft by the time that Python hears of this game.
      if (!host.isShared) start.draft = form.draft;
      if (host.starting.peek()) enqueueStart(start);
      else await call("start", start);
      clear();
      go(address(`games/${start.key}`, { host: 1 }), "replace");
    });

  const buttons = form.years ? (
    <>
      <Button onClick={() => begin(false)}>{tr("Final tally only")}</Button>
      <Button kind="primary" onClick={() => begin(true)}>
        {tr("Year by year")}
      </Button>
    </>
  ) : (
    <Button kind="primary" onClick={() => begin(false)}>
      {tr("Start the game")}
    </Button>
  );
  return (
    <Frame
      title={form.title}
      back="#/"
      buttons={
        <>
          <Failure failure={wrong} />
          {buttons}
        </>
      }
    >
      <p class="soft">{tr("Enter the players in turn order, the start player first.")}</p>
      <Partners form={form} names={playersFrom(rows, form).map(([name]) => name)} />
      <div class="panel">
        {shown.map(([name, role], seat) => (
          <div key={seat} class="row">
            <label>
              {seat < least
                ? tr("Player {seat}", { seat: seat + 1 })
                : tr("Player {seat} (if any)", { seat: seat + 1 })}
              <input
                name={`name${seat}`}
                maxLength={40}
                autocomplete="off"
                value={name}
                onInput={({ currentTarget }) => change(`name${seat}`, currentTarget.value)}
              />
            </label>
            {form.role && (
              <label>
                {form.role.label}
                <select
                  name={`role${seat}`}
                  value={role}
                  onChange={({ currentTarget }) => change(`role${seat}`, currentTarget.value)}
                >
                  <option value="">–</option>
                  <Options
                    options={form.role.items.map(({ key, caption }) => ({
                      id: key,
                      name: caption,
                    }))}
                  />
                </select>
              </label>
            )}
          </div>
        ))}
      </div>
      {form.role && !form.role.open && (
        <p class="soft">
          {tr("{label}: if it is secret, leave it blank. You are asked for it with the result.", {
            label: form.role.label,
          })}
        </p>
      )}
      <Rulings
        rulings={form.rulings}
        readingOf={({ id }) => typed[`ruling ${id}`]}
        onPick={({ id }, reading) => type({ [`ruling ${id}`]: reading })}
      />
      <Drafts form={form} drafts={host.drafts?.(game, form.lang) ?? setup?.drafts ?? []} />
    </Frame>
  );
}

function Drafts({ form, drafts }: { form: Form; drafts: DraftOffer[] }) {
  const current = drafts.find(({ draft }) => draft === form.draft);
  if (!current || (drafts.length < 2 && current.draft === "today")) return null;
  return (
    <Fold key={form.draft} title={tr("Played with {draft}", { draft: current.name })}>
      <div class="links">
        {drafts.map(({ draft, name, about }) => (
          <LinkRow
            key={draft}
            href={address("new", { game: form.game, variant: form.variant, draft })}
            title={upperFirst(name) + (draft === form.draft ? " ✓" : "")}
            about={about}
          />
        ))}
      </div>
    </Fold>
  );
}
