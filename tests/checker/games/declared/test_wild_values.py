"""Which values a set needs in a game with wild cards, and what a wild card or a choice is taken as."""

import pytest

from tests.declared import checked, formula, scores, write

TWO_HOLDS = "{hand: {decks: d}, garden: {decks: d}, crown: {yes_no: true}}"


@pytest.mark.parametrize(
    ("wild", "scored", "held", "points"),
    [
        ("color='green', if: crown", "max(counts(hand, color))", "hand: [3x Pine]", 3),
        ("color='green'", "count(hand) + max(counts(garden, color))", "garden: [3x Pine]", 3),
        ("type='spirit', if: crown", "min(counts(hand, color))", "hand: [Otter, Heron, Pine]", 1),
        (
            "color='wild', as: own",
            "min(counts(hand, color)) + 0 * count(own)",
            "hand: [Otter, Heron, Pine]",
            1,
        ),
        ("type='spirit' and crown", "min(counts(hand, color))", "hand: [Otter, Heron, Pine]", 1),
    ],
)
def test_a_value_counts_wherever_its_cards_are_not_wild(wild, scored, held, points):
    game = write([f"{{wild: {wild}, of: hand, becomes: color}}", formula(scored)], holds=TWO_HOLDS)
    assert scores(game, held) == [points]


def test_each_round_has_its_own_wild_value():
    steps = "[{wild: value = round, becomes: value}, {points: 'max(counts(pile, value))'}]"
    game = write(
        ["{points: coins}"], f"rounds: {{count: 2, holds: {{pile: {{decks: d}}}}, steps: {steps}}}"
    )
    assert scores(game, "pile-1: [Pine], pile-2: [3x Otter]") == [1 + 3]


def test_wild_cards_of_two_holds_serve_one_tie_break():
    steps = [f"{{wild: type='spirit', of: {hold}, becomes: color}}" for hold in ("hand", "garden")]
    game = write(steps, "ties: ['count(hand + garden, color=\"green\")']", holds=TWO_HOLDS)
    assert checked(game, "hand: [Pine]", "hand: [Fox], garden: [Fox]").result.winner == 1


@pytest.mark.parametrize("choice", [-1, 1])
def test_a_choice_keeps_its_sign(choice):
    game = write(["{choose: shift, among: 'range(-1, 1)'}", "{points: shift}"])
    assert scores(game, f"choices: {{shift: {choice}}}") == [choice]


def test_a_real_value_called_wild_counts_in_another_column():
    cards = "title,type,color,count\nWolf,wild,grey,3\nHen,farm,red,3\nJoker,farm,violet,1\n"
    steps = [
        "{wild: title='Joker', becomes: color}",
        "{sets: type, points: [1, 3]}",
        "{sets: color, points: 10}",
    ]
    assert scores(write(steps, cards=cards), "hand: [Wolf, Hen]") == [3 + 10]


def test_a_wild_card_can_make_up_the_cards_to_choose():
    among = formula('combinations(only(hand, color="red"), 2)', "among")
    steps = [
        "{wild: type='spirit', becomes: color}",
        f"{{choose: k, {among}}}",
        "{sum: points, of: k}",
    ]
    assert scores(write(steps), "hand: [Heron, Fox]") == [3]
