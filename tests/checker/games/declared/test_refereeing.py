"""All that follows from a declared scoring: tableaux, winners, rulings, records and lint."""

import re
from pathlib import Path

import pytest

import pnp as api
from playtest.records.fingerprint import fingerprint
from rules.loading import load_game
from tests import pdfs
from tests.declared import CARDS, checked, codes, formula, scores, tableau, write

SUM = ['{sum: points, where: type != "person"}']


@pytest.fixture
def run(pnp):
    def check(game, *players, table="", options=("--json",)):
        Path("t.yaml").write_text(tableau(*players, table=table), encoding="utf-8")
        return pnp("check", "t.yaml", "--game", game, *options)

    return check


@pytest.mark.parametrize(
    "hand",
    [
        "[Otter, Otter, 'Dragon’s Café, East']",
        "[otter, OTTER, Dragon's Café, East]",
        "[2x Otter, dragons cafe east]",
        "[2 Otter, Dragons Cafe East (1)]",
        "[Otter x2, 'Dragon''s Cafe, East']",
        "[Ｏｔｔｅｒ ×２, dragons-cafe-east]",
        "{Otter: 2, Dragons Cafe East: 1}",
        "[Otter: 2, Dragons Cafe East]",
        "'Otter Otter, Dragon’s Café, East'",
    ],
)
def test_cards_are_named_as_people_type_them(hand):
    assert scores(write(SUM), f"hand: {hand}") == [11]


@pytest.mark.parametrize(
    ("players", "code", "standing"),
    [
        (["hand: [Oter]"], "unknown-card", "unread"),
        (["hnad: [Otter]"], "unknown-key", "unread"),
        (["hand: [5x Otter]", "hand: [5x Otter]"], "over-supply", "impossible"),
        (["crown: yes", "crown: true"], "over-supply", "impossible"),
        (["crown: maybe"], "bad-value", "unread"),
        (["hand: [999999x Otter]"], "over-limit", "unread"),
        (["hand: [Otter], claimed: 3"], "false-claim", "settled"),
    ],
)
def test_a_wrong_tableau(players, code, standing):
    report = checked(write(SUM), *players)
    assert (codes(report), report.standing) == ([code], standing)


def test_the_games_own_checks():
    checks = """checks:
  - {unless: count(hand) <= 2, say: "A hand holds two, not {count(hand)}."}
  - {if: "sum(players, coins) > 9", say: Too many coins., warning: true}"""
    report = checked(write(SUM, checks), "coins: 9", "hand: [3x Pine], coins: 1")
    assert [(p.severity, p.place.player, p.message.en) for p in report.problems] == [
        ("error", "Ben", "A hand holds two, not 3."),
        ("warning", "", "Too many coins."),
    ]


@pytest.mark.parametrize(
    ("more", "winners"),
    [
        ("", ["Aki", "Ben", "Chie"]),
        ("ties: coins", ["Ben", "Chie"]),
        ("ties: [coins, last-seat]", ["Chie"]),
        ("ties: [coins, first-seat]", ["Ben"]),
        ("ties: [{lowest: coins}]", ["Aki"]),
        ("wins: lowest", ["Dai"]),
    ],
)
def test_who_wins(run, more, winners):
    players = [*(f"hand: [Pine], coins: {n}" for n in (1, 2, 2)), "coins: 9"]
    said = run(write(SUM, more), *players).json
    assert (said["winners"], said["winner"]) == (winners, None if winners[1:] else winners[0])
    assert api.check("t.yaml", game="game").winners == tuple(winners)


def test_rulings_alone_and_together(run):
    rulings = """rulings:
  tied-majority: {readings: {split: They split it., none: Nobody scores.}}
  crown_counts: {readings: {"no": It doesn't., "yes": It does.}}"""
    game = write(
        ["{majority: coins, points: 6}", "{points: 2, if: crown and crown_counts='yes'}", *SUM],
        rulings,
    )
    said = run(game, "coins: 1, hand: [Pine]", "coins: 1", "crown: yes").json
    assert (said["winner"], said["sensitive"]) == ("Aki", [])
    both = {"tied-majority": "none", "crown-counts": "yes"}
    assert said["sensitive_together"] == [{"rulings": both, "winner": "Chie", "winners": ["Chie"]}]
    said = run(
        game,
        "coins: 1, hand: [Pine]",
        "coins: 1",
        "crown: yes",
        table="rulings: {tied-majority: none}",
    ).json
    assert said["sensitive"] == [{"ruling": "crown-counts", "reading": "yes", "winner": "Chie"}]


def test_a_card_that_is_scored_by_hand():
    game = write(
        ["{each: hand, points: card.scoring}"], cards=CARDS.replace("Wild.,", "Wild.,manual")
    )
    report = checked(game, "hand: [Fox]")
    assert (codes(report), report.standing) == (["free-text-effect"], "incomplete")
    assert scores(game, "hand: [Fox], adjustments: [{points: 3, note: fox}]") == [3]


def test_a_card_whose_points_are_in_its_text_is_not_taken_as_none(run):
    Path("c.csv").write_text("Name,Text,VP\nFarm,,2\nBarn,2 VP for each Farm.,\nRoad,Draw one.,\n")
    assert run("c.csv", "cards: [Farm, Road]").json["standing"] == "settled"
    said = run("c.csv", "cards: [Farm, Barn]")
    assert (said.json["standing"], said.codes) == ("incomplete", ["free-text-effect"])
    said = run("c.csv", "cards: [Farm, Barn], adjustments: [{points: 2, note: Barn}]").json
    assert (said["standing"], said["players"][0]["score"]) == ("settled", 4)


def test_a_points_column_needs_no_scoring(run, pnp):
    Path("c.csv").write_text("Name,Cost,VP\nFarm,5,2\nMill,3,-1\nRoad,1,\nIdol,2,?\n")
    assert run("c.csv", "cards: [Farm, Mill]").json["players"][0]["score"] == 1
    assert run("c.csv", "cards: [Road]").codes == ["blank-points"]
    assert (run("c.csv", "cards: [Idol]").code, run("c.csv", "cards: [Idol]").codes) == (
        1,
        ["formula"],
    )
    assert "cards:" in pnp("blank", "--game", "c.csv").out
    for header in ("Name,Cost,Value", "Name,Points,VP"):
        Path("c.csv").write_text(f"{header}\nFarm,5,2\n")
        assert run("c.csv", "cards: [Farm]").codes == ["no-rules"]


def test_a_blank_tableau_can_be_checked(pnp):
    game = write(SUM, "table: {sky: {one_of: [sun, rain]}}")
    blank = pnp("blank", "--game", game, "--players", "1").out.replace("- name:", "- name: A")
    assert all(f"{key}:" in blank for key in ("sky", "hand", "coins", "crown"))
    assert pnp("check", "-", "--game", game, stdin=blank).code == 0


def test_records_keep_shared_wins_halves_and_roles(run, pnp):
    holds = "{coins: {number: [0, 9]}, guild: {one_of: [red, blue, gray], label: Guild}}"
    game = write(["{majority: coins, points: [6, 3]}"], holds=holds)
    assert (
        run(
            game, "coins: 1, guild: red, claimed: 4.5", "coins: 1, guild: blue", options=["--save"]
        ).code
        == 0
    )
    assert run(game, "coins: 2, guild: red", "coins: 1", options=["--save"]).code == 0
    first = pnp("records", "list", "--json").json["records"][0]
    assert (first["winners"], [p["score"] for p in first["players"]]) == (
        ["Aki", "Ben"],
        [4.5, 4.5],
    )
    assert "Win rate by guild" in pnp("stats").out
    again = pnp("check", "-", "--game", game, "--json", stdin=pnp("records", "show", "1").out)
    assert (again.codes, again.json["players"][0]["claimed"]) == ([], 4.5)


def test_statistics_without_roles_and_for_one_player(run, pnp):
    game = write(SUM, "wins: lowest")
    for players in (["hand: [Pine]", "hand: [Maple]"], ["hand: [Pine]"]):
        assert run(game, *players, options=["--save"]).code == 0
    alone, two = pnp("stats", "--json").json["groups"]
    assert (two["roles"], two["margins"]["mean"], alone["margins"]) == ([], 3, None)
    assert re.findall(r"Win rate by (\w+)", pnp("stats").out) == ["seat", "person"]


def test_another_order_of_ordered_cards_is_another_game(run, pnp):
    game = write(SUM, holds="{hand: {decks: d, ordered: true}}")
    for hand in ("Pine, Otter", "Otter, Pine", "Otter, Pine"):
        run(game, f"hand: [{hand}]", options=["--save"])
    assert len(pnp("records", "list", "--json").json["records"]) == 2


def test_a_change_to_the_scoring_is_a_new_draft_and_its_wording_is_not():
    def mark(step='{count: hand, where: type="tree"}', cards=CARDS):
        return fingerprint(load_game(write([step, "{each: hand, points: scoring}"], cards=cards)))

    assert mark() == mark('{count: hand, where: type = "tree", label: Trees}')
    assert mark() == mark(cards=CARDS.replace("Maple,tree,red", "Birch,tree,blue"))
    changed = [
        mark('{count: hand, where: type="beast"}'),
        mark(cards=CARDS.replace("Maple,tree", "Maple,place")),
        mark(cards=CARDS.replace('"2 * count', '"3 * count')),
    ]
    assert len({mark(), *changed}) == 4


def test_a_variant_changes_a_number_on_the_card_and_in_the_score(run, pnp):
    game = write(
        ["{count: hand, points: rate}"],
        "numbers: {rate: 2}",
        top="variants: {rich: {scoring: {numbers: {rate: 5}}}}\nrulebook: r.md",
    )
    Path(game, "r.md").write_text("Each is worth {scoring.rate}.\n\n```scoring\n```\n")
    assert run(game, "hand: [Pine]", table="variant: rich").json["players"][0]["score"] == 5
    assert pnp("build", "--game", game, "--variant", "rich").code == 0
    rules = " ".join(pdfs.text(Path("pnp-out/game-rich-rules.pdf")).split())
    assert "Each is worth 5." in rules and "5 for each card in Hand." in rules


def test_a_long_pad_runs_on_and_keeps_text_as_text(pnp):
    steps = [f"{{points: coins + {n}, label: '<b>*Step* {n}</b>'}}" for n in range(45)]
    assert pnp("build", "--game", write(steps), "--json").codes == []
    text = pdfs.text(Path("pnp-out/game-scorepad.pdf"))
    assert (
        all(text.count(f"<b>*Step* {n}</b>") == 2 for n in range(45))
        and text.count("Score pad") > 2
    )


def test_lint_runs_the_examples(pnp):
    game = write(
        SUM, "examples: [a.yaml, b.yaml, c.yaml]\nrulings: {odd: {readings: {a: A, b: B}}}"
    )
    Path(game, "a.yaml").write_text(tableau("hand: [Pine], claimed: 2"))
    Path(game, "b.yaml").write_text(tableau("hand: [Pine]"))
    run = pnp("lint", "--game", game, "--json")
    assert (run.code, run.codes[:3], len(run.codes)) == (
        1,
        ["unused-ruling", "false-claim", "example-unclaimed"],
        4,
    )


@pytest.mark.parametrize(
    ("steps", "more", "holds", "said"),
    [
        (["{majorty: coins}"], "", None, "Did you mean 'majority'"),
        (["{sum: points, per: 2}"], "", None, "'per' doesn't go with 'sum'"),
        (["{majority: coins}"], "", None, "Give 'points'"),
        (["{majority: coins, points: 1, ties: splitt}"], "", None, "Did you mean 'split'"),
        (["{sum: coins}"], "", None, "'points: coins'"),
        (SUM, "", "{a: {decks: d}, b: {decks: d}}", "Give 'of'"),
        (SUM, "", "{hand: {decks: e}}", "Unknown deck 'e'"),
        (SUM, "", "{name: {decks: d}}", "Choose another name"),
        (
            [formula("count(hand, value > points)")],
            "numbers: {points: 3}",
            None,
            "it.points or me.points",
        ),
        (["points: 2\n    if: !crown"], "", None, "Write 'not'"),
        (["{points: 2, if: }"], "", None, "has no value"),
        (["{count: hand, points: 1,3,6}"], "", None, "a list in [ ]"),
        (["{majority: count(hand), by: color, points: 5}"], "", None, "count(group)"),
        (["{count: hand, points: count(hand)^2}"], "", None, "squares"),
        ([*SUM, "{wild: type='spirit', becomes: color}"], "", None, "Move it above"),
        (SUM, "blanks: {pionts: 0}", None, "Did you mean 'points'"),
    ],
)
def test_a_wrong_declaration_gives_one_error(pnp, steps, more, holds, said):
    run = pnp("lint", "--game", write(steps, more, **({"holds": holds} if holds else {})), "--json")
    (problem,) = run.json["problems"]
    assert run.code == 1 and said in problem["message"]


def test_settle_says_why_not(pnp):
    Path("t.yaml").write_text(tableau("coins: 1"))
    assert pnp("settle", "t.yaml", "--game", write(SUM), "--json").codes == ["no-settlement"]


def test_a_column_that_scores_is_printed_and_one_of_formulas_is_not(pnp):
    game = write(
        ["{sum: points}", "{each: hand, points: bonus}"],
        cards="title,value,points,bonus\nA,1,2,coins\n",
    )
    manifest = Path(game, "game.yaml")
    manifest.write_text(manifest.read_text().replace("['points', 'bonus']", "[]"))
    run = pnp("lint", "--game", game, "--json")
    roles = {column["heading"]: column["role"] for column in run.json["read"][0]["columns"]}
    assert (run.codes, roles["bonus"]) == ([], "formulas")
    assert {roles["value"], roles["points"]} == {"value", "stat"}
