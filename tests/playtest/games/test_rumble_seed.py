"""Rumble Seed's steps and effects, from positions set up by hand with numbers pinned here."""

import shutil
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import chain
from random import Random

import pytest

from components.model.source import Source
from playtest.engine import IllegalActionError
from playtest.games.rumble_seed.actions import Craft, Move, Place, Take
from playtest.games.rumble_seed.bots.action_values import ActionValues
from playtest.games.rumble_seed.bots.greedy import Greedy
from playtest.games.rumble_seed.bots.look_ahead import sample
from playtest.games.rumble_seed.state import GameState
from playtest.games.rumble_seed.view import changed
from playtest.simulation.plan import Lineup, SimulatedGame
from rules.loading import load_game
from rules.rumble_seed import effects as fx
from rules.rumble_seed.box import read_box
from tests import ROOT

PILES = "6 5 2|5 3|6 6|5 fire|3 water|2 1-wind"
ONE_VP, NO_SKILL = fx.Flat(points=1), fx.Discount(mana=1)


@cache
def bundled(variant=None):
    return read_box(load_game(Source("rumble-seed", variant=variant)))


def cards(state, text):
    names = [str(kind) for kind in state.indexed.kinds]
    return [names.index(name) for name in text.split()]


def give(state, seat, text):
    hand = changed((0,) * len(state.indexed.kinds), cards(state, text), 1)
    state.seats[seat] = state.seats[seat]._replace(hand=hand)


def position(*skills, piles=PILES, hand="", bonus=ONE_VP, box=None):
    """Set up a game in which P1 favours fire and holds the skills.

    The face-up treasure `prize` costs a fire and a water.
    """
    if box is None:
        model = next(iter(bundled().treasures.values()))
        made = {f"t{i}": model._replace(skill=s, bonus=bonus) for i, s in enumerate(skills)}
        made["prize"] = model._replace(cost={"fire": 1, "water": 1})
        box = replace(bundled(), treasures={k: t._replace(id=k) for k, t in made.items()})
    state = GameState(box, 3, Random(0))
    for at, element in enumerate(("fire", "water", "wind")):
        state.seats[at] = state.seats[at]._replace(disciple=element)
    state.seats[0] = state.seats[0]._replace(treasures=tuple(f"t{i}" for i in range(len(skills))))
    state.piles = [cards(state, pile) for pile in piles.split("|")]
    state.shown, state.deck = ("prize",) if "prize" in box.treasures else (), []
    give(state, 0, hand)
    state.begin_turn()
    return state


def held(state, *actions):
    for action in actions:
        state.apply(action)
    hand = zip(state.indexed.kinds, state.seats[0].hand, strict=True)
    return " ".join(str(kind) for kind, count in hand for _ in range(count))


@pytest.mark.parametrize(
    ("skills", "pile", "plain", "skilled"),
    [
        ([fx.MatchNumbers(values=(2, 3))], 1, "3 5", "2 2 3"),
        (
            [fx.MatchNumbers(values=(2, 3)), fx.MatchNumbers(values=(1, 2))],
            1,
            "3 5",
            "1-wind 2 2 3",
        ),
        ([fx.MatchMana()], 3, "fire 5", "fire water"),
        ([fx.DeepTake(matched=2)], 0, "2 2", "2 2 5"),
        ([fx.DeepTake(matched=2)], 1, "3 5", "3 5"),
        ([fx.ManaDig(), fx.MatchMana()], 3, "fire 5", "fire water 5"),
        ([fx.ManaDig()], 0, "2 2", "2 2"),
        ([fx.Dig(cards=2)], 0, "2 2", "2 2 5 6"),
        ([fx.Dig(cards=1), fx.DeepTake(matched=2)], 0, "2 2", "2 2 5 6"),
    ],
)
def test_skills_change_what_is_taken(skills, pile, plain, skilled):
    turn = Move(5, 2), Take(pile)
    assert (held(position(), *turn), held(position(*skills), *turn)) == (plain, skilled)


@pytest.mark.parametrize(
    ("skill", "turn", "rule"),
    [
        (fx.SkipMove(), [Take(0)], "must move"),
        (fx.ExtraMove(), [Move(0, 1), Move(0, 1)], "no move left"),
    ],
)
def test_skills_change_the_move(skill, turn, rule):
    held(position(skill), *turn)
    with pytest.raises(IllegalActionError, match=rule):
        held(position(), *turn)


@pytest.mark.parametrize(
    ("skills", "hand", "ways"),
    [
        ([], "fire earth", []),
        ([], "fire 1-water", ["fire 1-water"]),
        ([fx.Discount(mana=1)], "fire earth", ["fire"]),
        ([fx.Discount(mana=1)] * 2, "fire", [""]),
        ([fx.AnyPayment()], "fire earth", ["earth fire"]),
    ],
)
def test_ways_to_pay(skills, hand, ways):
    state = position(*skills, hand=hand)
    held(state, Move(5, 2), Take(0))
    crafts = [action for action in state.legal_actions() if isinstance(action, Craft)]
    assert [list(craft.paid) for craft in crafts] == [cards(state, way) for way in ways]


@pytest.mark.parametrize(
    ("skill", "bonus", "points"),
    [
        (NO_SKILL, ONE_VP, 9 + 1),
        (fx.Strength(bonus=1), ONE_VP, 21 + 1),
        (fx.SecondElement(), ONE_VP, 21 + 1),
        (fx.Protect(value=6, cards=1), ONE_VP, 15 + 1),
        (NO_SKILL, fx.PerNumber(value=2, points=3), 9 + 6),
        (NO_SKILL, fx.PerDifferent(points=2), 9 + 4),
        (NO_SKILL, fx.PerElement(points=3), 9 + 3),
        (NO_SKILL, fx.PerTreasure(points=4), 9 + 4),
        (NO_SKILL, fx.FirstPlace(points=7, otherwise=2), 9 + 2),
    ],
)
def test_scoring_effects_reach_the_result(skill, bonus, points):
    state = position(skill, bonus=bonus, hand="earth earth 2 2 5 6 6")
    give(state, 1, "water water")
    assert state.result().scores[0] == points


@pytest.mark.parametrize(("variant", "turns"), [(None, 1), ("equal-turns", 3)])
def test_the_end_and_the_last_pile(variant, turns):
    state = position(piles="2|3 5||||", box=replace(bundled(variant), treasures={}))
    state.apply(Move(0, 1))
    while not state.over:
        assert state.legal_actions() == (Take(1),)
        state.apply(Take(1))
    assert state.turns == turns


def test_a_master_takes_a_fee_and_helps_for_one_turn():
    model = next(iter(bundled("grotto").masters.values()))
    dear = model._replace(id="dear", fee=1, effect=fx.Dig(cards=1))
    box = replace(bundled("grotto"), masters={"dear": dear, "free": model._replace(fee=0)})
    piles = "6 5 2|3|6|5|2 3"
    with pytest.raises(IllegalActionError, match="fee"):
        position(piles=piles, box=box).apply(Place("dear"))
    state = position(piles=piles, box=box, hand="1-wind")
    place = Place("dear", tuple(cards(state, "1-wind")))
    assert held(state, place, Move(4, 1), Take(0)) == "2 2 5"
    assert state.legal_actions() == [Place("free")]


def test_starting_mana_comes_out_of_the_piles():
    handicap = {"starting_mana": {3: [0, 2, 0]}, "starting_other_mana": {3: [1, 0, 0]}}
    box = replace(bundled(), settings=bundled().settings.model_copy(update=handicap))
    state = GameState(box, 3, Random(0))
    assert held(state) == box.elements[(box.elements.index(state.seats[0].disciple) + 1) % 4]
    assert state.seats[1].hand[cards(state, state.seats[1].disciple)[0]] == 2
    assert state.view().heights == (10, 10, 10, 9, 9, 9)


@pytest.mark.parametrize(
    ("players", "starts", "heights"),
    [
        (3, {("3", "6", "6")}, (15, 15, 14, 14, 14)),
        (4, {("", "5", "5", "6"), ("", "5", "6", "5")}, (15, 15, 14, 14, 14)),
    ],
)
def test_the_grottos_starting_beasts_come_out_of_its_75_cards(players, starts, heights):
    seen = set()
    for seed in range(20):
        state = GameState(bundled("grotto"), players, Random(seed))
        names = [str(kind) for kind in state.indexed.kinds]
        hands = [Counter(dict(zip(names, seat.hand, strict=True))) for seat in state.seats]
        seen.add(tuple(" ".join(hand.elements()) for hand in hands))
        assert state.view().heights == heights
        everything = sum(hands, Counter(names[card] for card in chain(*state.piles)))
        assert [everything[number] for number in "2356"] == [10 + 3, 8 + 2, 8 + 1, 6 + 1]
    assert seen == starts


def test_a_starting_1_has_any_element_and_seats_not_listed_get_nothing():
    settings = bundled("grotto").settings.model_copy(update={"starting_ki": {3: [1]}})
    state = GameState(replace(bundled("grotto"), settings=settings), 3, Random(0))
    assert held(state).startswith("1-")
    assert [sum(seat.hand) for seat in state.seats] == [1, 0, 0]


def test_a_released_copy_of_the_grotto_deals_every_card_into_the_dens(tmp_path):
    shutil.unpack_archive(ROOT / "tests/formats/v1/new/from-rumble-seed.zip", tmp_path)
    box = read_box(load_game(Source(tmp_path / "from-rumble-seed", variant="grotto")))
    assert GameState(box, 4, Random(0)).view().heights == (15,) * 5


@pytest.mark.parametrize("players", [3, 4])
def test_no_seat_of_the_grotto_is_far_ahead(players):
    """Without the beasts the first seat is 12 points or more ahead; 400 games show that much."""
    simulated, lineup = (
        SimulatedGame(Source("rumble-seed", variant="grotto"), {}),
        Lineup(("greedy",) * players, None),
    )
    wins = Counter(simulated.play(lineup, 1, number).winner for number in range(400))
    assert all(abs(wins[seat] / 400 - 1 / players) < 0.07 for seat in range(players))


def test_the_view_hides_covered_cards_and_the_treasure_deck():
    state = GameState(bundled(), 4, Random(0))
    before = state.view()
    first, second = state.piles[:2]
    first[:-1], second[:-1] = second[-2::-1], first[-2::-1]
    state.deck.reverse()
    assert state.view() == before


def test_the_view_recalls_only_the_cards_that_were_seen_being_covered():
    state, rng = GameState(bundled(), 4, Random(0)), Random(0)
    seen = [[False] * len(pile) for pile in state.piles]
    while not state.over:
        for flags, pile, covered in zip(seen, state.piles, state.view().covered, strict=True):
            del flags[len(pile) :]
            assert list(covered) == [c for c, known in zip(pile[:-1], flags, strict=False) if known]
        deal = sample(state.view(), rng)
        assert sorted(chain(*deal)) == sorted(chain(*state.piles))
        action = rng.choice(state.legal_actions())
        if isinstance(action, Move):
            seen[action.target][-1] = True
            seen[action.target].append(True)
        state.apply(action)


def test_action_values_average_the_best_take_over_the_card_that_a_move_uncovers():
    state = position(piles="6 2|3|2 5")
    state.left = changed((0,) * len(state.indexed.kinds), [*chain(*state.piles)], 1)
    worth = [kind.value for kind in state.indexed.kinds]
    moves = ActionValues(state.view(), state.powers, worth).moves()
    # The unseen cards are a 2 and a 6, worth 4 on average. The 5 goes on the 3, and both can be
    # taken, which beats an uncovered 6 alone, or the two 2s.
    assert moves[Move(2, 1)] == 5 + 3
    # The 2 goes on the 3. The 5 with the card under it beats whatever is uncovered.
    assert moves[Move(0, 1)] == 5 + 4


def test_greedy_has_no_favourite_among_equally_good_payments():
    state = position(fx.AnyPayment(), hand="earth earth water water wind wind")
    held(state, Move(5, 2), Take(0))
    view, actions, bot = state.view(), state.legal_actions(), Greedy(state.indexed.box)
    chosen = {bot(view, actions, Random(seed)) for seed in range(60)}
    assert chosen == {action for action in actions if isinstance(action, Craft)}


def test_the_treasures_ask_for_every_element_equally():
    asked = sum((Counter(treasure.cost) for treasure in bundled().treasures.values()), Counter())
    assert len({asked[element] for element in bundled().elements}) == 1
