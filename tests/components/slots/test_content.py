"""What the automatic cards say: phrases, repeats, TRUE and FALSE, and cards with no title."""

import pytest

from tests.components.slots.hand_made import column, fronts, icons, names, pieces, runs


@pytest.mark.parametrize(
    ("amount", "kind", "label"),
    [
        ("bonus1_num", "bonus1_type", "Bonus 1:"),
        ("cost_amount", "cost_type", "Cost"),
        ("reward: amount", "reward: kind", "Reward"),
        ("gainQty2", "gainResource2", "Gain 2:"),
        ("Damage", "Damage type", "Damage"),
        ("Number of dice", "Type of dice", "Dice"),
        ("Bonusmenge", "Bonus Typ", "Bonus"),
        ("報酬数", "報酬の種類", "報酬"),
    ],
)
@pytest.mark.parametrize("roles", [("stat", "tag"), ("cost", "type")])
def test_an_amount_and_its_kind_are_one_phrase(amount, kind, label, roles):
    kinds = column(kind, roles[1], "wood", "", colors=True)
    printed = fronts(names(2), kinds, column(amount, roles[0], "2", ""))
    assert printed == [f"Otter {label} 2 wood", "Heron"]


def test_each_numbered_phrase_takes_its_own_columns():
    assert fronts(
        names(2),
        column("ability 1 name", "tag", "Dive", "Soar"),
        column("ability 2 name", "tag", "Nap", ""),
        column("ability 1 text", "text", "Swap.", ""),
        column("ability 2 text", "text", "Rest.", "Peck."),
    ) == [
        "Otter Ability 1: Dive – Swap. Ability 2: Nap – Rest.",
        "Heron Ability 1: Soar Ability 2: Peck.",
    ]


def test_a_named_phrase_keeps_the_labels_of_its_numbers():
    assert fronts(
        names(1),
        column("Attack Name", "text", "Bite"),
        column("Attack Damage", "stat", "30"),
        column("Attack Text", "text", "Flip a coin.", label=""),
    ) == ["Otter Attack Bite Damage 30 – Flip a coin."]


def test_an_amount_of_nothing_still_prints_beside_its_kind():
    amounts = column("gain num", "stat", "0", blanks=("0",))
    assert fronts(names(1), amounts, column("gain type", "tag", "wood")) == ["Otter Gain 0 wood"]


@pytest.mark.parametrize("prefix", ["Spell ", "Card "])
def test_the_columns_of_the_card_itself_are_no_phrase(prefix):
    (text,) = fronts(
        column(f"{prefix}name", "title", "Spark"),
        column(f"{prefix}type", "type", "Fire"),
        column(f"{prefix}value", "value", "3", label=""),
        column(f"{prefix}text", "text", "Burn.", label=""),
    )
    assert sorted(text.split()) == ["3", "Burn.", "Fire", "Spark"]


@pytest.mark.parametrize(
    ("first", "second", "role"), [("SubTitle", "SubType", "type"), ("Type", "TypeDesc", "text")]
)
def test_the_type_line_is_not_taken_for_a_name(first, second, role):
    columns = column(first, "type", "Beast"), column(second, role, "Wild", label="")
    assert fronts(names(1), *columns)[0].replace("· ", "") in (
        "Otter Beast Wild",
        "Beast Wild Otter",
    )


def test_headings_alone_make_no_phrase():
    numbers = column("Cost amount", "stat", "2"), column("Cost type", "stat", "5")
    assert "Cost:" not in fronts(names(1), *numbers)[0]


@pytest.mark.parametrize("role", ["tag", "type", "text", "note"])
def test_two_equal_columns_print_once(role):
    kinds = column("type", "type", "Beast", "Bird", colors=True)
    printed = fronts(names(2), column("tag", role, "Beast", "Bird"), kinds)
    assert [printed[0].count("Beast"), printed[1].count("Bird")] == [1, 1]


def test_a_repeat_is_known_in_another_tools_notation():
    cells = "main_pile", "side_pile"
    printed = fronts(names(2), column("type", "type", *cells), column("tag", "tag", *cells))
    assert printed[0].count("main") == 1


def test_a_repeat_of_the_title_takes_no_room_from_the_picture_or_the_title():
    repeated = pieces(names(2), column("Label", "text", "Otter", "Heron"))
    assert [runs(piece.front) for piece in repeated] == [runs(p.front) for p in pieces(names(2))]


def test_a_repeat_keeps_a_label_that_is_a_rule():
    kinds = column("Element", "type", "Fire", "Ice", colors=True)
    printed = fronts(names(2), kinds, column("Immune to", "tag", "Fire", "Ice"))
    assert printed[0] == "Otter Element / Immune to: Fire"


@pytest.mark.parametrize("cells", [("7", "8"), ("Yes", "No"), ("X", "2d6")])
def test_equal_numbers_and_answers_are_two_facts(cells):
    printed = fronts(names(2), column("Fore", "tag", *cells), column("Aft", "tag", *cells))
    assert printed[0].count(cells[0]) == 2


def test_columns_that_differ_in_one_row_both_print():
    kinds = column("type", "type", "Beast", "Bird")
    assert fronts(names(2), kinds, column("tag", "tag", "Beast", "Wader"))[0].count("Beast") == 2


@pytest.mark.parametrize(
    "role", ["text", "flavor", "note", "type", "cost", "value", "stat", "tag", "flag", "items"]
)
@pytest.mark.parametrize("truths", [("TRUE", "FALSE"), ("WAHR", "falsch"), ("Vrai", "Faux")])
def test_true_and_false_never_print_as_words(role, truths):
    yes, no, other = fronts(names(3), column("Flies", role, *truths, "dusk"))
    assert truths[0] not in yes and truths[1] not in no
    assert "dusk" in other


def test_a_flag_shows_its_label_only_where_it_is_true():
    printed = fronts(names(2), column("Flies", "flag", "WAHR", "FALSCH"))
    assert printed == ["Otter Flies", "Heron"]


@pytest.mark.parametrize(
    "keys", [{"role": "tag"}, {"role": "flag", "blanks": ("FALSE",), "ticks": ("true",)}]
)
def test_both_answers_of_a_quiz_can_be_read(keys):
    part, cells = column("Answer", "text", "TRUE", "FALSE")
    quiz = (names(2), (part._replace(**keys), cells))
    yes, no = (icons(piece.front) for piece in pieces(*quiz))
    assert len(yes) == len(no) == 2 and yes[1] != no[1]  # after the emblem
    assert fronts(*quiz) == ["Otter Answer", "Heron Answer"]


def test_yes_and_no_print():
    printed = fronts(names(2), column("Answer", "tag", "Yes", "No"))
    assert printed == ["Otter Answer Yes", "Heron Answer No"]


def test_an_answer_follows_its_question():
    question = column("Question", "text", "Is Mars red?", label="")
    assert fronts(question, column("Answer", "tag", "Yes")) == ["Is Mars red? Answer Yes"]


def test_true_is_a_word_in_a_list_of_words():
    listed = ["rouge", "vrai", "grand", "petit"]
    assert fronts(column("Word", "title", *listed)) == listed


def test_a_card_with_no_title_is_headed_by_its_kind():
    archer, _ = pieces(
        column("Side", "tag", "Hill folk", "Lake folk", colors=True),
        column("Unit type", "type", "Archer", "Rider"),
        column("Strength", "stat", "2", "3"),
    )
    from_the_top = [run.text for run in sorted(runs(archer.front), key=lambda run: run.y)]
    assert from_the_top[0] == "Archer" and "Side: Hill folk" in from_the_top
    assert len(icons(archer.front)) == 2  # the emblem, and the side's sign


def test_of_two_tags_the_one_that_gives_no_colour_heads_the_card():
    side = column("Side", "tag", "Hill", "Lake", colors=True)
    first, _ = pieces(side, column("Unit", "tag", "Archer", "Rider"))
    assert max(runs(first.front), key=lambda run: run.size).text == "Archer"


def test_a_lone_number_is_large():
    first, _ = pieces(column("Suit", "type", "Heart", "Club"), column("Pips", "stat", "2", "3"))
    largest = max(runs(first.front), key=lambda run: run.size)
    assert largest.text == "2" and largest.size > 50


def test_numbered_lines_are_one_text():
    lines = column("Line 1", "text", "Draw a"), column("Line 2", "text", "card.")
    assert fronts(names(1), *lines) == ["Otter Draw a card."]


def test_a_type_line_says_each_word_once():
    kinds = column("Type", "type", "Beast", "Bird"), column("Subtype", "type", "beast", "Wader")
    assert fronts(names(2), *kinds) == ["Otter Beast", "Heron Bird · Wader"]


def test_a_type_of_several_lines_gets_room_for_them():
    (piece,) = pieces(
        names(1), column("Tags", "type", "Beast\nRiver"), column("Do", "text", "Swap.")
    )
    assert min(run.size for run in runs(piece.front)) >= 7


def test_a_labelled_kind_stays_out_of_the_band():
    first, _ = pieces(
        column("Side", "tag", "Hill folk", "Lake folk", colors=True),
        column("Type", "type", "Event", "Omen"),
        column("Text", "text", "Swap.", "Rest.", label=""),
    )
    from_the_top = [run.text for run in sorted(runs(first.front), key=lambda run: run.y)]
    assert from_the_top == ["Event", "Side: Hill folk", "Swap."]
