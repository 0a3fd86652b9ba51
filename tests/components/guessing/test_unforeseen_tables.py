"""What no clue knows by name: a private notation, a row that is no card, copies for each deck."""

import pytest

from components.guessing.human_writing import is_cryptic
from tests.components.guessing.test_strangers_tables import NAMES, RULES, table


@pytest.mark.parametrize(
    "cell",
    [
        *("Otter", "+2 HP", "2d6", "3rd row", "Tier2", "$3", "AoE", "McCoy", "Lake/River", "a*b"),
        *("Water:2", "Poison(2)", "card(s)", "wood -> stone", "<b>Hide</b>", "2{{big_coin}}"),
        *("#riverLife", "Épée +1", "川の主", "it's two-handed", "10–20%", "____", "e.g. this"),
    ],
)
def test_people_write_words_and_figures(cell):
    assert not is_cryptic(cell)


@pytest.mark.parametrize(
    "cells",
    [
        ("hit_2", "draw_3", "heal_4", "burrow"),
        ("fang.svg:2", "card.svg:3|fin.svg:1", "leaf.svg:4", "spade.svg:5"),
        ("2.foe.bleeds", "3.deck.top", "4.own", "5.earth.deep"),
        ("hit@foe^2", "draw@me^3", "heal@me^4", "dig@me^5"),
        ("_Bite", "_DrawFromPile", "_Heal", "_DigDown"),
        ("Hit(Foe,FLAT_RATE)", "Draw(Pile,TOP_DOWN)", "Heal(Me,AT_ONCE)", "Dig(Me,ALL_WAY)"),
        [f"0x{n}fA39d6B131ffcE3Efd11d97E5A50E14a" for n in range(4)],
    ],
)
def test_an_unknown_notation_never_prints_unasked_under_any_heading(built, cells):
    cards = table(name=NAMES, text=RULES, zork=cells)
    asked = built(cards)
    assert asked.codes == ["column-in-doubt"]
    assert "--column left-off=zork" in asked.readings
    built(cards, "--column", "left-off=zork")
    assert built(cards).roles["zork"] == "data"


def test_a_notation_that_is_all_a_card_says_is_printed(built):
    deck = built(table(name=NAMES, zork=("hit@foe^2", "draw@me^3", "heal@me^4", "dig@me^5")))
    assert deck.codes == []
    assert "hit@foe^2" in deck.text


def test_names_with_underscores_are_words_unless_a_notation_stands_beside_them(built):
    names = [f"Beast {letter}" for letter in "abcdefgh"]
    deck = built(table(name=names, text=RULES * 2, zork=("at_dawn", "at_dusk") * 4))
    assert (deck.codes, deck.roles["zork"]) == ([], "tag")
    coded = table(name=names, text=RULES * 2, when=("at_dawn", "at_dusk") * 4, does=["hit@foe"] * 8)
    assert "--column left-off=when --column left-off=does" in built(coded, name="b.csv").readings


def beasts(middle):
    rows = [
        f"Beast {letter},{n},{n + 3},Swim up the stream.," for n, letter in enumerate("abcdefgh")
    ]
    return "\n".join(["Name,Speed,Bite,Text,Aside", *rows[:4], middle, *rows[4:]])


@pytest.mark.parametrize("row", ["Fish,fins,teeth,what it does,", ",,,,These need more testing."])
def test_a_row_that_breaks_the_cards_pattern_never_prints_unasked(built, row):
    cards = beasts(row).replace("Aside", "Lore")
    assert built(cards).readings.items() >= {"--stubs skip": 8, "--stubs keep": 9}.items()
    deck = built(cards, "--stubs", "skip")
    assert (deck.codes, deck.cards) == (["stub-row"], 8)


@pytest.mark.parametrize(
    "row", ["Flood,,,All swim.,", "Flood,-,n/a,All swim.,", "Eel,X,any,Slip.,"]
)
def test_a_card_of_another_kind_is_no_odd_row(built, row):
    deck = built(beasts(row))
    assert (deck.codes, deck.cards) == ([], 9)


FACTIONS = table(
    name=[f"Beast {letter}" for letter in "abcdefgh"],
    text=RULES * 2,
    river=(2, 3, 1, 0, 0, 0, 1, 0),
    marsh=("", "", "", 3, 2, 2, 1, 4),
)


def test_copies_for_each_deck_are_asked_about_and_add_up(built):
    assert built(FACTIONS).readings == {
        "--column count=river+marsh": 19,
        "--column stat=river --column stat=marsh": 8,
    }
    for options in (["--column", "count=river+marsh"], []):
        deck = built(FACTIONS, *options)
        assert (deck.codes, deck.cards) == ([], 19)
        assert "marsh" in deck.text.lower()  # to sort the cards by
    assert built(FACTIONS, "--column", "count=river").cards == 7


def test_a_new_game_adds_up_the_same_copies(built, pnp):
    built(FACTIONS, "--column", "count=river+marsh")
    assert pnp("new", "pond", "--from", "cards.csv").code == 0
    assert pnp("build", "--game", "pond", "--json").json["cards"] == 19


def test_a_word_among_the_copies_of_a_deck_is_an_error(built):
    deck = built(FACTIONS.replace("\t4\n", "\tmany\n"), "--column", "count=river+marsh")
    assert deck.codes == ["bad-count"]


def test_a_line_break_without_quotes_stays_in_its_text(built, pnp):
    whole = table(name=NAMES, text=RULES, speed=(1, 2, 3, 4))
    deck = built(whole + "Eel\tSlip away.\nThen hide.\t5\n", name="cards.tsv")
    assert (deck.codes, deck.cards) == (["broken-row"], 5)
    listed = pnp("list", "--game", "cards.tsv", "--json").json["components"]
    assert listed[-1]["text"] == "Slip away.\nThen hide."


def test_two_short_cards_are_not_joined(built):
    whole = table(name=NAMES, text=RULES, speed=(1, 2, 3, 4))
    assert built(whole + "Eel\tSlip away.\nNewt\tHide.\n").cards == 6


@pytest.mark.parametrize("headings", [("Text", "Text 2"), ("line1", "line2"), ("Desc 1", "Desc 2")])
def test_numbered_texts_print_with_no_labels(built, headings):
    text = built(table(name=NAMES, **dict(zip(headings, (RULES, RULES[::-1]), strict=True)))).text
    assert f"{RULES[0]} {RULES[3]}" in text
