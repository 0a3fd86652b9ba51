import { tr } from "../../../core/messages";
import type { Declared, Value } from "../types";
import { EntryList } from "./EntryList";
import { Setting } from "./Setting";
import { changeNow, drafts } from "./store";

interface Props {
  declared: Declared;
  isLocked: boolean;
}

/** A scoring that the designer has written. It shows no more than its rules until it has one. */
export function DeclaredScoring({ declared, isLocked }: Props) {
  const has = (list: string) =>
    Boolean(declared.lists[list]?.length) || drafts.value.some((draft) => draft.list === list);
  const steps = { section: "steps", adding: tr("Add a rule"), isLocked } as const;
  const holds = { section: "holds", adding: tr("Add something to hold"), isLocked } as const;
  const table = { section: "holds", adding: tr("Add something that all share"), isLocked } as const;
  const checks = { section: "checks", adding: tr("Add a check"), isLocked } as const;
  const invitation = tr(
    "How does your game score? Pick a rule from the menu, and pnp will add up every game for you.",
  );

  return (
    <>
      {declared.faults.map((fault) => (
        <p key={fault.message} class="fault">
          {fault.message}
        </p>
      ))}
      {declared.rounds && (
        <section>
          <h2>{tr("In each round")}</h2>
          <Setting
            label={tr("The most rounds")}
            value={declared.rounds}
            isLocked={isLocked}
            onSet={(value) => set(["rounds", "count"], declared.rounds, value)}
          />
          <EntryList list="rounds/steps" {...steps} />
          <EntryList list="rounds/holds" {...holds} />
          {has("rounds/table") && <EntryList list="rounds/table" {...table} />}
          {has("rounds/checks") && <EntryList list="rounds/checks" {...checks} />}
        </section>
      )}
      <section>
        <h2>{declared.rounds ? tr("At the end") : tr("What scores")}</h2>
        <EntryList list="steps" invitation={declared.rounds ? undefined : invitation} {...steps} />
        <Constants declared={declared} isLocked={isLocked} />
      </section>
      <section>
        <h2>{tr("What each player has at the end")}</h2>
        <EntryList list="holds" {...holds} />
        {has("table") && <h2>{tr("What all players share")}</h2>}
        <EntryList list="table" {...table} />
      </section>
      <section>
        <h2>{tr("Who wins")}</h2>
        <p class="sentence">
          <select
            class="blank"
            aria-label={tr("Who wins")}
            disabled={isLocked}
            value={declared.wins ?? "highest"}
            onChange={(event) => set(["wins"], declared.wins, event.currentTarget.value)}
          >
            <option value="highest">{tr("The highest score wins")}</option>
            <option value="lowest">{tr("The lowest score wins")}</option>
          </select>
          <span class="soft">
            {has("ties") ? tr("In a tie:") : tr("Tied players share the win.")}
          </span>
        </p>
        <EntryList list="ties" section="ties" adding={tr("Add a tie-break")} isLocked={isLocked} />
      </section>
      <section>
        <h2>{tr("What isn't allowed")}</h2>
        <EntryList list="checks" {...checks} />
      </section>
    </>
  );
}

function set(path: string[], was: Value, value: Value) {
  return changeNow(value === "" ? { action: "remove", path, was } : { action: "set", path, value });
}

function Constants({ declared, isLocked }: Props) {
  const setting = (section: string, key: string, label: string, was: Value) => (
    <Setting
      key={label}
      label={label}
      value={was}
      isLocked={isLocked}
      onSet={(value) => set([section, key], was, value)}
    />
  );
  return (
    <>
      {Object.entries(declared.numbers).map(([key, was]) => setting("numbers", key, key, was))}
      {Object.entries(declared.blanks).map(([key, was]) =>
        setting(
          "blanks",
          key,
          tr("A card with no {column} counts as", { column: declared.headings[key] ?? key }),
          was,
        ),
      )}
    </>
  );
}
