"""Test properties that hold for every tableau."""

import json
from functools import cache

from hypothesis import given
from hypothesis import strategies as st

from checker.check import check
from checker.games.rumble_seed import scoring as rumble_scoring
from checker.games.rumble_seed import tableau as rumble
from checker.games.sotsugyo import scoring as sotsugyo_scoring
from checker.games.sotsugyo import tableau as sotsugyo
from checker.referees import referee_of
from components.files.yaml_reader import Document, parse_document
from rules.loading import load_game
from rules.rulesets import ruleset_of
from rules.tableau.nodes import Node

SCORERS = {"sotsugyo": sotsugyo_scoring.score, "rumble-seed": rumble_scoring.score}


@cache
def box_of(name):
    game = load_game(name)
    return ruleset_of(game).box


def deal(draw, cards, players):
    """Deal some of `cards` to each player, so that the box can always supply them."""
    seats = draw(st.lists(st.integers(0, players), min_size=len(cards), max_size=len(cards)))
    dealt = list(zip(cards, seats, strict=True))
    return [tuple(card for card, seat in dealt if seat == n) for n in range(players)]


@st.composite
def sotsugyo_games(draw):
    box, count = box_of("sotsugyo"), draw(st.integers(3, 4))
    subjects = draw(st.permutations(list(box.subjects)))
    cards = deal(draw, [c for c in box.supply(count).elements() if c.value], count)
    skills = deal(draw, list(box.skills), count)
    players = (sotsugyo.Player(f"P{n}", subjects[n], cards[n], skills[n]) for n in range(count))
    return box, sotsugyo.Tableau(tuple(players), box.game.rulings)


@st.composite
def rumble_games(draw):
    box, count = box_of("rumble-seed"), draw(st.integers(3, 4))
    disciples = draw(st.permutations(list(box.disciples)))
    treasures = deal(draw, list(box.treasures), count)
    players = []
    for n, hand in enumerate(deal(draw, list(box.supply.elements()), count)):
        ki = tuple(piece for piece in hand if piece.value)
        mana = tuple((element, hand.count((0, element))) for element in box.elements)
        players.append(rumble.Player(f"P{n}", disciples[n], ki, mana, treasures[n]))
    return box, rumble.Tableau(tuple(players), box.game.rulings)


games = sotsugyo_games() | rumble_games()


@given(games)
def test_a_dealt_game_is_accepted_and_its_lines_add_up(dealt):
    box, tableau = dealt
    text = json.dumps(referee_of(box.game)(box, tableau).to_data())
    report = check(parse_document(text, "dealt.json"), box.game)
    outcome = SCORERS[box.game.rules](box, tableau)
    assert (report.ok, report.standing) == (True, "settled")
    assert [p.score for p in report.players] == [tally.score for tally in outcome.tallies]
    assert report.result.winner == outcome.winner


@given(games)
def test_the_order_of_cards_changes_nothing(dealt):
    box, tableau = dealt
    turned = tuple(
        type(player)(*(part[::-1] if isinstance(part, tuple) else part for part in player))
        for player in tableau.players
    )
    referee = referee_of(box.game)
    reordered = tableau._replace(players=turned)
    assert referee(box, tableau).explain() == referee(box, reordered).explain()


_WORDS = "name subject disciple scored skills ki mana treasures claimed blue fire math 1 2 6"
words = st.sampled_from(_WORDS.split()) | st.text(max_size=3)
junk = st.recursive(
    st.none() | words, lambda x: st.lists(x, max_size=4) | st.dictionaries(words, x, max_size=4)
)


@given(st.sampled_from(list(SCORERS)), st.lists(junk, max_size=4))
def test_junk_gets_problems_and_never_a_traceback(name, players):
    box, document = box_of(name), Document("junk", {"players": players})
    root = Node(document, [], document.data)
    referee_of(box.game).read(box.game, root, {})
    report = check(document, box.game)
    assert set(root.problems) <= set(report.problems)
    assert not (root.problems and report.players)
