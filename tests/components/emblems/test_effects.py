"""Test which effect a card's text is read to have."""

import pytest

from components.emblems.effects import icons_of_effect
from components.emblems.game_icons import PREFIX, is_game_icon
from components.emblems.word_lists import THINGS, entries
from tests.components.emblems.test_titles import UNSUITABLE


@pytest.mark.parametrize(
    ("text", "icon"),
    [
        ("Deal 12 damage, and draw a card.", "spiky-explosion"),
        ("Draw a card, and deal 12 damage.", "card-draw"),
        ("Block 50% of incoming damage.", "checked-shield"),
        ("You inherit £200", "two-coins"),
        ("山札から２枚引く。その後、1枚捨てる。", "card-draw"),
        ("Inflige 3 dégâts.", "spiky-explosion"),
    ],
)
def test_the_first_effect_counts(text, icon):
    assert icon in icons_of_effect(text)


@pytest.mark.parametrize(
    "text", ["", "Draw a cat.", "You can't draw cards.", "Do not discard this.", "効果なし"]
)
def test_a_text_that_does_no_such_thing_has_none(text):
    assert icons_of_effect(text) == ()


def test_every_icon_exists_and_suits_all_ages():
    icons = [icon for key, _ in entries("effects") for icon in key.split()]
    assert [icon for icon in icons if not is_game_icon(PREFIX + icon)] == []
    assert [icon for icon in icons if UNSUITABLE.intersection(icon.split("-"))] == []


def test_a_genre_lists_only_icons_that_a_word_stands_for():
    known = {key.split()[0] for key, _ in entries(THINGS)}
    assert {icon for _, icons in entries("genres") for icon in icons} <= known
