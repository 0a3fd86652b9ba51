"""Test which icon a title, a type or a resource gets."""

from collections import Counter

import pytest

from components.emblems.game_icons import PREFIX, is_game_icon
from components.emblems.resources import item_icon, resource_icon
from components.emblems.titles import icon_for_kind, icon_for_title
from components.emblems.word_lists import entries, nouns

LANGUAGES = ("en", "ja", "de", "fr", "es")
UNSUITABLE = {
    *("blood", "bloody", "bleeding", "wound", "severed", "decapitation", "organ", "gore"),
    *("beer", "wine", "booze", "brandy", "sake", "martini", "champagne", "tavern", "saloon"),
    *("cigar", "cigarette", "smoking", "hemp", "syringe", "pill", "pills", "overdose"),
    *("gibbet", "guillotine", "slipknot", "hanged", "suicide", "executioner", "slavery"),
    *("mermaid", "harpy", "venus", "underwear", "loincloth", "corset", "lovers"),
}


@pytest.mark.parametrize(
    ("title", "noun"),
    [
        ("Famous Oil Painting", "painting"),
        ("Potion of Life", "potion"),
        ("The Wolf at the Door", "wolf"),
        ("Wolf Spider", "spider"),
        ("Sea Lion", "sea lion"),
        ("Salt and Pepper Rabbit", "rabbit"),
        ("Grok, Goblin King", "king"),
        ("Sword II", "sword"),
        ("Shield (broken) +2", "shield"),
        ("**Iron** <b>Axe</b>", "axe"),
        ("ＷＯＬＦ", "wolf"),
        # Plurals and compounds
        ("Wolves", "wolf"),
        ("Wild Berries", "berry"),
        ("Torches", "torch"),
        ("Blind Mice", "mouse"),
        ("Fishermen", "fisherman"),
        ("Greatsword", "sword"),
        # The main noun only counts, or has no icon.
        ("Swarm of Bats", "bat"),
        ("Wood Token", "wood"),
        ("Dragon's Breath", "dragon"),
        ("Year of the Tiger", "tiger"),
        # Other languages
        ("炎の剣", "sword"),
        ("剣の炎", "fire"),
        ("ブラックドラゴン", "dragon"),
        ("黒猫 2", "cat"),
        ("まいごのねこ", "cat"),
        ("力のリング", "ring"),
        ("火山", "volcano"),
        ("Zauberschwert", "sword"),
        ("Der König der Wölfe", "king"),
        ("Das Gift", "poison"),
        ("Gift", "gift"),
        ("L'épée du roi", "sword"),
        ("Le Chat noir", "cat"),
        ("Pomme de terre", "potato"),
        ("Espada de fuego", "sword"),
        ("Los Dragones", "dragon"),
    ],
)
def test_a_title_gets_the_icon_of_its_main_noun(title, noun):
    assert icon_for_title(title) == nouns("en").icons[noun]


@pytest.mark.parametrize(
    "title",
    [
        *("", "17", "Zorblax", "Oil Crisis", "Key Witness", "Relationship", "Boss", "Sun'Li"),
        *("OsO₄", "Pain", "Loan Shark", "Florence Nightingale", "Le Siège", "スプリング", "山田"),
        "Every player who has no cards must give away a sword",
        "sword " * 5000,
    ],
    ids=lambda title: ascii(title[:20]),
)
def test_a_doubtful_title_gets_no_icon(title):
    assert icon_for_title(title) == ""


def test_a_type_counts_only_if_it_suits_any_card():
    assert icon_for_kind("Legendary Weapon") == icon_for_kind("武器") == "crossed-swords"
    assert [icon_for_kind(kind) for kind in ("Mage", "Architecture", "Event")] == ["", "", ""]


@pytest.mark.parametrize(
    ("icon", "labels"),
    [
        ("wood-pile", ["Wood", "wood_cost", "木材", "木コスト", "Holz", "bois", "дерево"]),
        ("broadsword", ["ATK", "Attack", "攻撃力", "Angriff", "ataque", "공격력"]),
        ("hearts", ["HP", "Max Health", "体力", "Points de vie", "Życie"]),
        ("two-coins", ["Gold", "coins", "お金", "Münzen"]),
    ],
)
def test_a_resource_has_one_icon_in_every_language(icon, labels):
    assert {resource_icon(label) for label in labels} == {PREFIX + icon}


def test_only_an_item_may_be_any_thing():
    assert [resource_icon(label) for label in ("Cost", "Paper", "Attack speed")] == ["", "", ""]
    assert [item_icon(word) for word in ("owls", "Quux")] == [PREFIX + "owl", ""]


@pytest.mark.parametrize("name", ["en", "resources"])
def test_the_listed_icons_exist_and_suit_all_ages(name):
    icons = [icon for icon, _ in entries(name)]
    assert [icon for icon in icons if not is_game_icon(PREFIX + icon)] == []
    assert [icon for icon in icons if UNSUITABLE & set(icon.split("-"))] == []


@pytest.mark.parametrize("name", [*LANGUAGES, "resources"])
def test_a_word_has_one_icon(name):
    pairs = {(word.lstrip("+-?"), key) for key, words in entries(name) for word in words}
    counts = Counter(word for word, _ in pairs)
    assert [word for word, count in counts.items() if count > 1] == []


def test_every_listed_word_can_be_found():
    assert len(nouns("en").icons) > 2000
    for language in LANGUAGES:
        assert [word for word in nouns(language).icons if not icon_for_title(word)] == sorted(
            nouns(language).false_friends - nouns("en").icons.keys(),
            key=list(nouns(language).icons).index,
        )
