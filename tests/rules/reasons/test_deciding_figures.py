"""A reason gives the figures that decided, and leaves the rule to the label or the card."""

import re
from random import Random

import pytest

from tests.declared import formula, write
from tests.rules.reasons.test_reading import AKI, lines

TERRAINS = ("wood", "lake", "hill", "hut")
LAND = f"{{land: {{map: square, board: 3x3, terrain: {list(TERRAINS)}}}}}"
HUTS = (
    "{each: land, points: 5,"
    " where: 'terrain = \"hut\" and different(neighbours(land, card), terrain) >= 2'}"
)
ISLANDS = "count: 'regions(empty_places(only(land, terrain = \"lake\")))', points: 5"
VALLEY = "land: wood lake wood / hut lake wood / wood lake lake"


def reasons(game, player, lang="en"):
    return [reason for _, _, reason in lines(game, player, lang=lang)[0]]


def beside(place):
    row, column = divmod(place, 3)
    return [n for n in range(9) if abs(n // 3 - row) + abs(n % 3 - column) == 1]


def island_sizes(land):
    dry, sizes = {n for n in range(9) if land[n] != "lake"}, []
    while dry:
        island = [dry.pop()]
        for place in island:
            reached = dry.intersection(beside(place))
            island += reached
            dry -= reached
        sizes.append(len(island))
    return sorted(sizes)


@pytest.mark.parametrize("seed", range(3))
def test_what_is_said_of_a_map_is_true(seed):
    random, game = Random(seed), write([HUTS, f"{{{ISLANDS}, label: Islands}}"], holds=LAND)
    for _ in range(15):
        land = random.choices(TERRAINS, [1, 3, 1, 2], k=9)
        typed = "land: " + " / ".join(" ".join(land[n : n + 3]) for n in (0, 3, 6))
        *huts, islands = reasons(game, typed)

        around = [{land[n] for n in beside(place)} for place in range(9) if land[place] == "hut"]
        said = [re.fullmatch(r"(\d) different terrains next to it \((.*)\)", hut) for hut in huts]
        assert {(int(hut[1]), frozenset(hut[2].split(", "))) for hut in said} == {
            (len(kinds), frozenset(kinds)) for kinds in around if len(kinds) >= 2
        }
        many, *sizes, _rate = map(int, re.findall(r"\d+", islands))
        assert (many, sorted(sizes)) == (len(sizes), island_sizes(land))
        assert not re.search("[a-z]+ [a-z]+ [a-z]+|[{}]", " ".join(reasons(game, typed, "ja")))


def test_regions_are_described_only_if_no_label_names_them():
    game = write([f"{{{ISLANDS}, label: Islands}}", f"{{{ISLANDS}}}"], holds=LAND)
    assert reasons(game, VALLEY) == [
        "2 groups, of 3 and 2 places, at 5 each",
        "2 connected groups of places not taken by lake spaces (3 and 2 places), at 5 each",
    ]


@pytest.mark.parametrize(
    ("step", "due"),
    [
        ("{points: 2 * coins, if: crown}", ["you have 10 Coins: 2 × 10"]),
        ("{points: 2, if: crown, label: King}", ["you have Crown"]),
        ("{each: hand, where: value > 2, points: 4}", ["its value is 3"]),
        ("{each: hand, where: type = 'tree', points: 4}", ["4 for each tree card"]),
    ],
)
def test_a_condition_is_the_reason_only_for_fixed_points(step, due):
    assert reasons(write([step]), AKI) == due


@pytest.mark.parametrize(
    ("scoring", "due"),
    [
        ("min(14, coins // 3)", "you have 10 Coins (3 lots of 3)"),
        ("min(2, coins // 3)", "you have 10 Coins (3 lots of 3); the limit is 2"),
        ("count(hand, value > 1 and value = size)", "you have 1 card that counts (Elm)"),
    ],
)
def test_a_cards_text_leaves_the_way_to_its_points(scoring, due):
    cards = f'title,value,size,text,scoring\nElm,2,2,,\nAsh,3,1,,\nGoal,0,0,Rule.,"{scoring}"\n'
    game = write([f"{{each: hand, {formula('card.scoring')}}}"], cards=cards)
    assert reasons(game, "hand: [Elm, Ash, Goal], coins: 10") == [f"“Rule.” {due}"]
