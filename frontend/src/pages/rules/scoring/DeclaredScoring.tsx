import { Undo2 } from "lucide-preact";
import { tr } from "../../../core/messages";
import { Button } from "../../../ui/Button";
import type { Declared, Section, Value } from "../types";
import { EntryList } from "./EntryList";
import { Setting } from "./Setting";
import { changeNow, drafts } from "./store";

interface Props {
  declared: Declared;
  isLocked: boolean;
}

const has = (declared: Declared, list: string) =>
  Boolean(declared.lists[list]?.length) || drafts.value.some((draft) => draft.list === list);

/** A scoring that the designer has written. It shows no more than its rules until it has one. */
export function DeclaredScoring(props: Props) {
  const { declared, isLocked } = props;
  const steps = { section: "steps", adding: tr("Add a rule"), isLocked } as const;
  const holds = { section: "holds", adding: tr("Add something to hold"), isLocked } as const;
  const table = { section: "holds", adding: tr("Add something that all share"), isLocked } as const;
  const checks = { section: "checks", adding: tr("Add a check"), isLocked } as const;
  const invitation = tr(
    "How does your game score? Pick a rule from the menu, and pnp will add up every game for you.",
  );
  const hasTeams = has(declared, "lineup") || declared.wins === "together";
  const isInviting = !declared.rounds && !declared.hasRules;

  return (
    <>
      {declared.faults.map((fault) => (
        <p key={fault.message} class="fault">
          {fault.message}
        </p>
      ))}
      {declared.rounds && (
        <section aria-label={tr("In each round")}>
          <h2>{tr("In each round")}</h2>
          <EntryList list="rounds/steps" {...steps} />
          <EntryList list="rounds/holds" {...holds} />
          <EntryList list="rounds/table" {...table} />
          <EntryList list="rounds/checks" {...checks} />
          {!hasTeams && (
            <EntryList
              list="round-lineup"
              section="lineup"
              adding={tr("Make new teams in each round")}
              isLocked={isLocked}
            />
          )}
        </section>
      )}
      {declared.rounds && (hasTeams || has(declared, "round-lineup")) && (
        <section aria-label={tr("For each team, in each round")}>
          <h2>{tr("For each team, in each round")}</h2>
          <OfTeams path="rounds/teams" {...props} />
        </section>
      )}
      <section>
        <h2>{declared.rounds ? tr("At the end") : tr("What scores")}</h2>
        <EntryList list="steps" invitation={isInviting ? invitation : undefined} {...steps} />
        <Constants {...props} />
      </section>
      <section>
        <h2>{tr("What each player has at the end")}</h2>
        <EntryList list="holds" {...holds} />
        {has(declared, "table") && <h2>{tr("What all players share")}</h2>}
        <EntryList list="table" {...table} />
      </section>
      <section aria-label={tr("Teams")}>
        <h2>{tr("Teams")}</h2>
        {declared.wins === "together" ? (
          <p class="soft">{tr("Everybody is in one team.")}</p>
        ) : (
          <EntryList
            list="lineup"
            section="lineup"
            adding={tr("Play in teams")}
            isLocked={isLocked}
          />
        )}
        {hasTeams && <OfTeams path="teams" {...props} />}
      </section>
      <Rounds {...props} />
      <WhoWins {...props} />
      <section>
        <h2>{tr("What isn't allowed")}</h2>
        <EntryList list="checks" {...checks} />
      </section>
    </>
  );
}

function OfTeams({ path, declared, isLocked }: Props & { path: string }) {
  const list = (key: string, section: Section, adding: string) => (
    <EntryList list={`${path}/${key}`} section={section} adding={adding} isLocked={isLocked} />
  );
  const ifAny = (key: string, section: Section, adding: string) =>
    has(declared, `${path}/${key}`) && list(key, section, adding);
  return (
    <>
      {list("steps", "steps", tr("Add a rule for each team"))}
      {list("holds", "holds", tr("Add something that a team holds"))}
      {ifAny("table", "holds", tr("Add something that all share"))}
      {ifAny("checks", "checks", tr("Add a check"))}
      {declared.wins !== "together" && (
        <div class="side-by-side">
          {list("wins_if", "wins_if", tr("Add a way for a team to win"))}
          {list("out_if", "out_if", tr("Add a way for a team to be out"))}
        </div>
      )}
    </>
  );
}

function Rounds({ declared, isLocked }: Props) {
  const { rounds } = declared;
  const list = (name: string, section: Section, adding: string) => (
    <EntryList list={name} section={section} adding={adding} isLocked={isLocked} />
  );
  return (
    <section aria-label={tr("Rounds")}>
      <h2>{tr("Rounds")}</h2>
      {list(
        "endings",
        "endings",
        rounds ? tr("Add a way for the match to end") : tr("Play in rounds"),
      )}
      {rounds && (
        <>
          {list("carry", "carry", tr("Carry a value from round to round"))}
          <div class="side-by-side">
            {list("rounds/wins_if", "wins_if", tr("Add a win after any round"))}
            {list("rounds/out_if", "out_if", tr("Put players out after a round"))}
          </div>
        </>
      )}
      {rounds && !isLocked && (
        <div>
          <Button
            kind="quiet"
            icon={Undo2}
            onClick={() => changeNow({ action: "remove", path: ["rounds"], was: rounds })}
          >
            {tr("Play only one round")}
          </Button>
        </div>
      )}
    </section>
  );
}

function WhoWins({ declared, isLocked }: Props) {
  const isTogether = declared.wins === "together";
  const hasTies = has(declared, "ties");
  const list = (section: Section, adding: string) => (
    <EntryList list={section} section={section} adding={adding} isLocked={isLocked} />
  );
  return (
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
          <option value="together" disabled={has(declared, "lineup")}>
            {tr("All win or lose together")}
          </option>
        </select>
        {!isTogether && (
          <span class="soft">{hasTies ? tr("In a tie:") : tr("Tied players share the win.")}</span>
        )}
      </p>
      <div class="side-by-side">
        {(hasTies || !isTogether) && list("ties", tr("Add a tie-break"))}
        {list("goal", tr("Add a goal"))}
        {list("grades", tr("Add a grade"))}
        {list("wins_if", tr("Add a way to win"))}
        {list("out_if", tr("Add a way to be out"))}
      </div>
    </section>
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
