"""Test the grotto's scoring and choosing a variant. Expected numbers come from the rules."""

from itertools import combinations

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from checker.check import check as check_document
from checker.games.rumble_seed import grotto_scoring
from checker.games.rumble_seed.explanation import explain
from checker.games.rumble_seed.tableau import Player, Tableau, to_data
from components.files.yaml_reader import Document
from components.model.source import Source
from rules.loading import load_game
from rules.rumble_seed.box import PileCard, read_box
from tests import ROOT

CASE = ROOT / "tests/checker/cases/rumble-seed-grotto.yaml"
BOX = read_box(load_game(Source("rumble-seed", variant="grotto")))
ELEMENTS = ("fire", "water", "wind", "earth")
MASTERS = """
- {id: master-crane, title: {en: Master Crane, ja: 鶴の老師}, effect: {kind: extra-move},
   bonus: {kind: flat, points: 4}}
- {id: master-tortoise, effect: {kind: skip-move}, bonus: {kind: per-different, points: 1}}
- {id: master-monkey, effect: {kind: skip-move}, bonus: {kind: per-number, value: 6, points: 2}}
- {id: master-deer, effect: {kind: match-mana}, bonus: {kind: per-element, points: 10}}
- {id: master-tiger, fee: 50, effect: {kind: dig, cards: 2}, bonus: {kind: flat, points: 5}}
"""


@pytest.fixture
def play(check, edited):
    """Check a grotto game of Aki (fire), Ben (water) and Chie (wind), with fixed masters."""

    def run(aki="", ben="", chie="", *, rulings="", masters=MASTERS, edits=()):
        folder = edited("rumble-seed", *edits)
        (folder / "masters.yaml").write_text(masters, encoding="utf-8")
        seats = zip(("Aki", "Ben", "Chie"), ELEMENTS, (aki, ben, chie), strict=False)
        rows = [f"  - {{name: {name}, disciple: {role}, {rest}}}" for name, role, rest in seats]
        head = ["variant: grotto", f"rulings: {{{rulings}}}", "players:"]
        return check("\n".join(head + rows), "--game", folder)

    return run


def scores(run):
    return [player["score"] for player in run.json["players"]]


def codes(run):
    return [code for code in run.codes if code != "too-few-workers"]


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_the_worked_case(pnp, lang):
    run = pnp("check", CASE, "--json", "--lang", lang)
    assert (run.code, scores(run), run.json["winner"]) == (0, [17, 0, 18], "Chie")
    assert run.json["sensitive"] == [{"ruling": "ones", "reading": "beast", "winner": "Aki"}]
    assert run.json["variant"] == "grotto"
    assert run.json["rulings"] == {"ones": "both", "master-ties": "share"}
    assert run.codes == ["too-few-workers"] * 3
    assert scores(pnp("check", CASE, "--json", "--ruling", "ones=beast")) == [17, 0, 0]


@pytest.mark.parametrize(
    ("hand", "both", "beast"),
    [
        ("ki: [2, 3, 5, 6, 6], mana: {fire: 1}", 16, 16),
        ("ki: [2, 3, 5, 6, 6], mana: {water: 1}", 5, 5),
        ("ki: [6, 6], mana: {water: 1}", 12, 12),
        ("ki: [1-water, 5, 6]", 6, 0),  # the 1 takes one of its own two places
        ("ki: [1-fire, 1-wind, 2, 3, 5, 6, 6], mana: {earth: 1}", 24, 2),
        ("mana: {fire: 5}, treasures: []", 0, 0),
        ("beasts: [2, 3, 5], seeds: {wind: 1}, adjustments: {points: -1, note: late}", 4, 4),
    ],
)
def test_shelter(play, hand, both, beast):
    assert scores(play(hand))[0] == both
    assert scores(play(hand, rulings="ones: beast"))[0] == beast


def test_shelter_follows_the_manifest(play):
    edits = [("game.yaml", "favoured_shelter: 4", "favoured_shelter: 3")]
    assert scores(play("ki: [2, 3, 5, 6], mana: {fire: 1}", edits=edits))[0] == 10


@pytest.mark.parametrize(
    ("counts", "share", "none"),
    [
        ((3, 2, 0), [4, 0, 0], [4, 0, 0]),
        ((2, 2, 1), [4, 4, 0], [0, 0, 0]),
        ((1, 1, 2), [0, 0, 4], [0, 0, 4]),
        ((0, 0, 0), [0, 0, 0], [0, 0, 0]),
    ],
)
def test_majorities(play, counts, share, none):
    hands = [f"workers: {{master-crane: {count}}}" for count in counts]
    assert scores(play(*hands)) == share
    assert scores(play(*hands, rulings="master-ties: none")) == none


def test_a_tie_goes_to_the_later_seat_and_the_ruling_behind_it_is_named(play):
    run = play("workers: crane2", "workers: 鶴2")
    assert (run.json["winner"], bool(run.json["tie_break"])) == ("Ben", True)
    assert run.json["sensitive"] == [{"ruling": "master-ties", "reading": "none", "winner": "Chie"}]


def test_bonuses_count_what_is_left_after_the_discards(play):
    # 2, 2, 5 and one 6 stay: 15, with 3 different numbers and 2 for the one 6.
    hand = "ki: [2, 2, 5, 6, 6], mana: {fire: 1}, workers: {tortoise: 3, monkey: 3}"
    assert scores(play(hand))[0] == 20


def test_the_1s_kept_are_those_that_add_an_element(play):
    hand = "ki: [1-earth, 1-earth, 1-fire, 1-water, 1-wind], mana: {earth: 1}, workers: {deer: 6}"
    assert scores(play(hand))[0] == 5 + 40
    assert scores(play(hand, rulings="ones: beast"))[0] == 2 + 30


def test_more_than_six_workers_is_an_error_and_fewer_a_warning(play):
    run = play("workers: {crane: 4, deer: 3}", "workers: {crane: 5}", "workers: {deer: 6}")
    found = [(p["code"], p["severity"], p["players"]) for p in run.json["problems"]]
    assert found == [
        ("too-many-workers", "error", ["Aki"]),
        ("too-few-workers", "warning", ["Ben"]),
    ]
    assert (run.code, run.json["standing"]) == (1, "impossible")


def test_the_supply_includes_the_add_on_cards(play):
    extra = [card for card in BOX.game.cards("add-on") if card.count]
    for card in extra:
        value, element = card.text("value").en, card.text("element").en
        most = card.count + {"": 5, "1": 2, "2": 10, "3": 8, "5": 8, "6": 6}[value]
        name = "-".join(filter(None, (value, element)))
        for count, expected in ((most, []), (most + 1, ["over-supply"])):
            hand = f"ki: [{', '.join([name] * count)}]" if value else f"mana: {{{name}: {count}}}"
            assert codes(play(hand)) == expected
    assert extra


def test_fees_must_be_missing_from_the_table(play):
    seeds = sum(count for piece, count in BOX.supply.items() if piece.element)
    masters = MASTERS.replace("fee: 50", f"fee: {seeds}")
    paid = "workers: {tiger: 1}"
    assert codes(play(paid, masters=masters)) == []
    assert codes(play(paid, rulings="ones: beast", masters=masters)) == ["fees-unpaid"]
    run = play(paid, "ki: [1-fire]", masters=masters)
    assert (run.code, codes(run)) == (0, ["fees-unpaid"])


def test_a_free_text_bonus_needs_an_adjustment_from_whoever_wins_it(play):
    masters = MASTERS.replace("{kind: flat, points: 4}", "Sing for points")
    run = play("workers: {crane: 2}", "workers: {crane: 1}", masters=masters)
    assert (run.json["standing"], codes(run)) == ("incomplete", ["free-text-effect"])
    run = play("workers: {crane: 2}, adjustments: {points: 3, note: sang}", masters=masters)
    assert (run.json["standing"], scores(run)[0]) == ("settled", 3)


@pytest.mark.parametrize(
    ("claim", "mistake"),
    [(25, "forget the discards"), (5, "masters' bonuses"), (15, "lowest beasts first")],
)
def test_a_false_claim_names_the_likely_mistake(play, claim, mistake):
    run = play(f"ki: [2, 3, 5, 5, 6], mana: {{wind: 1}}, workers: {{crane: 6}}, claimed: {claim}")
    assert scores(run)[0] == 9
    assert mistake in run.json["problems"][-1]["message"]


def test_pieces_of_another_variant_are_not_scored(play, rumble):
    for run in (play("treasures: [jade-gourd]"), rumble("workers: {master-crane: 6}")):
        assert (run.code, codes(run), scores(run)) == (1, ["wrong-variant"], [])
    assert rumble("workers: {}").codes == []
    assert codes(play("workers: {master-crab: 6}")) == ["unknown-card"]


def test_a_reading_from_another_variant_is_accepted_and_not_listed(play):
    run = play(rulings="mana-ties: dense")
    assert (run.code, list(run.json["rulings"])) == (0, ["ones", "master-ties"])


@pytest.mark.parametrize("variant", ["none", "equal-turns", "Starting mana"])
def test_the_option_outranks_the_tableau(pnp, variant):
    # Strengths 1, 0 and 1: Ben is third, and keeps only his 3.
    run = pnp("check", CASE, "--json", "--variant", variant)
    assert scores(run) == [23, 3, 18]
    assert list(run.json["rulings"]) == ["off-mana", "mana-ties"]


def test_an_unknown_variant_is_a_fault_of_whatever_names_it(pnp, check):
    run = check(CASE.read_text(encoding="utf-8").replace("variant: grotto", "variant: groto"))
    assert (run.code, run.codes) == (1, ["unknown-variant"])
    run = pnp("check", CASE, "--json", "--variant", "groto")
    assert (run.code, run.codes) == (2, ["unknown-variant"])


def test_a_saved_game_keeps_its_variant(pnp, check):
    assert pnp("check", CASE, "--save").code == 0
    assert scores(check(pnp("records", "show", "1").out)) == [17, 0, 18]


def test_the_other_commands_take_a_variant(pnp):
    chosen = ("--game", "rumble-seed", "--variant", "grotto")
    blank = yaml.safe_load(pnp("blank", *chosen).out)
    assert blank["variant"] == "grotto"
    assert list(blank["players"][0]) == ["name", "disciple", "ki", "mana", "workers", "claimed"]
    rulings = pnp("rulings", *chosen, "--json").json["rulings"]
    assert [ruling["id"] for ruling in rulings] == ["ones", "master-ties"]
    listed = pnp("list", *chosen, "--json").json
    assert [v["id"] for v in listed["variants"]] == ["equal-turns", "starting-mana", "grotto"]
    decks = {card["deck"] for card in listed["components"]}
    assert decks == {"ki", "mana", "disciple", "add-on", "master", "worker"}
    assert "starting-mana" in pnp("list").out


PIECES = [*(PileCard(1, e) for e in ELEMENTS), *map(PileCard, (2, 3, 5, 6))]
HANDS = st.tuples(
    st.lists(st.sampled_from(PIECES), max_size=8).map(tuple),
    st.dictionaries(st.sampled_from(ELEMENTS), st.integers(1, 2), max_size=2),
    st.dictionaries(st.sampled_from(list(BOX.masters)), st.integers(1, 2), max_size=3),
)


@given(st.lists(HANDS, min_size=3, max_size=4), st.sampled_from(["both", "beast"]))
def test_the_lines_add_up_and_no_other_legal_discard_scores_more(hands, ones):
    players = tuple(
        Player(element, element, ki, tuple(mana.items()), workers=tuple(workers.items()))
        for element, (ki, mana, workers) in zip(ELEMENTS, hands, strict=False)
    )
    tableau = Tableau(players, {**BOX.game.rulings, "ones": ones})
    tallies = grotto_scoring.score(BOX, tableau).tallies
    expected = [found.score for found in tallies]
    assert [player.score for player in explain(BOX, tableau).players] == expected
    report = check_document(Document("", to_data(BOX, tableau)), BOX.game)
    assert [player.score for player in report.players] == expected
    for player, found, won in zip(
        players, tallies, grotto_scoring.majorities(BOX, tableau), strict=True
    ):
        lowest = sorted(piece.value for piece in player.ki)[: found.shelter.total]
        choices = (
            grotto_scoring.tally(BOX, player._replace(ki=kept), found.shelter, won).score
            for kept in combinations(player.ki, len(lowest))
            if sorted(piece.value for piece in kept) == lowest
        )
        assert found.score == max(choices)
