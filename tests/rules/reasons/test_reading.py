"""What a player reads beside each line, and on the score pad."""

import re

import pytest

from components import limits
from components.language import Text
from rules.declared.box import read_box
from rules.declared.pad import rules
from rules.formulas import working
from rules.formulas.words import english
from rules.loading import load_game
from tests.declared import checked, formula, write
from tests.docs.refresh import DOCS

AKI = "hand: [2x Otter, Heron, Pine], coins: 10, crown: yes"
BEN = "hand: [3x Pine, Maple], coins: 1"
SALAD = """id,title,count,text,scoring
v1,Lettuce,9,,
v2,Onion,9,,
g1,Most lettuce,9,,"10 if all(others, count(hand, id=""v1"") <= count(me.hand, id=""v1"")) else 0"
g2,Mix,9,"2 for each lettuce, −1 for each onion.","2 * count(hand, id=""v1"") - count(hand, id=""v2"")"
g3,Crowd,9,5 with four or more onions.,"5 if count(hand, id=""v2"") >= 4 else 0"
"""


def lines(game, *players, lang="en"):
    report = checked(game, *players)
    assert [problem.describe("en") for problem in report.problems] == []
    return [
        [(label.of(lang), points, reason.of(lang)) for label, points, reason in player.lines]
        for player in report.players
    ]


def test_a_card_gives_its_own_text_and_then_the_figures_by_name():
    game = write(["{each: hand, points: card.scoring}"], cards=SALAD)
    hands = "hand: [2x Lettuce, Onion, g1, g2, g3]", "hand: [4x Lettuce, g2]"
    assert lines(game, *hands) == [
        [
            ("Most lettuce", 0, "you have 2, and Ben has 4"),
            (
                "Mix",
                3,
                "“2 for each lettuce, −1 for each onion.” you have 2 Lettuce and 1 Onion: 2 × 2 − 1",
            ),
            ("Crowd", 0, "“5 with four or more onions.” you have 1 Onion"),
        ],
        [("Mix", 8, "“2 for each lettuce, −1 for each onion.” you have 4 Lettuce: 2 × 4")],
    ]
    assert lines(game, *hands, lang="ja")[0][0] == ("Most lettuce", 0, "自分は2、Benは4")


@pytest.mark.parametrize(
    "step",
    [
        "{sets: id, points: [1, 3]}",
        "{count: hand, by: id, points: squares}",
        "{count: hand, where: 'id = \"v1\"'}",
        "{each: 'groups(hand, id)', points: 1}",
        "{points: 'min(counts(hand, id))'}",
        "{points: 'different(hand, id)'}",
        '{majority: \'count(hand, id in ["v1", "v2"])\', points: 1}',
    ],
)
@pytest.mark.parametrize("lang", ["en", "ja"])
def test_a_player_never_sees_an_id(step, lang):
    game = write([step], cards=SALAD)
    (scored,) = lines(game, "hand: [2x Lettuce, Onion]", lang=lang)
    rule = rules(read_box(load_game(game)))[0]
    said = [text for label, _, reason in scored for text in (label, reason)]
    assert scored and not re.search(
        r"(?i)[vg]\d|\bid\b", " ".join([*said, *(t.of(lang) for t in rule)])
    )


@pytest.mark.parametrize(
    ("step", "aki", "ben"),
    [
        ("{points: coins}", "you have 10", "you have 1"),
        ("{points: 2, if: crown}", "you have it", None),
        ("{points: 2 if crown else 0}", "you have Crown", None),
        ("{points: 3 if crown else -1}", "you have Crown", "you have no Crown"),
        (
            "{count: coins, per: 3}",
            "you have 10, so 3 lots of 3, at 1 each",
            "you have 1; it takes 3 to score",
        ),
        (
            "{majority: coins, points: 3}",
            "1st: you have 10, and Ben has 1",
            "2nd: you have 1, and Aki has 10",
        ),
        ("{majority: coins, points: 3, if: crown}", "1st: you have 10", None),
        ("{points: 'min(coins, 5)'}", "you have 10 Coins; the limit is 5", "you have 1 Coin"),
        (
            "{count: hand, where: type='beast', points: {3: 4}}",
            "you have 3 (Otter ×2, Heron); the table gives 4 for 3",
            "you have none",
        ),
        (
            "{points: 5, if: 'all(hand, value < 4)'}",
            "you have no cards with value 4 or more",
            None,
        ),
        (
            # With two players, one is both neighbours, and doesn't have twice the cards.
            "{points: 'count(left.hand + right.hand, \"Pine\")', label: Guild}",
            "6 Pine in Ben's Hand and Ben's Hand",
            "2 Pine in Aki's Hand and Aki's Hand",
        ),
    ],
)
def test_a_step(step, aki, ben):
    found = [[reason for _, _, reason in own] for own in lines(write([step]), AKI, BEN)]
    assert found == [[aki], [ben] if ben else []]


REFERENCE = (DOCS / "scoring-reference.md").read_text(encoding="utf-8").partition("## Reasons")[2]


@pytest.mark.parametrize(("step", "reason"), re.findall(r"(?m)^\| `(\{.*)` \| (.*) \|$", REFERENCE))
def test_the_reference(step, reason):
    assert [said for _, _, said in lines(write([step]), AKI, BEN)[0]] == [reason]


def test_partners_read_the_same_lines_so_nobody_is_you():
    teams = "teams: {count: 2, steps: [{majority: coins, points: 5}]}"
    game = write(["{points: 2 * coins, label: Purse}"], teams)
    aki, _, chie, _ = lines(game, "coins: 4", "coins: 1", "coins: 2", "coins: 0")
    assert aki == chie
    assert [reason for _, _, reason in aki] == [
        "Aki has 4 Coins: 2 × 4",
        "Chie has 2 Coins: 2 × 2",
        "1st: your team has 6, and Ben and Dai have 1",
    ]


def test_a_map_of_words_has_spaces_and_no_cards():
    holds = "{isle: {map: square, terrain: [wood, lake]}}"
    game = write([formula('count(isle, terrain = "wood") * 2')], holds=holds)
    assert (
        lines(game, "isle: [[wood, lake], [wood, wood]]")[0][0][2]
        == "you have 3 wood spaces: 3 × 2"
    )


def test_a_list_is_named_when_a_player_has_several():
    holds = "{hand: {decks: d}, shelf: {decks: d}}"
    game = write([formula('count(shelf, type="tree") + count(hand, "Otter")')], holds=holds)
    (((_, _, reason),),) = lines(game, "hand: [Otter, Maple], shelf: [Pine]")
    assert reason == "you have 1 tree card (Pine) in Shelf and 1 Otter in Hand: 1 + 1"


def test_a_step_of_another_round_has_no_line_and_a_true_rule():
    step = "{majority: purse, points: 1, if: round = 2}"
    game = write([], f"rounds: {{count: 2, holds: {{purse: {{number: [0, 9]}}}}, steps: [{step}]}}")
    (scored,) = lines(game, "purse-1: 3, purse-2: 4")
    assert [label for label, _, _ in scored] == ["Round 2: Most Purse"]
    assert rules(read_box(load_game(game)))[0].text.en.startswith("If the round is 2: ")


@pytest.mark.parametrize(
    ("step", "rule"),
    [
        ("{points: 2, if: not crown}", "If you have no Crown: 2."),
        ("{count: coins, points: 2}", "2 for each Coin."),
        ("{points: -coins}", "-1 for each Coin."),
        (
            "{count: hand, where: type='beast' and value > 1}",
            "1 for each beast card with value over 1.",
        ),
        ("{each: 'pairs(hand, value)', points: 2}", "2 for each pair of one value in Hand."),
        ("{points: 'min(coins, 5)'}", "Coins, up to 5."),
        ("{points: 3 * (coins // 2)}", "3 × (Coins ÷ 2, rounded down)."),
        (
            "{points: 4, if: 'all(others, coins < me.coins)'}",
            "If for every other player, they have fewer Coins than you: 4.",
        ),
        (
            "{points: 4, if: 'not all(hand, color = \"red\")'}",
            "If you have at least 1 card whose color is not red: 4.",
        ),
    ],
)
def test_a_rule(step, rule):
    assert rules(read_box(load_game(write([step]))))[0].text.en == rule


def test_reasons_take_none_of_the_scorings_allowance(monkeypatch):
    game = write([formula("count(hand) + " * 20 + "coins")] * 5)
    monkeypatch.setattr(limits, "SCORING_WORK", 2_000)
    (scored,) = lines(game, AKI)
    assert [(points, bool(reason)) for _, points, reason in scored] == [(90, True)] * 5


def test_bots_tell_no_reasons(pnp, monkeypatch):
    def refuse(*arguments):
        raise AssertionError("a reason was told")

    steps = ["{each: hand, points: card.scoring}", "{majority: hand, points: 3}", "{count: hand}"]
    game = write(steps, "play: {hand: {by: draft, cards: 3}}", SALAD, "{hand: {decks: d}}")
    monkeypatch.setattr(working, "_told", refuse)
    assert pnp("simulate", "--game", game, "--games", "3", "--jobs", "1").code == 0


@pytest.mark.parametrize(
    ("label", "one"),
    [
        ("Coins", "Coin"),
        ("Goods left", "Good left"),
        ("Cookies", None),
        ("Bonus", None),
        ("Gold", None),
    ],
)
def test_a_label_is_made_singular_only_where_that_is_safe(label, one):
    found = english.singular(Text(label, "コイン"))
    assert (found and found.en) == one and (not found or found.ja == "コイン")
