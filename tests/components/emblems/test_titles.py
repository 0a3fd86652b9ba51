"""Test which icon a title, a type or a resource gets."""

from collections import Counter

import pytest

from components.emblems.compositions import composition_for
from components.emblems.game_icons import PREFIX, is_game_icon
from components.emblems.motifs import motif_for
from components.emblems.paints import OWN, PAINTS
from components.emblems.resources import item_icon, resource_icon
from components.emblems.scenes import NEUTRAL, SETTINGS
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
        ("Crystal Strike", "crystal"),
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
        *("DEL TORO Isaac", "Guillermo del Toro", "Wout van Aert", "Proposal", "Sweep"),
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


@pytest.mark.parametrize("kind", ["Item", "Hero", "Battle", "words", "COMPANYOWNER"])
def test_a_type_that_could_be_anything_gives_no_icon(kind):
    assert composition_for("z", "Zorblax", kind).motif.icon == ""


def test_cards_that_share_only_a_type_have_different_pictures():
    names = [f"Zorblax {letter}" for letter in "abcdefghi"]
    motifs = {composition_for(name, name, "Monster").motif for name in names}
    assert len(motifs) >= 8 and len({motif.icon for motif in motifs}) >= 5


def test_a_spacecraft_that_is_named_after_a_beast_is_a_spacecraft():
    motif = composition_for("j", "Jackal", "Spacecraft").motif
    assert motif.icon in FAMILIES["spaceship"] and motif.setting == "space"


@pytest.mark.parametrize(("title", "kind"), [("Grilled Squid", ""), ("Octopus", "Dish")])
def test_a_dish_is_no_live_animal(title, kind):
    assert composition_for("d", title, kind).motif.setting == "table"


@pytest.mark.parametrize(
    ("title", "text", "icon"),
    [
        ("Zorblax", "Each player may put a card under the dragon.", ""),
        ("", "You wake a dragon in the night.", "dragon-head"),
        ("", "The wolf and the dragon are friends.", ""),
        ("", "Make the minister doubt a proposal.", ""),
        ("", "Le joueur bat les cartes.", ""),
        ("", "Anvil", "anvil"),
    ],
)
def test_a_text_gives_the_picture_only_where_its_subject_is_sure(title, text, icon):
    assert composition_for("z", title, "", text).motif.icon == icon


@pytest.mark.parametrize(
    ("title", "text", "noun"),
    [
        ("Mare", "Organizzare una giornata al mare, con un budget di 50 euro.", "sea"),
        ("Mare", "You may move one more space.", "horse"),
        ("Gift", "Der Spieler verliert eine Karte.", "poison"),
        ("Gift", "Give a card to the next player.", "gift"),
        ("Pain", "Vous piochez une carte.", "bread"),
        ("Malware", "Roba una carta de tu mazo.", "malware"),
        ("Toro", "Draw a card.", ""),
    ],
)
def test_a_title_is_read_in_the_language_of_its_text(title, text, noun):
    assert composition_for("z", title, "", text).motif.icon == (noun and icon_of(noun))


@pytest.mark.parametrize(
    ("title", "paint"),
    [
        *(("Ouryu the Golden Dragon", "gold"), ("Azure Dragon", "blue"), ("White Tiger", "white")),
        *(("Le Chat noir", "black"), ("Dragão Vermelho", "red"), ("Der weiße Wolf", "white")),
        *(("Синий дракон", "blue"), ("赤い狼", "red"), ("白猫", "white"), ("Black Farmer", "tan")),
        *(("銀河", "ice"), ("Ice Tea", "bone"), ("Rot Wolf", "steel"), ("Azure", "blue")),
    ],
)
def test_a_colour_in_the_title_paints_what_can_have_it(title, paint):
    assert composition_for("z", title).motif.paint == paint


def test_a_caption_may_name_the_colour_but_a_rule_does_not():
    texts = ("This is green.", "Discard a green card and draw two.")
    assert [composition_for("z", "", "", text).motif.paint for text in texts] == ["green", OWN]


def test_every_colour_is_a_paint():
    assert set(word_list("colors").meanings.values()) <= {*PAINTS, "none"}


def test_cards_that_name_one_thing_differ():
    titles = [
        f"{word} Dagger"
        for word in ["Old", "Fine", "Cruel", "Bent", "Lost", "Thin", "Keen", "Odd", "Plain"]
    ]
    assert len({composition_for(title, title) for title in titles}) >= 8


def test_a_short_word_within_a_long_title_may_be_foreign():
    assert icon_for_title("Deep Blue bat Garry Kasparov") != "bat"


def test_the_icons_of_the_families_exist_and_suit_all_ages():
    icons = [icon for listed in FAMILIES.values() for icon in listed]
    assert [icon for icon in icons if not is_game_icon(PREFIX + icon)] == []
    assert [icon for icon in icons if UNSUITABLE & set(icon.split("-"))] == []


@pytest.mark.parametrize(
    ("title", "setting", "paint"),
    [
        ("Dragon", "mountains", "red"),
        ("Ice Dragon", "snow", "ice"),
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
    assert {motif.setting for motif in motifs} <= {*SETTINGS, NEUTRAL}
    assert {motif.paint for motif in motifs} <= {*PAINTS, OWN}
    assert {word for word in listed.meanings if not icon_for_title(word)} <= listed.false_friends
