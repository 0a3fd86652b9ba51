"""What could be meant in two ways is refused or pointed out, and never scored in silence."""

from fractions import Fraction
from pathlib import Path

import pytest

from tests.declared import checked, codes, formula, scores, tableau, write

RULING = "rulings: {bonus: {readings: {%s: A., %s: B.}}}"


def test_an_id_that_is_another_cards_title():
    game = write(["{sum: points}"], cards="id,title,points\n1,3,3\n2,4,4\n3,5,5\n6,6,6\n7,6,6\n")
    report = checked(game, "hand: [3]")
    assert (codes(report), report.standing) == (["id-or-title"], "incomplete")
    assert checked(game, "hand: [3]", table="version: 1").winner.score == 5
    assert scores(game, "hand: [1, 4, 6]") == [3 + 4 + 6]


def test_a_name_that_could_mean_nothing_means_its_card():
    holds = "{town: {decks: d, grid: 3x1}, bid: {one_of: [none, low], optional: true}}"
    steps = ["{sum: points}", "{points: 10, if: bid = 'none'}"]
    game = write(steps, cards="id,title,points,count\nempty,空,-3,2\nfarm,Farm,2,2\n", holds=holds)
    held = ("town: [[empty, '-', farm]], bid: none", "town: [[空, none, farm]], bid: '-'")
    assert scores(game, *held) == [9, -1]


def test_choosing_more_cards_than_there_are():
    game = write(["{choose: kept, among: 'combinations(hand, 3)'}", "{sum: points, of: kept}"])
    assert codes(checked(game, "hand: [Otter, Pine]")) == ["formula"]


@pytest.mark.parametrize(
    ("step", "more"),
    [
        ("{points: 5, if: bonus}", RULING % ("given", "withheld")),
        ("{points: 5, if: bonus}", RULING % ("on", "off")),
        ("{points: 5, if: season}", "table: {season: {one_of: [spring, autumn]}}"),
        ("{points: this_round}", ""),
        ("{points: -3, if: others.crown}", ""),
        ("{count: hand, by: color, where: count(group) >= 3}", ""),
        ("{points: coins}", "checks: [{if: so_far > 9, say: Too many.}]"),
    ],
)
def test_what_would_always_give_the_same_is_refused(pnp, step, more):
    assert pnp("lint", "--game", write([step], more), "--json").codes == ["formula"]


def test_a_ruling_of_yes_or_no_is_a_condition():
    game = write(["{points: 5, if: bonus}"], RULING % ("yes", "no"))
    assert scores(game, "coins: 1") == [5]
    assert scores(game, "coins: 1", table="rulings: {bonus: no}") == [0]


@pytest.mark.parametrize(
    ("claim", "right"), [("3 1/3", True), ("3.33", True), ("3.3333333", True), ("3.3", False)]
)
def test_a_third_can_be_claimed_in_decimals(claim, right):
    report = checked(write(["{points: coins / 3}"]), f"coins: 10, claimed: {claim}")
    assert report.players[0].score == Fraction(10, 3)
    assert codes(report) == ["false-claim"] * (not right)


def test_an_edited_record_keeps_its_variant_and_rulings(pnp):
    top = "variants: {low: {scoring: {wins: lowest}}}"
    game = write(["{points: coins}", "{points: 5, if: bonus}"], RULING % ("yes", "no"), top=top)
    Path("t.yaml").write_text(tableau("coins: 1", "coins: 2"))
    pnp("check", "t.yaml", "--game", game, "--variant", "low", "--ruling", "bonus=no", "--save")
    edit = ("records", "edit", 1, "--tableau", "t.yaml", "--game", game)
    assert "Aki 1*, Ben 2" in pnp(*edit).out
    Path("t.yaml").write_text(
        tableau("coins: 1", "coins: 2", table="variant:\nrulings: {Bonus: yes}")
    )
    assert "Aki 6, Ben 7*" in pnp(*edit).out


TWINS = "id,title,color,value,count\n" + "".join(
    f"{color}-{n},No {n},{color},{n},2\n" for color in ("red", "blue") for n in (1, 4, 5)
)


def keeping(count):
    steps = [
        f"{{choose: kept, among: 'combinations(hand, {count})'}}",
        "{majority: group, of: kept, by: color, points: 6, ties: split}",
    ]
    return write(steps, cards=TWINS, holds="{hand: {decks: d}}")


def test_an_equal_choice_that_moves_others_scores_is_incomplete_until_it_is_named():
    game, others = keeping(1), ("hand: [red-5]", "hand: [blue-4]")
    assert codes(checked(game, "hand: [red-1, blue-1]", *others)) == ["equal-choices"]
    for card, wanted in (("red-1", [3, 3, 6]), ("blue-1", [3, 6, 3])):
        assert scores(game, f"hand: [red-1, blue-1], choices: {{kept: {card}}}", *others) == wanted


@pytest.mark.parametrize("said", ["[red-5, red-1]", "'red-1, No 5'", "No 5 + red-1"])
def test_a_chosen_group_is_named_by_ids_or_titles_in_any_order(said):
    assert scores(keeping(2), f"hand: [red-1, blue-1, red-5], choices: {{kept: {said}}}") == [6]


def test_a_title_that_two_options_share_is_refused():
    report = checked(keeping(1), "hand: [red-1, blue-1], choices: {kept: No 1}")
    assert codes(report) == ["unknown-choice"]
    assert "blue-1, red-1" in report.problems[0].describe("en")


def test_every_equal_choice_is_tried():
    hands = ("hand: [red-1, blue-1, red-4]", "hand: [red-5]", "hand: [blue-4]")
    report = checked(keeping(1), *hands)
    (choice,) = report.result.open_choices
    assert (report.standing, report.winners, choice.seat, choice.key) == (
        "incomplete",
        (),
        0,
        "kept",
    )
    assert [option.value for option in choice.options] == [("red-1",), ("blue-1",), ("red-4",)]


def test_several_stable_sets_of_choices_are_not_picked_among():
    """Whoever takes red alone gets 5, and the other then takes blue for 2. Either could be first."""
    steps = [
        "{choose: shade, among: [red, blue]}",
        formula('0 if shade = left.shade else 5 if shade = "red" else 2'),
    ]
    game = write(steps)
    report = checked(game, "coins: 1", "coins: 1")
    assert (codes(report), report.standing) == (["equal-choices"], "incomplete")
    assert scores(game, "choices: {shade: blue}", "coins: 1") == [2, 5]


def test_a_named_option_goes_to_the_wild_step_that_offers_it():
    steps = [
        """{wild: title="Fox", among: 'only(box, points > 0)', becomes: points}""",
        "{choose: target, among: hand}",
        "{wild: it = target, becomes: color}",
        "{sum: points}",
        "{count: hand, by: color, points: squares}",
    ]
    game = write(steps, cards="title,color,points\nFox,,0\nA,red,5\nB,blue,1\n")
    for said, wanted in (("A", 6 + 4), ("B", 2 + 4), ("red", 6 + 1 + 1), ("[B, red]", 2 + 1 + 1)):
        assert scores(game, f"hand: [Fox, B], choices: {{Fox: {said}}}") == [wanted]
    assert codes(checked(game, "hand: [Fox, B], choices: {Fox: pink}")) == ["unknown-choice"]


def test_copies_of_a_wild_card_in_two_holds_take_an_entry_each():
    steps = [f"{{wild: title='Fox', of: {hold}, becomes: color}}" for hold in ("hand", "town")]
    steps += ["{count: hand + town, where: color='blue'}"]
    game = write(steps, holds="{hand: {decks: d}, town: {decks: d}}")
    assert scores(game, "hand: [Fox], town: [Fox], choices: {Fox: red}") == [1]
    assert scores(game, "hand: [Fox], town: [Fox], choices: {Fox: [red, green]}") == [0]


def test_naming_only_the_second_of_two_choices_settles_the_first_too():
    steps = ["{choose: a, among: 'range(0, 3)'}", "{choose: b, among: 'range(0, a)'}"]
    assert scores(write([*steps, "{points: b - 2 * a}"]), "choices: {b: 2}") == [2 - 4]


@pytest.mark.parametrize(
    ("among", "points", "said", "wanted"),
    [
        ("[[n, 3 - n] for n in range(0, 3)]", "3 * first(x) + last(x)", "[2, 1]", 7),
        ('["A", "A+", "A-"]', '1 if x = "A" else 2 if x = "A+" else 3', "A+", 2),
        ('["A", "A+", "A-"]', '1 if x = "A" else 2 if x = "A+" else 3', "A", 1),
        ("combinations(hand, 0) + combinations(hand, 1)", "count(x)", "[]", 0),
    ],
)
def test_a_named_option_is_taken_exactly(among, points, said, wanted):
    game = write([f"{{choose: x, among: '{among}'}}", formula(points)])
    assert scores(game, f"hand: [Otter], choices: {{x: {said}}}") == [wanted]


def test_a_plus_is_part_of_a_title():
    cards = "title,points,count\nStrike,1,9\nStrike+,3,9\n"
    game = write(["{choose: x, among: hand}", "{points: x.points}"], cards=cards)
    assert scores(game, "hand: [Strike, Strike+], choices: {x: strike}") == [1]
    assert codes(checked(game, "hand: [Strike], choices: {x: Strike+}")) == ["unknown-choice"]


def test_a_choice_for_one_round_and_a_wild_card_that_stays_itself():
    rounds = "rounds: {count: 2, holds: {row: {decks: d}}, steps: [{choose: n, among: 'range(0, 9)'}, {points: n * round}]}"
    wild = """{wild: title="Fox", of: hand, among: 'only(box, type="tree")', optional: true}"""
    game, held = (
        write([wild, "{sum: points, of: hand}"], rounds),
        "row-1: [Pine], row-2: [Pine], hand: [Fox]",
    )
    assert scores(game, f"{held}, choices: {{n-1: 1, n-2: 2}}") == [1 + 2 * 2 + 4]
    assert scores(game, f"{held}, choices: {{n: 1, Fox: Fox}}") == [1 + 2]


def test_a_saved_choice_with_japanese_punctuation_is_read_back(pnp):
    cards = "id,title,points\na,狸、大,1\nb,狐,5\n"
    game = write(["{choose: x, among: hand}", "{points: x.points}"], cards=cards)
    typed = tableau('hand: [a, b], choices: {x: "狸、大"}')
    assert pnp("check", "-", "--game", game, "--save", stdin=typed).code == 0
    shown = pnp("records", "show", "1").out
    assert pnp("check", "-", "--game", game, "--json", stdin=shown).json["players"][0]["score"] == 1


def test_choices_that_never_settle_leave_the_result_incomplete_until_named():
    steps = ["{choose: x, among: '[0, 1]'}", formula("(x = left.x) = (seat = 1)")]
    game = write(steps)
    report = checked(game, "coins: 1", "coins: 1")
    assert (codes(report), report.standing) == (["unsettled-choices"], "incomplete")
    assert scores(game, "coins: 1, choices: {x: 0}", "coins: 1, choices: {x: 1}") == [0, 1]


def test_an_id_that_ends_in_a_number_is_no_round():
    cards = "id,title,type,color,count\njoker-1,Joker,j,,1\njoker-2,Joker,j,,1\nr,R,n,red,9\nb,B,n,blue,9\n"
    steps = """[{wild: type="j", becomes: color}, {count: row, where: color="blue"}]"""
    rounds = f"rounds: {{count: 2, holds: {{row: {{decks: d}}}}, steps: {steps}}}"
    game = write(["{points: coins}"], rounds, cards=cards)
    assert scores(game, "row-1: [joker-1, joker-2], choices: {joker-1: red}") == [1]


@pytest.mark.parametrize(("said", "wanted"), [("[]", 0), ("none", 0), ("Otter ×2", 4)])
def test_a_group_as_the_report_writes_it_is_saved_and_read_back(pnp, said, wanted):
    among = "combinations(hand, 0) + combinations(hand, 2)"
    game = write([f"{{choose: x, among: '{among}'}}", "{sum: points, of: x}"])
    typed = tableau(f"hand: [2x Otter, Maple], choices: {{x: {said}}}")
    assert pnp("check", "-", "--game", game, "--save", stdin=typed).code == 0
    again = pnp("check", "-", "--game", game, "--json", stdin=pnp("records", "show", "1").out)
    assert again.json["players"][0]["score"] == wanted


@pytest.mark.parametrize(("said", "wanted"), [("+1", 1), ("1.50", 1.5), ("–1", -1)])
def test_a_chosen_number_is_read_as_a_number(said, wanted):
    game = write(["{choose: x, among: '[1, 1.5, -1]'}", "{points: x}"])
    assert scores(game, f"coins: 1, choices: {{x: {said}}}") == [wanted]
