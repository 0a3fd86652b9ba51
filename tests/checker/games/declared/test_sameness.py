"""When two cards are the same: as one copy within a hold, and as any copy between holds."""

from pathlib import Path

import pytest

from tests.declared import formula, scores, write

HANDS = ("hand: [Otter, Otter, Pine]", "hand: [Pine, Maple]", "hand: [Otter, Maple, Fox]")


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("has(hand, wanted)", 1),
        ("count(hand, it = wanted) * 10 + count(hand, it != wanted)", 21),
        ("count(hand - wanted)", 1),
        ("count(box, it in hand)", 2),
        ("count(box - hand)", 7 - 2),
        ("count(hand, it in left.hand) * 10 + count(hand, it in others.hand)", 13),
        ("count(left.hand, it in right.hand)", 1),
        ("count(others, has(hand, wanted))", 1),
        ("count(players.hand - hand)", 5),
        ("sum([count(hand - c) for c in hand])", 3 * 2),
        ("sum([count(hand + wanted, it != c) for c in hand])", 3 * 3),
        ("count(hand, it in players.hand - hand)", 3),
        ("has(hand, lookup(1, lowest(left.hand, value)))", 1),
        ("count(hand, needs in left.hand) * 10 + count(hand, needs in right.hand)", 21),
        ("sum([count(hand, it != c) + count(hand - c) for c in right.hand])", 3 * (3 + 3)),
        ("sum([count(players.hand, it != c) for c in hand])", 3 * 7),
        ("count(pairs(hand, it)) * 10 + count(pairs(hand.color, it))", 11),
        ("count(pairs([2, 2, 2], it)) * 10 + different(hand, value = 1)", 32),
        ("count(hand - only(hand, it in left.hand))", 2),
    ],
)
def test_a_formula(text, points):
    game = write([formula(text)], "table: {wanted: {one_of: d, supply: unlimited}}")
    assert scores(game, *HANDS, table="wanted: Otter")[0] == points


def test_a_choice_from_the_box_is_found_in_the_hand():
    game = write(["{choose: kind, among: box}", formula("count(hand, kind)")])
    assert scores(game, *HANDS) == [2, 1, 1]


def test_a_wild_card_can_be_kept_from_what_the_player_has():
    among = formula('only(box - hand, type="tree")', "among")
    game = write([f"{{wild: type='spirit', {among}}}", "{sum: points}"])
    assert scores(game, "hand: [Fox, Maple]", "hand: [Fox, Pine]") == [1 + 4, 4 + 1]


def test_odds_count_the_different_cards_of_a_hand(pnp):
    Path("c.csv").write_text("title,count\nA,2\nB,2\n")
    run = pnp("odds", "--game", "c.csv", "--hand", 2, "count(box, it in hand)", "--json")
    assert run.json["fraction"] == "5/3"  # 2 of the 6 hands are a pair


def test_cards_of_different_decks_are_not_compared(pnp):
    game = write([formula("has(hand, wanted)")], "table: {wanted: {one_of: e}}")
    manifest = Path(game, "game.yaml")
    more = "decks: [{id: e, cards: [{id: bounty, title: Otter}]}, {id: d"
    manifest.write_text(manifest.read_text().replace("decks: [{id: d", more))
    run = pnp("lint", "--game", game)
    assert run.code == 1 and "title = wanted.title" in run.out


def test_a_card_of_an_earlier_round():
    steps = "steps: [{count: pile, where: it in pile_so_far - pile}]"
    game = write(
        ["{points: coins}"], f"rounds: {{count: 2, holds: {{pile: {{decks: d}}}}, {steps}}}"
    )
    assert scores(game, "pile-1: [Otter, Pine], pile-2: [Otter, Maple]") == [1]


def test_ones_own_card_among_everyones_is_refused(pnp):
    step = f"{{each: hand, {formula('count(players, has(hand, card))')}}}"
    assert pnp("lint", "--game", write([step]), "--json").codes == ["formula"]


def test_a_wild_card_is_still_the_card_that_was_chosen():
    steps = [
        "{choose: kept, among: 'only(hand, type=\"spirit\")'}",
        "{wild: type='spirit', becomes: color}",
        formula("count(hand - kept)"),
    ]
    assert scores(write(steps), "hand: [Fox, Pine]") == [1]


def test_a_wild_card_that_takes_a_title_is_that_card():
    game = write(["{wild: type='spirit', becomes: title}", formula('5 * has(hand, "Pine")')])
    assert scores(game, "hand: [Fox]") == [5]


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("sum([has(hand, c.partner) for c in hand])", 2),
        ("count(hand, id in [1, 3]) * 10 + count(hand, title = 10)", 11),
        ('has(hand, "Bonus +2") * 10 + has(hand, "Bonus -2")', 1),
        ("sum(hand.price)", 1500 + 2),
    ],
)
def test_names_and_cells_that_are_numbers(text, points):
    cards = 'id,title,partner,price\n1,10,2,"1,500"\n2,Bonus -2,1,2\n3,Bonus +2,1,2\n'
    assert scores(write([formula(text)], cards=cards), "hand: [1, 2]") == [points]


@pytest.mark.parametrize(
    ("step", "points"),
    [
        (formula("count(others, pick = left.pick)"), 2),
        (formula("count(pairs(players, pick))"), 3),
        ("{each: 'groups(players, pick.color)', points: 4}", 4),
        ("{points: 5, if: badge}", 5),
    ],
)
def test_each_players_one_card(step, points):
    game = write([step], holds="{pick: {one_of: d}, badge: {one_of: [gold], optional: true}}")
    assert scores(game, "pick: Otter, badge: gold", "pick: Otter", "pick: Otter")[0] == points


def test_ids_of_three_digits_stay_a_list():
    cards = 'id,title,needs\n101,A,"101,102"\n102,B,102\n'
    assert scores(write([formula("count(hand, needs = 102)")], cards=cards), "hand: [A, B]") == [2]
