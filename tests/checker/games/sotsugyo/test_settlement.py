"""Test settling year ends. Every figure was worked out from the rules and the card's sentence."""

import re

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from checker.games.sotsugyo.settlement import settle
from checker.games.sotsugyo.tableau import Player, Tableau
from rules.loading import load_game
from rules.sotsugyo.box import Study, read_box
from tests import ROOT

CASE = ROOT / "tests/checker/cases/sotsugyo-year-2.yaml"
BOX = read_box(load_game("sotsugyo"))


@pytest.fixture
def year(pnp):
    """Settle a year end of Aki (math), Ben (science) and Chie (japanese).

    In blue their motivations are 1, 4 and 5.
    """

    def run(aki="", ben="", chie="", *options, top="", number=2):
        seats = zip(
            ("Aki", "Ben", "Chie"), ("math", "science", "japanese"), (aki, ben, chie), strict=True
        )
        rows = [
            f"  - {{name: {name}, subject: {subject}, {rest}}}" for name, subject, rest in seats
        ]
        text = "\n".join(["game: sotsugyo", f"year: {number}", top, "players:", *rows])
        return pnp("settle", "-", "--json", *options, stdin=text)

    return run


@pytest.fixture
def with_effects(edited):
    """Copy the game, giving each set named its effect as both rule and skill."""

    def copy(**effects):
        path = edited("sotsugyo") / "breaks.yaml"
        sets = yaml.safe_load(path.read_text(encoding="utf-8"))
        for item in sets:
            if effect := effects.get(item["set"].replace("-", "")):
                item["rule"] = yaml.safe_load(effect)
                item["skill"] = item["skill"] if "reversed" in effect else item["rule"]
        path.write_text(yaml.safe_dump(sets), encoding="utf-8")
        return "--game", path.parent

    return copy


def row(run, color="blue"):
    cells = (player["colors"][color] for player in run.json["players"])
    return " ".join(f"{c['total']}/{c['cutoff']}/{c['may_score']}" for c in cells)


def cell(run, seat=0, color="blue"):
    return run.json["players"][seat]["colors"][color]


def test_the_worked_case(pnp):
    run = pnp("settle", CASE, "--json")
    table = dict(re.findall(r"^# (\w+) +((?:\d/\d/\d +){4})", CASE.read_text(), re.MULTILINE))
    assert (run.code, run.json["problems"], len(table)) == (0, [], 5)
    for color, cells in table.items():
        assert row(run, color) == " ".join(cells.split())
    merits = {color: merit["player"] for color, merit in run.json["merits"].items()}
    assert merits == {"blue": "Aki", "red": None, "white": None, "yellow": "Dai", "green": None}
    assert (cell(run, 0, "green")["keep"], cell(run, 0, "green")["discard"]) == ([4], [1])
    assert cell(run, 3, "yellow")["turn"] == [1, 2]
    other = next(other for other in run.json["sensitive"] if other["ruling"] == "merit")
    assert other["changes"] == [{"player": "Chie", "color": "white", "may_score": 2, "may_keep": 0}]


def test_merit_passed_only(pnp):
    assert (
        row(pnp("settle", CASE, "--json", "--ruling", "merit=passed-only"), "white")
        == "6/7/0 0/7/0 6/6/2 0/7/0"
    )


def test_leftovers(year):
    cards = "upright: {blue: [1, 2, 4, 5]}"
    assert (cell(year(cards))["keep"], cell(year(cards))["discard"]) == ([], [5, 4])
    assert [other["ruling"] for other in year(cards).json["sensitive"]] == ["leftovers"]
    assert year(cards, number=3).json["sensitive"] == []
    kept = cell(year(cards, top="rulings: {leftovers: keep}"))
    assert (kept["turn"], kept["keep"], kept["discard"]) == ([1, 2], [5, 4], [])


@pytest.mark.parametrize(
    ("lang", "words"), [("en", "misses their cutoff"), ("ja", "足切りラインに届きません")]
)
def test_the_table_explains_the_merit(pnp, lang, words):
    assert words in pnp("settle", CASE, "--lang", lang).out


AKI = "upright: {blue: [1, 1, 3], red: [2], white: [4]}, scored: {blue: [5]}, markers: [blue]"  # 6 against 6
BEN = "upright: {blue: [2, 4]}"  # 6 against 7, and ahead of Aki in a tie


@pytest.mark.parametrize(
    ("effect", "as_rule", "as_akis_skill"),
    [
        ("{kind: keep-hand}", "6/6/1 6/7/0 0/7/0", "6/6/1 6/7/0 0/7/0"),
        ("{kind: cutoff, color: blue, change: 1}", "6/7/0 6/8/0 0/8/0", "6/7/0 6/7/0 0/7/0"),
        ("{kind: cutoff, change: -2}", "6/4/1 6/5/2 0/5/0", "6/4/1 6/7/0 0/7/0"),
        ("{kind: cutoff, color: red, change: -2}", "6/6/1 6/7/0 0/7/0", "6/6/1 6/7/0 0/7/0"),
        ("{kind: cutoff-fixed, color: blue, to: 5}", "6/5/1 6/5/2 0/5/0", "6/5/1 6/7/0 0/7/0"),
        ("{kind: marker-cutoff, change: -2}", "6/4/1 6/7/0 0/7/0", "6/4/1 6/7/0 0/7/0"),
        (
            "{kind: reluctant-cutoff, motivation: 4, change: -1}",
            "6/5/1 6/6/2 0/7/0",
            "6/5/1 6/7/0 0/7/0",
        ),
        ("{kind: number-bonus, value: 1, bonus: 1}", "8/6/2 6/7/0 0/7/0", "8/6/2 6/7/0 0/7/0"),
        ("{kind: number-bonus, value: 2, bonus: 1}", "6/6/1 7/7/2 0/7/0", "6/6/1 6/7/0 0/7/0"),
        ("{kind: scored-bonus, bonus: 1}", "7/6/2 6/7/0 0/7/0", "7/6/2 6/7/0 0/7/0"),
        ("{kind: many-cards, cards: 3, bonus: 1}", "7/6/2 6/7/0 0/7/0", "7/6/2 6/7/0 0/7/0"),
        ("{kind: many-cards, cards: 2, bonus: 1}", "7/6/1 7/7/2 0/7/0", "7/6/2 6/7/0 0/7/0"),
        ("{kind: pair-bonus, bonus: 2}", "8/6/2 6/7/0 0/7/0", "8/6/2 6/7/0 0/7/0"),
        ("{kind: variety, colors: 3, bonus: 1}", "7/6/2 6/7/0 0/7/0", "7/6/2 6/7/0 0/7/0"),
        ("{kind: variety, colors: 4, bonus: 1}", "6/6/1 6/7/0 0/7/0", "6/6/1 6/7/0 0/7/0"),
        ("{kind: high-total, total: 6}", "6/6/2 6/7/0 0/7/0", "6/6/2 6/7/0 0/7/0"),
        ("{kind: high-total, total: 7}", "6/6/1 6/7/0 0/7/0", "6/6/1 6/7/0 0/7/0"),
        ("{kind: merit-edge, bonus: 1}", "6/6/2 6/7/0 0/7/0", "6/6/2 6/7/0 0/7/0"),
    ],
)
def test_each_effect(year, with_effects, effect, as_rule, as_akis_skill):
    game = with_effects(red1=effect)
    assert row(year(AKI, BEN, "", *game, top="rules: [red-1]")) == as_rule
    assert row(year(AKI + ", skills: [red-1]", BEN, "", *game)) == as_akis_skill


def test_the_bonus_for_sideways_cards_counts_once(year, with_effects):
    game = with_effects(red1="{kind: scored-bonus, bonus: 2}")
    run = year("scored: {blue: [1, 2]}, upright: {blue: 3}", "", "", *game, top="rules: [red-1]")
    assert cell(run)["total"] == 3 + 2 + 2


def test_a_reversed_tie_is_named(year, with_effects):
    run = year(AKI, BEN, "", *with_effects(red1="{kind: merit-reversed}"), top="rules: [red-1]")
    assert row(run) == "6/6/2 6/7/0 0/7/0"
    assert "lower motivation, by Rule red-1 (Guitar Solo)" in run.json["merits"]["blue"]["reason"]


def test_keeping_more_cards_adds_up(year, with_effects):
    game = with_effects(red1="{kind: keep-upright, cards: 1}")
    run = year(
        "upright: {blue: [1, 1, 2, 2]}, skills: [red-1]", "", "", *game, top="rules: [red-1]"
    )
    assert (cell(run)["keep"], cell(run)["discard"]) == ([2, 2, 1], [1])


def test_effects_apply_in_colour_order_and_are_named(year, with_effects):
    lower, fixed = "{kind: cutoff, change: -1}", "{kind: cutoff-fixed, color: blue, to: 9}"
    top = "rules: [green-1, blue-1]"
    assert cell(year("", "", "", *with_effects(blue1=lower, green1=fixed), top=top))["cutoff"] == 9
    later = cell(year("", "", "", *with_effects(blue1=fixed, green1=lower), top=top))
    assert later["cutoff"] == 8
    assert later["lines"][1:] == [
        "Rule blue-1 (Meteor Shower): cutoff +2",
        "Rule green-1 (Fickle Weather): cutoff -1",
    ]


def test_a_free_text_rule_takes_an_adjustment(year, with_effects):
    game, top = with_effects(red1="Sing for a point."), "rules: [red-1]"
    run = year(BEN, "", "", *game, top=top)
    assert (run.code, run.codes, run.json["standing"]) == (0, ["free-text-effect"], "incomplete")
    run = year(BEN + ", adjustments: [{color: blue, total: 1, note: sang}]", "", "", *game, top=top)
    assert (row(run), run.json["standing"]) == ("7/7/2 0/7/0 0/7/0", "settled")
    assert "Adjustment (sang): total +1" in cell(run)["lines"]


def test_a_skill_without_its_rule_is_pointed_out(year):
    assert "'rules' lists none" in year("skills: [red-1]").json["notes"][0]


@pytest.mark.parametrize(
    ("code", "severity", "number", "aki", "ben", "top"),
    [
        ("duplicate-rule", "error", 1, "", "", "rules: [blue-1, blue-2]"),
        ("duplicate-marker", "error", 1, "markers: [red, red]", "", ""),
        (
            "over-supply",
            "error",
            2,
            "upright: {red: [5, 5]}, scored: {red: 5}",
            "upright: {red: 5}",
            "",
        ),
        ("promotion-too-early", "warning", 1, "upright: {red: [5, 5]}", "upright: {red: 5}", ""),
        ("too-many-merits", "warning", 2, "scored: {red: [1, 2]}", "scored: {red: [1, 2]}", ""),
        (
            "too-many-cards",
            "warning",
            1,
            "upright: {red: [1, 2, 3, 4, 5], blue: [1, 2, 3, 4]}, skills: [red-1, red-2]",
            "",
            "",
        ),
        ("too-many-markers", "warning", 1, "markers: [red, blue], skills: [red-1, red-2]", "", ""),
    ],
)
def test_legality(year, code, severity, number, aki, ben, top):
    run = year(aki, ben, top=top, number=number)
    (problem,) = run.json["problems"]
    assert (problem["code"], problem["severity"], run.code) == (code, severity, severity == "error")
    assert problem["cards"] or problem["players"]


def test_the_bounds_themselves_are_legal(year):
    aki = "upright: {red: [1, 2, 3, 4, 5], blue: [1, 2, 3]}, skills: [red-1, red-2], markers: [red]"
    assert year(aki, "upright: {red: 5}", number=1).codes == []
    assert year("scored: {red: [1, 2]}", "scored: {red: 1}").codes == []
    assert year("scored: {red: 1}", number=1).codes == ["too-many-scored", "too-many-merits"]


def test_final_bounds(sotsugyo):
    assert sotsugyo("scored: {red: [1, 1, 2, 2, 3, 3]}", "scored: {red: [4, 4, 4]}").codes == []
    assert sotsugyo("scored: {red: [1, 1, 2, 2, 3, 3, 4]}").codes == [
        "too-many-scored",
        "too-many-merits",
    ]
    skills = [f"skills: {[f'{color}-{n}' for color in BOX.colors]}" for n in (1, 2, 3)]
    assert (sotsugyo(*skills).codes, sotsugyo(*skills, "").codes) == (["too-many-skills"], [])


def test_settle_needs_a_year_end(pnp, year):
    assert year(number=4).codes == ["bad-value"]
    assert pnp("settle", CASE.with_name("sotsugyo-final-tie.yaml"), "--json").codes == [
        "missing-key"
    ]
    assert pnp("settle", CASE.with_name("rumble-seed-shared-first.yaml"), "--json").codes == [
        "no-settlement"
    ]


CARDS = st.lists(st.builds(Study, st.sampled_from(BOX.colors), st.integers(1, 5)), max_size=10).map(
    tuple
)
SETS = st.lists(st.sampled_from(list(BOX.skills)), max_size=4, unique=True).map(tuple)


@given(
    st.lists(st.tuples(CARDS, SETS, CARDS), min_size=3, max_size=3),
    SETS,
    st.randoms(use_true_random=False),
)
def test_order_changes_nothing_and_every_card_is_accounted_for(hands, rules, rng):
    def shuffled(items):
        return tuple(rng.sample(items, len(items)))

    players = tuple(Player(s, s, *hand) for s, hand in zip(BOX.subjects, hands, strict=False))
    mixed = tuple(Player(p.name, p.subject, *map(shuffled, p[2:5])) for p in players)
    settlement = settle(BOX, Tableau(players, BOX.game.rulings, 2, rules))
    assert settlement == settle(BOX, Tableau(mixed, BOX.game.rulings, 2, shuffled(rules)))
    for color, race in settlement.items():
        assert sum(verdict.merit for verdict in race.verdicts) <= 1
        for player, verdict in zip(players, race.verdicts, strict=True):
            held = sorted(card.value for card in player.upright if card.color == color)
            assert sorted(verdict.turn + verdict.keep + verdict.discard) == held
