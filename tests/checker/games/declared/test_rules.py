"""The named rules. Every figure is worked out from the rule, in the comment or by a plain search."""

from fractions import Fraction
from functools import cache
from itertools import combinations, product
from pathlib import Path
from random import Random

import pytest

from checker.check import check
from components.files.pasted_yaml import parse_typed
from rules.loading import load_game
from tests.declared import checked, codes, formula, scores, tableau, write

HALF = Fraction(1, 2)


def purses(*coins):
    return [f"coins: {n}" for n in coins]


@pytest.mark.parametrize(
    ("keys", "coins", "points"),
    [
        ("", (5, 5, 2, 1), [4 + HALF, 4 + HALF, 1, 0]),
        ("round: down", (5, 5, 2, 1), [4, 4, 1, 0]),
        ("round: up", (5, 2, 2, 2), [6, 2, 2, 2]),
        ("ties: split-best", (5, 5, 2, 1), [3, 3, 1, 0]),
        ("ties: share", (5, 5, 2, 1), [6, 6, 1, 0]),
        ("ties: share, skip_places: false", (5, 5, 2, 1), [6, 6, 3, 1]),
        ("ties: lower", (5, 5, 2, 1), [3, 3, 1, 0]),
        ("ties: lower, skip_places: false", (5, 5, 5, 1), [3, 3, 3, 1]),
        ("ties: none", (5, 5, 2, 1), [0, 0, 1, 0]),
        ("broken_by: last-seat", (5, 5, 2, 1), [3, 6, 1, 0]),
        ("broken_by: [count(hand), first-seat]", (5, 5, 2, 1), [6, 3, 1, 0]),
        ("", (5, 0, 0), [6, 0, 0]),
        ("zero_counts: true", (5, 0, 0), [6, 2, 2]),
        ("", (2, 0, -1), [6, 0, 0]),
        ("zero_counts: true", (2, 0, -1), [6, 3, 1]),
        ("if: coins < 5", (5, 4, 3), [0, 6, 3]),
        ("", (3,), [6]),
    ],
)
def test_a_majority(keys, coins, points):
    assert (
        scores(write([f"{{majority: coins, points: [6, 3, 1], {keys}}}"]), *purses(*coins))
        == points
    )


def test_a_split_penalty_is_rounded_as_a_prize_is():
    game = write(["{fewest: coins, points: -6, round: down}"])
    assert scores(game, *purses(0, 0, 0, 0, 1)) == [-1, -1, -1, -1, 0]


@pytest.mark.parametrize(
    ("side", "coins", "points"),
    [
        ("neighbours", (1, 2, 3, 3), [-2, 4, 6, 6]),
        ("left", (1, 2, 3, 3), [-1, -1, 1, 5]),
        ("right", (1, 2, 3, 3), [-1, 5, 5, 1]),
        ("everyone", (1, 2, 3, 3), [-3, 3, 11, 11]),
        ("neighbours", (1, 2), [-1, 5]),
        ("neighbours", (1,), [0]),
    ],
)
def test_a_comparison(side, coins, points):
    game = write([f"{{compare: coins, with: {side}, more: 5, fewer: -1, equal: 1}}"])
    assert scores(game, *purses(*coins)) == points


@pytest.mark.parametrize(
    ("keys", "points"),
    [
        ("per: 2, points: 5", [0, 0, 15, -5]),
        ("points: [1, 3, 6]", [0, 1, 6, 0]),
        ("points: [1, 3, 6], repeat: true", [0, 1, 13, 0]),
        ("points: {0: -2, 2: 4}", [-2, -2, 4, 0]),
        ("points: steps", [0, 2, 5, 0]),
    ],
)
def test_a_count(keys, points):
    game = write([f"{{count: coins, {keys}}}"], "numbers: {steps: [2, 5]}")
    assert scores(game, *purses(0, 1, 7, -3)) == points


def test_sets_are_divided_at_their_best():
    chance, titles = Random(2), ("Otter", "Heron", "Pine", "Maple")
    for _ in range(40):
        table, counts = (
            [chance.randint(0, 9) for _ in range(chance.randint(2, 4))],
            [chance.randint(0, 3) for _ in titles],
        )

        @cache
        def best(left, table=tuple(table)):
            held = [n for n, count in enumerate(left) if count]
            ways = (way for size in range(1, len(table) + 1) for way in combinations(held, size))
            rests = ((len(way), tuple(c - (n in way) for n, c in enumerate(left))) for way in ways)
            return max((table[size - 1] + best(rest) for size, rest in rests), default=0)

        hand = dict(zip(titles, counts, strict=True))
        assert scores(write([f"{{sets: title, points: {table}}}"]), f"hand: {hand}") == [
            best(tuple(counts))
        ]


def test_a_full_set_needs_only_the_kinds_that_can_be_in_it():
    game = write(['{sets: title, where: type="beast", points: 7}'])
    assert scores(game, "hand: [2x Otter, 3x Heron]", "hand: [Otter, Pine]") == [14, 0]


def test_wild_cards_are_taken_at_their_best_together():
    steps = [
        "{wild: type='spirit', becomes: color}",
        "{count: hand, by: color, points: squares}",
        "{sets: color, points: 7}",
    ]
    game, titles = write(steps), {"blue": "Otter", "red": "Heron", "green": "Pine"}
    for counts in product(range(3), repeat=3):
        held = dict(zip(titles, counts, strict=True))
        hands = ([held[c] + wild.count(c) for c in titles] for wild in product(titles, repeat=2))
        best = max(sum(n * n for n in hand) + 7 * min(hand) for hand in hands)
        cards = {titles[color]: n for color, n in held.items()} | {"Fox": 2}
        assert scores(game, f"hand: {cards}") == [best]


def test_a_choice_is_named_and_suits_the_way_to_win():
    steps = ["{choose: shade, among: [red, blue]}", formula("sum(hand, points, color = shade)")]
    for more, points, shade in (("", 7, "red"), ("wins: lowest", 2, "blue")):
        (player,) = checked(write(steps, more), "hand: [Otter, Heron, Maple]").players
        assert (player.score, player.lines[0].reason.en) == (points, f"the best choice is {shade}")


def test_a_copy_takes_the_formula_and_the_name():
    steps = ["{wild: type='spirit', among: 'hand - card'}", "{each: hand, points: scoring}"]
    assert scores(write(steps), "hand: [Fox, Keeper, 3x Otter]", "hand: [Fox]") == [12, 0]


def test_a_wild_card_that_bears_on_a_majority():
    game = write(
        [
            "{wild: type='spirit', becomes: color}",
            "{majority: group, by: color, points: 4, ties: none}",
        ]
    )
    assert scores(game, "hand: [Fox, Heron]", "hand: [Maple, 2x Otter, 2x Pine]") == [4, 8]
    report = checked(game, "hand: [Fox]", "hand: [Fox]")
    assert [p.score for p in report.players] == [4, 4] and report.standing == "settled"


def test_rounds_have_their_own_supply_choices_and_points():
    rounds = """rounds:
  count: 20
  holds: {pile: {decks: d}, bid: {number: [0, 5], default: 0}}
  steps:
    - {wild: type='spirit', becomes: color}
    - {points: 'round * different(pile, color)'}
    - {majority: this_round, points: 10, ties: none}"""
    game = write(["{points: count(pile) + bid}"], rounds)
    aki = "pile-1: [9x Otter, Fox], pile-3: [9x Otter], bid-3: 2, " + ", ".join(
        f"pile-{n}: [2x Fox]" for n in range(11, 21)
    )
    # Round 1: 2 + 10. Round 3: 3, against 6 + 10. Rounds 11 to 20: 2 × 155 + 100.
    assert scores(game, aki, "pile-3: [Pine, Heron]") == [12 + 3 + 410 + 39 + 2, 16 + 2]


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("sum([count(neighbours(hand, c)) for c in hand])", 14),
        ("sum([count(around(hand, c), 'Pine') for c in hand])", 11),
        ("count(rows(hand), all(it, type='tree')) + count(columns(hand), count(it) = 3)", 2),
        ("max(connected(hand, color), count(it)) * 10 + count(connected(hand))", 31),
        ("sum([sum(above(hand, c) + left_of(hand, c), value) for c in only(hand, 'Heron')])", 6),
        ("sum([count(below(hand, c) + right_of(hand, c)) for c in hand])", 7),
        ("sum(hand, row * 10 + column, 'Heron')", 22),
    ],
)
def test_a_grid(text, points):
    game = write([formula(text)], holds="{hand: {decks: d, grid: 3x3}}")
    for typed in (
        "[[Pine, Pine, Maple], [Pine, Heron], ['-', Otter, Otter]]",
        "'Pine Pine Maple / Pine, Heron, - / . Otter Otter'",
    ):
        assert scores(game, f"hand: {typed}") == [points]


def test_cards_in_order():
    step = "{each: hand, points: 'count(before(hand, card), value < card.value) + position'}"
    game = write([step], holds="{hand: {decks: d, ordered: true}}")
    assert scores(game, "hand: [Otter, Pine, Heron]", "hand: [Pine, Heron, Otter]") == [2 + 6, 6]


def test_a_game_with_no_cards_to_enter():
    holds = "{track: {number: [0, 200], default: 0}, side: {one_of: [north, south], supply: 1}}"
    game = write(["{points: track}", "{points: 5, if: side='north'}"], holds=holds)
    assert scores(game, "track: 10, side: North", "side: south") == [15, 0]
    assert codes(checked(game, "side: north", "side: north")) == ["over-supply"]
    assert codes(checked(game, "track: 201")) == ["bad-value", "missing-key"]


def test_a_player_may_say_what_a_wild_card_is():
    steps = [
        "{wild: type='spirit', becomes: color}",
        "{choose: bet, among: 'range(0, coins)'}",
        "{count: hand, by: color, points: squares}",
        "{points: bet}",
    ]
    game, held = write(steps), "hand: [Otter, 2x Fox], coins: 1+2"
    assert scores(game, held) == [9 + 3]
    assert scores(game, held + ", choices: {fox: Red, bet: 1}") == [4 + 1 + 1]
    assert scores(game, held + ", choices: {Fox: [red, green]}") == [3 + 3]
    for wrong in ("{Fox: pink}", "{Otter: red}", "{Fox: [red, red, red]}", "{bet: 4}"):
        assert codes(checked(game, f"{held}, choices: {wrong}")) == ["unknown-choice"]


def test_a_wild_card_keeps_its_id_and_takes_a_name():
    cards = "id,title,type\na,Ash,tree\nm,Mirror,wild\n"
    game = write(
        [
            "{wild: type='wild', among: hand - card}",
            formula('10 * count(hand, "Ash") + count(hand, id="a")'),
        ],
        cards=cards,
    )
    assert scores(game, "hand: [Ash, Mirror]") == [21]


def test_rounds_that_carry_on_from_each_other():
    rounds = "rounds: {count: 3, reshuffled: false, holds: {pile: {decks: d}}, steps: [{count: pile_so_far}]}"
    game = write(["{points: coins}"], rounds)
    assert scores(game, "pile-1: [2x Pine], pile-2: [Pine], pile-3: [Otter]") == [2 + 3 + 4]
    assert codes(checked(game, "pile-1: [5x Pine], pile-2: [5x Pine]")) == ["over-supply"]


def test_so_far_has_the_earlier_rounds_and_a_wild_card_allows_for_it():
    rounds = """rounds:
  count: 2
  holds: {pile: {decks: d}}
  steps:
    - {wild: type='spirit', among: 'only(box, type="tree")'}
    - {sum: points}
    - {points: -10, if: round = 2 and so_far > 4}"""
    # As a Maple the Fox would make 4 + 1 - 10, so it is a Pine.
    assert scores(write(["{points: coins}"], rounds), "pile-1: [Fox], pile-2: [Pine]") == [2]


def test_an_empty_round_is_scored_if_a_later_one_was_played():
    rounds = "rounds: {count: 4, holds: {pile: {decks: d}}, steps: [{count: pile_so_far}]}"
    report = checked(write(["{points: coins}"], rounds), "pile-1: [2x Pine], pile-3: [Otter]")
    assert report.players[0].score == 2 + 2 + 3
    assert "from round 4 on" in report.result.notes[0].en


@pytest.mark.parametrize(
    ("step", "two", "three"),
    [
        ("{sets: color, points: 7}", 7, 0),
        (formula("min(counts(hand, color))"), 1, 0),
        (formula("count(box) + sum(hand, value * count(box))"), 2 + 3 * 2, 3 + 3 * 3),
        ("{by: color, every: true, points: count(group) - 1}", 0, -1),
        ("{fewest: group, by: color, points: -1, ties: share}", 0, -1),
    ],
)
def test_a_deck_that_is_left_out_has_no_part_in_the_score(step, two, three):
    game = write(
        [step], cards="title,color,value\nA,red,1\nB,blue,2\n", holds="{hand: {decks: [d, e]}}"
    )
    manifest = Path(game, "game.yaml")
    more = "decks: [{id: e, min_players: 3, cards: [{title: C, color: green, value: 1}]}, "
    manifest.write_text(manifest.read_text().replace("decks: [{id: d", more + "{id: d"))
    loaded = load_game(game)
    for players, points in ((3, three), (2, two), (3, three)):
        text = tableau("hand: [A, B]", *["hand: []"] * (players - 1))
        assert check(parse_typed(text, "t.yaml"), loaded).players[0].score == points


@pytest.mark.parametrize(("key", "points"), [("tags", 2**2 + 3**2), ('type="spirit"', 2**2)])
def test_connected_cards_score_the_same_in_a_mirror(key, points):
    step = f"{{{formula(f'connected(row, {key})', 'each')}, points: count(group) ^ 2}}"
    game = write([step], holds="{row: {decks: d, grid: 4x1}}")
    rows = ("row: [[Heron, Otter, Fox, Fox]]", "row: [[Fox, Fox, Otter, Heron]]")
    assert scores(game, *rows) == [points, points]


@pytest.mark.parametrize(("key", "pairs"), [("tags", 1 + 2 + 2), ('type="tree"', 0)])
def test_a_pair_counts_once_and_has_what_is_asked(key, pairs):
    """The two Otters share both tags, and each shares one with the Heron and one with the Fox."""
    game = write([formula(f"count(pairs(hand, {key}))")])
    assert scores(game, "hand: [2x Otter, Heron, Fox]") == [pairs]


def test_cards_without_titles_and_cells_with_dashes():
    cards = "color,value,points\nred,1,-\nred/blue,2,3\n-,3,1\n"
    game = write(["{sum: points}", "{sets: color, points: 10}"], "blanks: {points: 0}", cards=cards)
    assert scores(game, "hand: [red 1, red/blue 2, 3]") == [14]


@pytest.mark.parametrize("names", [("Foe", "foe"), ("VP", "vp", "value")])
def test_a_blank_counts_the_same_under_each_name_of_its_column(names):
    cards = f"Name,{names[0]}\nImp,\nOgre,3\nElf,4\n"
    for at, declared in enumerate(names):
        steps = [f"{{sum: {name}}}" for name in names]
        game = write(steps, f"blanks: {{{declared}: 1}}", cards=cards, folder=f"g{at}")
        assert scores(game, "hand: [Imp, Ogre]") == [(1 + 3) * len(names)]


def test_a_game_with_no_cards_at_all_has_only_a_pad(pnp):
    Path("game.yaml").write_text(
        "scoring: {holds: {track: {number: [0, 9]}}, steps: [{points: track}]}"
    )
    assert scores(".", "track: [3, 4]") == [7]
    assert [file["kind"] for file in pnp("build", "--game", ".", "--json").json["files"]] == [
        "scorepad"
    ]
    for command in ("build", "list", "lint", "blank", "export --to png", "export --to tts"):
        assert pnp(*command.split(), "--game", ".").code in (0, 1)


@pytest.mark.parametrize(
    ("step", "points"),
    [
        ("{sets: icons, points: 7}", 14),
        ("{count: hand, by: icons, points: squares}", 3**2 + 2**2),
        (formula("min(counts(hand, icons))"), 2),
        (formula('count(hand.icons, "wood")'), 3),
        ("{count: hand.icons}", 5),
        (formula("count(pairs(hand, icons))"), 1),
    ],
)
def test_an_item_that_repeats_in_a_cell_counts_each_time(step, points):
    cards = 'title,icons\nA,"wood, wood"\nB,"stone, stone"\nC,wood\nD,\n'
    assert scores(write([step], cards=cards), "hand: [A, B, C, D]") == [points]


@pytest.mark.parametrize("least", [1, 2, 3, 4])
def test_straights_cover_as_many_cards_as_they_can_in_the_fewest_runs(least):
    @cache
    def best(counts):
        ways = [(0, 0)]
        for start, end in combinations(range(len(counts) + 1), 2):
            if end - start >= least and all(counts[start:end]):
                covered, runs = best(tuple(c - (start <= n < end) for n, c in enumerate(counts)))
                ways.append((covered + end - start, runs - 1))
        return max(ways)

    cards = "title,value,count\n" + "".join(f"v{n},{n},9\n" for n in range(7))
    step = f"{{each: 'straights(hand, value, {least})', points: 100 * count(group) - 1}}"
    game, chance = load_game(write([step], cards=cards)), Random(least)
    for counts in [
        (1, 1, 2, 1, 1),
        *(tuple(chance.choices((0, 1, 1, 2, 2, 3), k=7)) for _ in range(25)),
    ]:
        hand = {f"v{n}": count for n, count in enumerate(counts)}
        covered, runs = best(counts)
        report = check(parse_typed(tableau(f"hand: {hand}"), "t.yaml"), game)
        assert (report.standing, report.players[0].score) == ("settled", 100 * covered + runs)


def test_a_single_cards_own_formula(pnp):
    cards = "title,f\nA,2 * coins\nB,3 * coins\n"
    holds = "{goal: {one_of: d}, coins: {number: [0, 9]}}"
    game = write(["{points: goal.f}"], cards=cards, holds=holds)
    assert scores(game, "goal: A, coins: 2", "goal: B, coins: 1") == [4, 3]
    for step in (
        "{points: goal.f + 1}",
        "{majority: goal.f, points: 3}",
        "{each: goal, points: 2 * f}",
    ):
        game = write([step], cards=cards, holds=holds)
        assert pnp("lint", "--game", game, "--json").codes == ["not-a-number"]


@pytest.mark.parametrize(
    ("step", "key"),
    [
        ("{compare: coins, more: [5, 2]}", "more"),
        ("{compare: coins, more: 1, with: nobody}", "with"),
        ("{sum: [a, b]}", "sum"),
    ],
)
def test_a_wrong_value_is_reported_at_its_own_key(pnp, step, key):
    (problem,) = pnp("lint", "--game", write([step]), "--json").json["problems"]
    assert f"scoring.steps[1].{key}" in str(problem)
