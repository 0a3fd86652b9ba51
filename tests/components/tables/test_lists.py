"""Test which entries of a YAML or JSON file are cards, and what their columns are."""

import json

import pytest

from components.files.yaml_reader import parse_document
from components.problems import NOWHERE
from components.tables.assigned import find_columns
from components.tables.headings import read_columns
from components.tables.lists import read_lists

IMP, OGRE = {"name": "Imp", "cost": "1"}, {"name": "Ogre", "cost": "4"}
BOTH = "[{name: Imp, cost: 1}, {name: Ogre, cost: 4}]"


def decks(text):
    """Return the filled cells of each card, by the name of its list."""
    found = {}
    for grid in read_lists(parse_document(text, "g.yaml", []), "g"):
        (_, header), *lines = grid.lines
        rows = (zip(header, cells, strict=True) for _, cells in lines)
        found[grid.sheet] = [{heading: cell for heading, cell in row if cell} for row in rows]
    return found


@pytest.mark.parametrize(
    "text",
    [
        "- defaults: &d {cost: 1}\n- {<<: *d, name: Imp}\n- {<<: *d, name: Ogre, cost: 4}",
        "- cheap: &d {cost: 1}\n- {<<: *d, name: Imp}\n- {name: Ogre, cost: 4}",
        "- &d {cost: 1}\n- {<<: *d, name: Imp}\n- {name: Ogre, cost: 4}",
        "- anchors: [&a {cost: 1}, &b {cost: 4}]\n- {<<: [*a, *b], name: Imp}\n- {<<: *b, name: Ogre}",
        "- &imp {name: Imp, cost: 1}\n- {<<: *imp, name: Ogre, cost: 4}",
        "- Imp: &imp {cost: 1}\n- Ogre: {<<: *imp, cost: 4}",
        "base_unit: &d {cost: 1}\nImp: {<<: *d}\nOgre: {cost: 4}",
        "templates: {a: &a {cost: 1}}\ncards: [{<<: *a, name: Imp}, {name: Ogre, cost: 4}]",
        "defaults: {cost: 1, dpi: 300}\ncards: [{name: Imp}, {name: Ogre, cost: 4}]",
        f"meta: {{version: 2, authors: [Ann, Bo]}}\ntags: [a, b]\ncards: {BOTH}",
        f"info: {{title: Foes}}\nkarten: {BOTH}",
        f"[{{name: Foes, cartes: {BOTH}}}]",
        "[{name: Foes, cards: {Imp: {cost: 1}, Ogre: {cost: 4}}}]",
        '[{"_comment": "Foes"}, {name: Imp, cost: 1}, "// big", {name: Ogre, cost: 4}]',
        "[[name, cost], [Imp, 1], [Ogre, 4]]",
        "{name: [Imp, Ogre], cost: [1, 4]}",
        "[{fields: {name: Imp, cost: 1}}, {cost: 4, card: {name: Ogre}}]",
    ],
)
def test_each_way_of_listing_gives_the_same_two_cards(text):
    assert list(decks(text).values()) == [[IMP, OGRE]]


def test_a_card_may_have_a_name_that_sounds_like_a_setting():
    text = "Base Camp: &a {text: Rest.}\nDefault: {text: Pay 3.}\nHigh Camp: {<<: *a}"
    assert [card["name"] for card in decks(text)["g"]] == ["Base Camp", "Default", "High Camp"]
    assert list(decks("general: [{name: A, text: Go.}]\nelite: [{name: B}]")) == [
        "general",
        "elite",
    ]


def test_an_anchor_that_has_words_to_print_is_a_card():
    assert len(decks("base_camp: &a {text: Rest.}\nhigh_camp: {<<: *a}")["g"]) == 2
    assert decks(f"common: &a {BOTH}\nrare: [{{name: Elf}}]")["common"] == [IMP, OGRE]
    assert list(decks("people: [Ann, Bo]\nsettings: [Moon, Sea]")) == ["people", "settings"]


def test_an_entry_with_a_front_and_a_back_is_one_card():
    text = """
    - defaults: &day {turn: At dusk.}
    - front: {<<: *day, name: Baker}
      back: {name: Thief}
      count: 2
    - front: {name: Miller}
    - {name: Smith, count: 3}
    """
    assert decks(text)["g"] == [
        {"front: turn": "At dusk.", "front: name": "Baker", "back: name": "Thief", "count": "2"},
        {"front: name": "Miller"},
        {"front: name": "Smith", "count": "3"},
    ]


def test_two_sided_cards_may_stand_under_their_keys_or_alone():
    sides = "{front: {name: Baker}, back: {name: Thief}}"
    card = {"front: name": "Baker", "back: name": "Thief"}
    assert decks(sides) == {"g": [card]}
    assert decks(f"a: {sides}\nb: {sides}") == {"g": [{"key": key} | card for key in "ab"]}


@pytest.mark.parametrize(
    ("items", "expected"),
    [
        ("[3x Imp, Ogre x2, Elf]", [("Imp", "3"), ("Ogre", "2"), ("Elf", None)]),
        ("[2x Damage, 3x Damage]", [("2x Damage", None), ("3x Damage", None)]),
        ("[2x points, 3x coins]", [("2x points", None), ("3x coins", None)]),
        ("[2x Combo, Elf]", [("2x Combo", None), ("Elf", None)]),
    ],
)
def test_copies_may_be_written_beside_the_names(items, expected):
    assert [(card["text"], card.get("count")) for card in decks(items)["g"]] == expected


def test_cards_that_are_gathered_under_words_keep_them():
    text = "- head:\n- hand:\n  - Glove: {cost: 1}\n  - finger:\n    - {name: Ring, cost: 2}"
    assert decks(text)["g"] == [
        {"name": "Glove", "cost": "1", "group": "hand"},
        {"name": "Ring", "cost": "2", "group": "hand, finger"},
    ]


def test_a_list_of_objects_in_a_card_gives_lines():
    gains = "[{resource: wood, amount: 2}, {resource: clay, amount: -1}, {when: dusk, draw: 1}]"
    (card,) = decks(f"[{{name: Hut, gains: {gains}}}]")["g"]
    assert card["gains"] == "2 wood\n-1 clay\nwhen: dusk, draw: 1"


def test_ciders_database_gives_its_decks_and_nothing_else():
    tables = {
        "decks": [{"id": 1, "name": "Foes"}, {"id": 2, "name": "Bosses"}],
        "cards": [IMP | {"deckId": 1}, OGRE | {"deckId": 2, "$types": {"x": "undef"}}],
        "cardTemplates": [{"name": "Front", "html": "<p></p>"}],
    }
    data = [{"tableName": name, "rows": rows} for name, rows in tables.items()]
    text = json.dumps({"formatName": "dexie", "data": {"data": data}})
    assert decks(text) == {"Foes": [IMP], "Bosses": [OGRE]}


@pytest.mark.parametrize(
    ("name", "positions"),
    [
        ("name", [0]),
        ("effect: engine", [2, 3]),
        ("Engine", [2, 3]),
        ("effect", [1, 2, 3]),
        ("effect: engine: op", [2]),
        ("op", [2]),
        ("C", [2]),
        ("motor", []),
    ],
)
def test_a_name_finds_a_column_or_a_nested_group(name, positions):
    headings = ["name", "effect: text", "effect: engine: op", "effect: engine: payout"]
    columns = read_columns(dict(enumerate(headings)), None, NOWHERE, [])
    assert [column.position for column in find_columns(columns, name)] == positions


def test_a_list_may_be_pasted_with_its_fence(listed):
    run = listed(f"```yaml\n{BOTH}\n```\n", name="g.yaml")
    assert [card["title"] for card in run.json["components"]] == ["Imp", "Ogre"]
