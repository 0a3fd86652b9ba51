import json
import os
import re
import signal
import statistics
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from components.model.source import Source
from playtest.engine import play
from playtest.intervals import spread, t_value, wilson
from playtest.simulation.accumulator import Accumulator
from playtest.simulation.plan import SimulatedGame
from pnp.cli.commands.playtesting import simulate
from pnp.cli.commands.printing import lint
from tests.docs.refresh import DOCS

RUMBLE = ("simulate", "--game", "rumble-seed", "--players", 3, "--games", 24, "--seed", 7)
SOTSUGYO = ("simulate", "--game", "sotsugyo", "--players", 3, "--games", 24, "--seed", 7)
A, B = (0, "x", ""), (1, "x", "")


def by_hand(game, bots=lambda number: ["greedy"] * 3, variant=None):
    simulated = SimulatedGame(Source(game, variant=variant), {})
    made = {name: make() for name, make in simulated.engine.bots.items()}
    return [play(simulated.engine, [made[name] for name in bots(n)], f"7-{n}") for n in range(24)]


def near(value):
    return pytest.approx(value, abs=1e-6)


def test_the_figures_are_those_of_the_seeded_games(pnp):
    found, games = pnp(*RUMBLE, "--json").json, by_hand("rumble-seed")
    assert (found["games"], found["players"], found["seed"]) == (24, 3, 7)
    for seat, row in enumerate(found["seats"]):
        wins = sum(game.winner == seat for game in games)
        assert [row["win_rate"], row["low"], row["high"]] == near(list(wilson(wins, 24)))
        assert row["score"]["mean"] == near(statistics.fmean(g.scores[seat] for g in games))
    for row in found["roles"]:
        assert row["out_of"] == sum(row["id"] in game.roles for game in games)
        assert row["wins"] == sum(game.roles[game.winner] == row["id"] for game in games)
    for row in found["cards"]:
        assert row["held"]["rate"] == near(sum(row["id"] in sum(g.held, ()) for g in games) / 24)
        assert row["wins"] == sum(row["id"] in game.held[game.winner] for game in games)
    assert found["turns"]["mean"] == near(statistics.fmean(game.turns for game in games))
    assert found["tie_break"]["rate"] == near(sum(game.tie_break for game in games) / 24)


def test_sotsugyo_reports_lessons_break_rules_and_trials(pnp):
    found, games = pnp(*SOTSUGYO, "--json").json, by_hand("sotsugyo")
    shares = {row["id"]: row["share"]["rate"] for row in found["counts"] if "share" in row}
    group = sum(game.counts.get("lesson-group", 0) for game in games) / (24 * 27)
    assert shares == {"lesson-group": near(group), "lesson-private": near(1 - group)}
    assert len(found["break_rules"]) == len(found["cards"]) == 15
    for row in found["break_rules"]:
        under = [game for game in games if game.counts.get(f"rule-{row['id']}")]
        assert row["start_player"]["wins"] == sum(game.winner == 0 for game in under)
        assert row["score"]["mean"] == near(statistics.fmean(s for g in under for s in g.scores))
    assert [trial["out_of"] for trial in found["trials"]] == [6, 6]
    assert pnp(*SOTSUGYO, "--games", 1, "--trial-games", 0, "--json").json["trials"] == []


def test_tableaux_pass_the_checker_which_finds_the_same_rulings_sensitive(pnp):
    found = pnp(*RUMBLE, "--tableaux", "out", "--ruling", "mana-ties=dense", "--json").json
    checks = [pnp("check", path, "--json").json for path in sorted(Path("out").iterdir())]
    assert len(checks) == 24 and all(each["ok"] for each in checks)
    sensitive = [(s["ruling"], s["reading"]) for each in checks for s in each["sensitive"]]
    rates = {(row["ruling"], row["reading"]): row["rate"] for row in found["sensitive"]}
    assert ("mana-ties", "skip") in rates
    assert rates == {key: near(sensitive.count(key) / 24) for key in rates}


def test_bots_by_seat_and_a_challenger_in_each_seat_in_turn(pnp):
    seats = pnp(*RUMBLE, "--bot", "random,random,greedy", "--json").json["seats"]
    games = by_hand("rumble-seed", lambda n: ["random", "random", "greedy"])
    assert seats[2]["wins"] == sum(game.winner == 2 for game in games)
    found = pnp(*RUMBLE, "--challenger", "random", "--json").json["challenger"]
    games = by_hand(
        "rumble-seed", lambda n: ["random" if s == n % 3 else "greedy" for s in range(3)]
    )
    assert found["wins"] == sum(game.winner == n % 3 for n, game in enumerate(games))


def test_variants_and_drafts_are_compared_deal_by_deal(pnp, edited):
    draft = edited("rumble-seed")
    found = pnp(*RUMBLE, "--compare-variant", "equal-turns", "--compare-game", draft, "--json").json
    variant, same = found["comparisons"]
    assert variant["seats"] == pnp(*RUMBLE, "--variant", "equal-turns", "--json").json["seats"]
    assert {row["change"] for rows in same["changes"].values() for row in rows} == {0}
    pairs = zip(by_hand("rumble-seed"), by_hand("rumble-seed", variant="equal-turns"), strict=True)
    longer = [after.turns - before.turns for before, after in pairs]
    turns = next(row for row in variant["changes"]["overall"] if row["id"] == "turns")
    reach = t_value(23) * statistics.stdev(longer) / 24**0.5
    assert [turns["change"], turns["high"]] == near([sum(longer) / 24, sum(longer) / 24 + reach])


def test_one_core_or_two_print_the_same_bytes(pnp):
    assert pnp(*SOTSUGYO, "--jobs", 1, "--json").out == pnp(*SOTSUGYO, "--jobs", 2, "--json").out


def test_a_transcript_is_of_the_runs_own_game(pnp):
    pnp(*RUMBLE, "--tableaux", "out")
    told = pnp(*RUMBLE, "--transcript", 5, "--json").json
    assert told["tableau"] == json.loads(Path("out/rumble-seed-3p-7-00005.json").read_text())
    assert pnp(*RUMBLE, "--transcript").out == pnp(*RUMBLE, "--transcript", 0).out


@pytest.mark.parametrize("command", [RUMBLE, SOTSUGYO], ids=["rumble-seed", "sotsugyo"])
@pytest.mark.parametrize(("lang", "caution"), [("en", "association"), ("ja", "相関")])
def test_even_one_game_makes_a_report_and_a_self_contained_page(pnp, command, lang, caution):
    options = ("--games", 1, "--compare-variant", "none", "--html", "r.html", "--lang", lang)
    run, page = pnp(*command, *options), Path("r.html").read_text(encoding="utf-8")
    assert run.code == 0 and caution in run.out and caution in page and "<svg" in page
    assert not re.search(r"<script|src=|href=|url\(", page)
    assert not re.search(r"(?i)playtest|テストプレイ|\bnan\b|\{icon", run.out + page)


def test_a_free_text_effect_is_reported_as_not_simulated(pnp, edited):
    draft = edited("rumble-seed")
    cards = (draft / "treasures.yaml").read_text(encoding="utf-8")
    cards = re.sub(r"(?m)^  skill: .*", "  skill: {en: Sing., ja: 歌う。}", cards, count=1)
    (draft / "treasures.yaml").write_text(cards, encoding="utf-8")
    run = pnp(*RUMBLE, "--game", draft, "--games", 2, "--json")
    assert (run.code, run.codes) == (0, ["not-simulated"])
    assert "Warning:" in pnp(*RUMBLE, "--game", draft, "--games", 2).out


@pytest.mark.parametrize(
    ("options", "code"),
    [
        (("--players", 5), "player-count"),
        (("--players", 0), "player-count"),
        (("--games", 0), "out-of-range"),
        (("--jobs", 0), "out-of-range"),
        (("--bot", "gredy"), "unknown-bot"),
        (("--challenger", ""), "unknown-bot"),
        (("--bot", "greedy,random"), "bot-count"),
        (("--ruling", "merit=void"), "unknown-ruling"),
        (("--compare-variant", "nope"), "unknown-variant"),
        (("--compare-game", "sotsugyo"), "wrong-game"),
        (("--transcript", "--html", "r.html"), "option-clash"),
        (("--tableaux", "file/out"), "unwritable"),
        (("--html", "file/r.html"), "unwritable"),
    ],
)
def test_a_wrong_command_line_is_exit_2(pnp, options, code):
    Path("file").touch()
    run = pnp(*RUMBLE, *options, "--json")
    assert (run.code, run.codes) == (2, [code])


def test_a_game_without_rules_is_exit_1(pnp):
    run = pnp("simulate", "--game", DOCS.parent / "examples/cards.csv", "--json")
    assert (run.code, run.codes) == (1, ["no-rules"])


@pytest.mark.skipif(os.name != "posix", reason="signals a process group")
@pytest.mark.parametrize("stop", ["ctrl-c", "parent-killed"])
def test_stopping_leaves_no_traceback_and_no_worker(stop):
    arguments = [*map(str, RUMBLE), "--games", "100000000", "--tableaux", "out"]
    with subprocess.Popen(
        [sys.executable, "-c", "from pnp.cli import main; main()", *arguments],
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            while process.poll() is None and not any(Path().glob("out/*.json")):
                time.sleep(0.05)
            if stop == "ctrl-c":
                os.killpg(process.pid, signal.SIGINT)
            else:
                process.kill()
            _, err = process.communicate(timeout=30)  # the pipe closes with the last worker
        finally:
            process.kill()
    assert "Traceback" not in err
    assert stop != "ctrl-c" or (process.returncode, err) == (130, "Stopped before the end.\n")


def test_an_accumulators_spread_is_that_of_the_values():
    rng = Random(1)
    for size in range(1, 30):
        values, accumulator = [rng.randint(-3, 9) for _ in range(size)], Accumulator()
        accumulator.note({A: values})
        assert accumulator.spread(A) == pytest.approx(spread(values))


def test_intervals_cover_the_truth_when_seats_share_their_luck():
    rng, covered = Random(1), [0, 0, 0]
    for _ in range(200):
        accumulator = Accumulator()
        for _ in range(100):
            luck = rng.random()
            accumulator.add({A: (3 * (luck < 0.3), 3), B: (luck < 0.5, 1)}, [(A, B)])
        found = (accumulator.rate(A), accumulator.rate_change(A, B), accumulator.mean_change(A, B))
        for index, truth in enumerate((0.3, 0.2, 0.2)):
            covered[index] += not found[index].interval.side_of(truth)
    assert all(180 <= count <= 198 for count in covered)


def test_a_card_that_lost_its_only_two_games_does_not_stand_out():
    accumulator = Accumulator()
    for game in range(400):
        accumulator.add({A: (game % 4 == 3, 1), **({B: (0, 1)} if game < 2 else {})}, [(A, B)])
    assert not accumulator.rate_change(A, B).interval.side_of(0)


def test_every_option_and_key_is_documented(pnp):
    page = (DOCS / "simulating-reference.md").read_text(encoding="utf-8")
    own = {p.opts[0] for p in simulate.command.params} - {p.opts[0] for p in lint.command.params}
    assert own <= set(re.findall(r"(?m)^\| `(--[\w-]+)", page))
    assert all(f"`{key}`" in page for key in pnp(*RUMBLE, "--games", 1, "--json").json)
