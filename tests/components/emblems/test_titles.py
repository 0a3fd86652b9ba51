"""Test which icon a title, a type or a resource gets."""

from collections import Counter

import pytest

from components.emblems.compositions import composition_for, invented
from components.emblems.game_icons import PREFIX, is_game_icon
from components.emblems.motifs import motif_for
from components.emblems.paints import OWN, PAINTS
from components.emblems.resources import item_icon, resource_icon
from components.emblems.scenes import SETTINGS
from components.emblems.word_lists import LOOSE, THINGS, entries, motif_of, word_list

LANGUAGES = (THINGS, LOOSE, "ja", "zh", "de", "fr", "es", "pt", "it", "pl", "cs", "ru")
UNSUITABLE = {
    *("blood", "bloody", "bleeding", "wound", "severed", "decapitation", "organ", "gore"),
    *("beer", "wine", "booze", "brandy", "sake", "martini", "champagne", "tavern", "saloon"),
    *("cigar", "cigarette", "smoking", "hemp", "syringe", "pill", "pills", "overdose"),
    *("gibbet", "guillotine", "slipknot", "hanged", "suicide", "executioner", "slavery"),
    *("mermaid", "harpy", "venus", "underwear", "loincloth", "corset", "lovers"),
}


def icon_for_title(title):
    return motif_for(title).icon


def icon_of(word):
    return motif_of(word, THINGS if word in word_list(THINGS).meanings else LOOSE).icon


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
        ("Dragon Ambush", "dragon"),
        # Verbs, ideas and their forms
        ("Cunning Ambush", "ambush"),
        ("Stealing", "steal"),
        ("Betrayed!", "betray"),
        ("Weekly Meetings", "meeting"),
        ("Election Campaign", "election"),
        ("Frostwolf", "wolf"),
        ("Stormcaller", "storm"),
        ("ManaPotion2", "potion"),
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
        ("Inspección", "inspection"),
        ("Poção de cura", "potion"),
        ("Martello dei nani", "hammer"),
        ("Gęsta Mgła", "fog"),
        ("Kouzelný meč", "sword"),
        ("Мечи", "sword"),
        ("法力护盾", "shield"),
    ],
)
def test_a_title_gets_the_icon_of_its_main_noun(title, noun):
    assert icon_for_title(title) == icon_of(noun)


@pytest.mark.parametrize(
    "title",
    [
        *("", "17", "Zorblax", "Penmanship", "Bearable", "Billion", "Sun'Li"),
        *("OsO₄", "Pain", "Loan Shark", "Florence Nightingale", "Le Siège", "スプリング", "山田"),
        "Every player who has no cards must give away a sword",
        "sword " * 5000,
    ],
    ids=lambda title: ascii(title[:20]),
)
def test_a_doubtful_title_gets_no_icon(title):
    assert icon_for_title(title) == ""


FAMILIES = dict(entries("families"))


def test_a_type_counts_but_a_rarity_does_not():
    kinds = ("Legendary Weapon", "武器", "Gold", "Epic Event")
    icons = [composition_for("z", "Zorblax", kind).motif.icon for kind in kinds]
    assert set(icons[:2]) <= set(FAMILIES["crossed-swords"]) and icons[2:] == ["", ""]


def test_cards_that_share_only_a_type_have_different_pictures():
    names = [f"Zorblax {letter}" for letter in "abcdefghi"]
    motifs = {composition_for(name, name, "Monster").motif for name in names}
    assert len(motifs) == 9 and len({motif.icon for motif in motifs}) >= 5
    assert len({invented(name) for name in names}) == 9


def test_a_spacecraft_that_is_named_after_a_beast_only_wears_it():
    motif, companion, _ = composition_for("j", "Jackal", "Spacecraft")
    assert motif.icon in FAMILIES["spaceship"] and motif.setting == "space"
    assert companion.icon == "wolf-head"


def test_a_titles_second_thing_stands_beside_the_first():
    motif, companion, _ = composition_for("w", "Wolf Potion")
    assert (motif.icon, companion.icon) == ("round-potion", "wolf-head")


@pytest.mark.parametrize(
    ("text", "icon"),
    [
        ("Each player may put a card from their hand under the anvil.", "anvil"),
        ("Each player may put a card from their hand on the table.", ""),
        ("Le joueur bat les cartes.", ""),
    ],
)
def test_a_text_gives_the_picture_where_the_title_and_the_type_do_not(text, icon):
    assert composition_for("z", "Zorblax", "", text).motif.icon == icon


def test_a_short_word_within_a_long_title_may_be_foreign():
    assert icon_for_title("Deep Blue bat Garry Kasparov") != "bat"


def test_the_icons_of_the_families_exist_and_suit_all_ages():
    icons = [icon for key, listed in FAMILIES.items() if key != "jargon" for icon in listed]
    assert [icon for icon in icons if not is_game_icon(PREFIX + icon)] == []
    assert [icon for icon in icons if UNSUITABLE & set(icon.split("-"))] == []


@pytest.mark.parametrize(
    ("title", "setting", "paint"),
    [
        ("Dragon", "mountains", "red"),
        ("Ice Dragon", "snow", "ice"),
        ("Blue Dragon", "mountains", "blue"),
        ("Space Pirate", "space", "red"),
        ("炎の剣", "fire", "flame"),
    ],
)
def test_a_titles_other_words_change_the_setting_and_the_paint(title, setting, paint):
    assert motif_for(title)[1:] == (setting, paint)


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


@pytest.mark.parametrize("name", [THINGS, LOOSE, "resources"])
def test_the_listed_icons_exist_and_suit_all_ages(name):
    icons = [key.split()[0] for key, _ in entries(name)]
    assert [icon for icon in icons if not is_game_icon(PREFIX + icon)] == []
    assert [icon for icon in icons if UNSUITABLE & set(icon.split("-"))] == []


@pytest.mark.parametrize("name", [*LANGUAGES, "resources"])
def test_a_word_has_one_icon(name):
    pairs = {(word.lstrip("+-?"), key) for key, words in entries(name) for word in words}
    counts = Counter(word for word, _ in pairs)
    assert [word for word, count in counts.items() if count > 1] == []


def test_no_loose_word_is_also_a_thing():
    assert word_list(LOOSE).meanings.keys() & word_list(THINGS).meanings.keys() == set()


@pytest.mark.parametrize("name", LANGUAGES)
def test_every_listed_word_can_be_found_and_painted(name):
    listed = word_list(name)
    motifs = [motif_of(word, name) for word in listed.meanings]
    assert {motif.setting for motif in motifs} <= SETTINGS.keys()
    assert {motif.paint for motif in motifs} <= {*PAINTS, OWN}
    assert {word for word in listed.meanings if not icon_for_title(word)} <= listed.false_friends
