"""The folders that `pnp new` made in 1.0, and the records of building them with duplex backs.

The copies of the bundled games have a hundred files or so each, so they are kept zipped.
"""

import csv
import shutil
from collections import Counter
from pathlib import Path
from zipfile import ZipFile, is_zipfile

import pytest

import pnp
from tests.formats.samples import holds, printed
from tests.released.running import run

COLORS = ("blue", "red", "white", "yellow", "green")
ELEMENTS = ("earth", "water", "fire", "wind")


def folder(name):
    if (archive := Path("new", f"{name}.zip")).exists():
        shutil.unpack_archive(archive, "new")
    return Path("new", name)


def language(name):
    return "ja" if name == "starter-ja" else "en"


def load(name, **options):
    game = pnp.load(folder(name), lang=language(name), **options)
    assert (game.id, game.problems) == (name, ())
    return game.components


def tally(cards, *fields, deck=None):
    """Count the copies in each deck, or those of one deck by their fields."""
    copies = Counter()
    for card in cards:
        if deck in (None, card.deck):
            copies[tuple(card.fields.get(f) for f in fields) if deck else card.deck] += card.count
    return copies


def replace(path, old, new):
    """Replace text in a file, or in the parts of a workbook."""
    if not is_zipfile(path):
        assert path.read_bytes().count(old.encode()) == 1
        path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))
        return
    with ZipFile(path) as book:
        parts = [(part, book.read(part)) for part in book.infolist()]
    with ZipFile(path, "w") as book:
        for part, data in parts:
            book.writestr(part, data.replace(old.encode(), new.encode()))


@pytest.mark.parametrize(
    ("name", "encoding", "delimiter"),
    [("starter-en", "utf-8", ","), ("starter-ja", "utf-8-sig", ","), ("from-csv", "cp932", ";")],
)
def test_every_cell_of_the_table_is_read(name, encoding, delimiter):
    with (folder(name) / "cards.csv").open(encoding=encoding, newline="") as table:
        rows = list(csv.DictReader(table, delimiter=delimiter))
    for card, row in zip(load(name), rows, strict=True):
        assert (card.id, card.count) == (row.pop("id"), int(row.pop("count") or 1))
        assert holds(card.fields, {field: text for field, text in row.items() if text})


@pytest.mark.parametrize("name", ["from-xlsx", "from-ods"])
def test_every_cell_of_the_workbook_is_read(name):
    assert holds(
        [{"id": card.id, "count": card.count, **card.fields} for card in load(name)],
        [
            {"id": "spark", "count": 3, "title": "Spark", "text": "Gain 1.", "value": "1"},
            {"id": "ripple", "count": 1, "title": "波紋", "text": "2枚引く。", "value": "2"},
        ],
    )


def test_a_copy_of_a_folder_has_its_cards():
    cards = load("from-folder")
    assert tally(cards) == {"ship": 4, "storm": 2, "coin": 4}
    assert cards == pnp.load("harbour").components
    assert tally(load("from-folder", variant="calm")) == {"ship": 4, "coin": 4}


def test_a_copy_of_sotsugyo_has_the_box_of_the_rules():
    cards = load("from-sotsugyo")
    assert tally(cards) == {
        "student": 5,
        "school": 50,
        "school-4p": 10,
        "event": 10,
        "promotion": 30,
        "break-rule": 15,
        "break-skill": 15,
        "teacher": 5,
        "marker": 20,
    }
    hearts = {"1": "3", "2": "2", "3": "2", "4": "1", "5": "1"}
    assert tally(cards, "color", "value", "skp", deck="school") == {
        (color, value, skp): 2 for color in COLORS for value, skp in hearts.items()
    }
    motivations = ("53142", "25314", "42531", "14253", "31425")
    subjects = ("japanese", "english", "math", "science", "social")
    assert tally(cards, "color", *subjects, deck="student") == {
        (color, *row): 1 for color, row in zip(COLORS, motivations, strict=True)
    }
    assert tally(cards, "color", "skp", deck="break-skill") == {(c, "3"): 3 for c in COLORS}


def test_a_copy_of_rumble_seed_has_the_box_of_the_rules():
    cards = load("from-rumble-seed")
    assert tally(cards) == {"ki": 40, "mana": 20, "treasure": 12, "disciple": 4}
    numbers = {("2", None): 10, ("3", None): 8, ("5", None): 8, ("6", None): 6}
    assert tally(cards, "value", "element", deck="ki") == numbers | {("1", e): 2 for e in ELEMENTS}
    assert tally(cards, "element", deck="mana") == {(e,): 5 for e in ELEMENTS}
    grotto = tally(load("from-rumble-seed", variant="grotto"))
    assert (grotto["worker"], grotto["treasure"]) == (24, 0)


def test_the_copies_of_the_bundled_games_referee():
    report = pnp.check("encodings/cp1252/tableau.yaml", game=folder("from-sotsugyo"))
    assert report.ok and [player.score for player in report.players] == [3 + 2 + 2, 1 + 1, 3 + 2]
    players = [
        {"name": "Aki", "disciple": "fire", "ki": [2, 6], "mana": {"fire": 2}},
        {"name": "Ben", "disciple": "water", "ki": [5, 6], "mana": {"water": 1}},
        {"name": "Chie", "disciple": "wind", "ki": [3, 5, 6]},
    ]
    report = pnp.check({"players": players}, game=folder("from-rumble-seed"))
    assert report.ok and [player.score for player in report.players] == [2 + 6, 5, 3]


@pytest.mark.parametrize(
    ("name", "cards", "tokens", "words"),
    [
        ("starter-en", 9, 0, "Sprout"),
        ("starter-ja", 9, 0, "若葉"),
        ("from-csv", 4, 0, "波紋"),
        ("from-xlsx", 4, 0, "波紋"),
        ("from-ods", 4, 0, "波紋"),
        ("from-folder", 6, 4, "Trawler"),
        ("from-sotsugyo", 140, 20, "Shizuku"),
        ("from-rumble-seed", 76, 0, "Gourd"),
    ],
)
def test_it_builds(name, cards, tokens, words):
    kit = pnp.build(folder(name), lang=language(name))
    assert (kit.cards, kit.tokens, kit.problems) == (cards, tokens, ())
    text = printed(kit.files[0].path)
    assert words in text
    assert [card.id for card in load(name) if card.id not in text and card.deck == "cards"] == []
    has_booklets = name in ("from-sotsugyo", "from-rumble-seed")
    assert ({"rules", "scorepad"} <= {file.kind for file in kit.files}) == has_booklets


@pytest.mark.parametrize(
    ("name", "file", "old", "new", "card", "copies"),
    [
        ("starter-en", "cards.csv", "Gain 1", "Gain 2", "spark", 3),
        ("starter-ja", "cards.csv", "若葉,", "双葉,", "sprout", 2),
        ("from-csv", "cards.csv", "Gain 1", "Gain 2", "spark", 3),
        ("from-xlsx", "cards.xlsx", "Gain 1", "Gain 2", "spark", 3),
        ("from-ods", "cards.ods", "Gain 1", "Gain 2", "spark", 3),
        ("from-folder", "ships.csv", "tea,2,3", "tea,5,3", "junk", 3),
        ("from-sotsugyo", "students.csv", "Bakes in class", "Bakes", "student-yellow", 1),
        ("from-rumble-seed", "disciples.csv", "before tea", "by noon", "disciple-wind", 1),
    ],
)
def test_its_build_record_once_marked_as_printed_reprints_only_an_edited_card(
    name, file, old, new, card, copies
):
    game = folder(name)

    def reprint():
        return pnp.build(game, "new/out", backs="duplex", changed=True, lang=language(name))

    marked = run(
        "build",
        "--game",
        game,
        "--out",
        "new/out",
        "--lang",
        language(name),
        "--mark-printed",
        "--json",
    )
    assert {each["reason"] for each in marked.json["marked"]} == {"changed"}
    kit = reprint()
    assert (kit.files, kit.cards, kit.tokens, kit.take_out, kit.problems) == ((), 0, 0, {}, ())
    replace(game / file, old, new)
    kit = reprint()
    assert (kit.cards, kit.tokens, kit.take_out) == (copies, 0, {card: copies})
    assert kit.files[0].kind == "changed" and card in printed(kit.files[0].path)
