import { Crown, Dices, Minus, Plus, UserPlus, X } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { Refusal, request } from "../../../core/api";
import { useFetched } from "../../../core/fetched";
import { gameAddress } from "../../../core/game";
import { tr } from "../../../core/messages";
import { notify } from "../../../core/notices";
import { Button } from "../../../ui/Button";
import { ProblemList } from "../../../ui/ProblemList";
import type { Hold, Sample, Scored } from "../types";
import { HoldInput } from "./HoldInput";
import { withHeld } from "./holding";
import { Outcome, playerName } from "./Outcome";
import { useSample, useScore } from "./useSample";
import "./sample.css";

interface Props {
  hasRules: boolean;
  /** Whether a rule compares the players. */
  compares: boolean;
  hasTeams: boolean;
}

interface Holds {
  holds: Hold[];
  fewest: number;
  most: number;
  /** 0 unless the game is a match, whose rounds are added one by one. */
  mostRounds: number;
}

/** A sample hand, which the checker scores again whenever it or the game changes. */
export function SamplePanel({ hasRules, compares, hasTeams }: Props) {
  const [sample, change] = useSample();
  const players = sample?.players.length ?? 0;
  const rounds = sample?.rounds ?? 1;
  const { data, refusal } = useFetched<Holds>(hasRules ? "/sample/holds" : null, {
    players,
    rounds,
  });
  const scored = useScore(hasRules ? sample : null);

  const latest = useRef(sample);
  latest.current = sample;

  /** The players in `kept` keep what they have, and whatever they are given meanwhile. */
  function deal(count: number, kept?: Sample) {
    const before = latest.current;
    function take(dealt: Sample) {
      const now = latest.current;
      if (!now || now === before) return change(dealt);
      const addsPlayers = count > (before?.players.length ?? 0);
      deal(addsPlayers ? Math.max(count, now.players.length) : now.players.length, now);
    }
    request<Sample>(
      gameAddress("/sample/deal", { players: count }),
      kept ?? { table: {}, players: [], rounds },
    ).then(take, (error) => error instanceof Refusal && notify(error.message, "error"));
  }

  // A first hand and each new hold are dealt unasked, so that a new rule shows its score at once.
  useEffect(() => {
    if (!data) return;
    function isDealt(hold: Hold) {
      const held = (hold.isShared ? sample?.table : sample?.players[0])?.[hold.key];
      return held !== undefined && !(hold.shape === "map" && Array.isArray(held));
    }
    const forTeams = hasTeams ? Math.min(data.most, 4) : 1;
    if (!sample) deal(Math.max(data.fewest, compares ? 2 : 1, forTeams));
    else if (players < Math.min(forTeams, 3)) deal(forTeams, sample);
    else if (!data.holds.every(isDealt)) deal(players, sample);
  }, [data?.holds.map((hold) => hold.key).join(), hasTeams]);

  if (!hasRules || refusal || !data || !sample) {
    const waiting = refusal
      ? tr("Mend the game's errors, and the sample hand is scored again.")
      : "";
    return (
      <section class="sample-side" aria-label={tr("A sample hand")}>
        <p class="empty">
          {hasRules ? waiting : tr("Add a rule, and a sample hand is scored here.")}
        </p>
      </section>
    );
  }

  /** A team's holds lie before its first player. */
  const inputs = (seat: number | null, isFirst = true) => {
    const holding = seat === null ? sample.table : sample.players[seat];
    const holds = data.holds.filter(
      (hold) => hold.isShared === (seat === null) && (isFirst || !hold.isTeams),
    );
    return (
      <div class="holding">
        {holds.map((hold) => (
          <HoldInput
            key={hold.key}
            hold={hold}
            held={holding?.[hold.key]}
            drawing={scored?.maps[(seat ?? -1) + 1]?.[hold.key]}
            onChange={(held) => change(withHeld(sample, seat, hold.key, held))}
          />
        ))}
      </div>
    );
  };
  const without = (seat: number) => ({
    ...sample,
    players: sample.players.filter((_, at) => at !== seat),
  });
  const remover = (seat: number) =>
    players > 1 && (
      <Button
        icon={X}
        label={tr("Remove: {what}", { what: playerName(seat) })}
        onClick={() => change(without(seat))}
      />
    );
  const alone = sample.players.map((_, seat) => ({ name: "", seats: [seat] }));
  const sides = scored?.teams.length && scored.players.length === players ? scored.teams : alone;

  return (
    <section class="sample-side" aria-label={tr("A sample hand")}>
      <div class="row">
        <h2>{tr("A sample hand")}</h2>
        <span class="spacer" />
        <Button
          icon={UserPlus}
          disabled={players >= data.most}
          onClick={() => deal(players + 1, sample)}
        >
          {tr("Add a player")}
        </Button>
        <Button icon={Dices} onClick={() => deal(players)}>
          {tr("Deal at random")}
        </Button>
      </div>
      {compares && players === 1 && (
        <p class="rules-note">
          {tr("A rule compares the players. Add a player to see it at work.")}
        </p>
      )}
      {scored && scored.problems.length > 0 && <ProblemList problems={scored.problems} />}
      {scored && <Outcome scored={scored} />}
      {data.mostRounds > 0 && (
        <div class="row">
          <Button
            icon={Plus}
            disabled={rounds >= data.mostRounds || scored?.isOver}
            onClick={() => deal(players, { ...sample, rounds: rounds + 1 })}
          >
            {tr("Add a round")}
          </Button>
          <Button
            icon={Minus}
            disabled={rounds < 2}
            onClick={() => change({ ...sample, rounds: rounds - 1 })}
          >
            {tr("Remove the last round")}
          </Button>
        </div>
      )}
      {data.holds.some((hold) => hold.isShared) && <div class="seat">{inputs(null)}</div>}
      {sides.map(({ name, seats }) => {
        const [first = 0] = seats;
        const own = scored?.players[first];
        const wins = players > 1 && scored?.winners.includes(first);
        return (
          <div key={first} class="seat">
            <div class="row">
              <b>{name || playerName(first)}</b>
              {wins && <Crown class="wins" size={18} role="img" aria-label={tr("Winner")} />}
              {wins && <span class="soft">{scored?.tieBreak}</span>}
              <span class="spacer" />
              <output class="total">{own?.score ?? "–"}</output>
              {!name && remover(first)}
            </div>
            {seats.map((seat) => (
              <div key={seat} class={name && "mate"}>
                {name && (
                  <div class="row">
                    <b>{playerName(seat)}</b>
                    <span class="spacer" />
                    {remover(seat)}
                  </div>
                )}
                {inputs(seat, seat === first)}
              </div>
            ))}
            {own && <ScoreLines lines={own.lines} />}
          </div>
        );
      })}
    </section>
  );
}

function ScoreLines({ lines }: Pick<Scored["players"][number], "lines">) {
  return (
    <table class="score-lines">
      <tbody>
        {lines.map(({ label, reason, points }, at) => (
          <tr key={at}>
            <th scope="row">{label}</th>
            <td class="soft">{reason}</td>
            <td>{points}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
