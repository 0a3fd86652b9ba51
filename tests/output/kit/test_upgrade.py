"""What was printed by pnp 1.0, which set text differently, is not printed again.

The records in printed_by_1.0/ were written by that release, from the game beside them. Never edit
either: `fronts` is a plain build, `duplex` has backs, `only-aa` is `--card aa`, and `reprinted` is
that followed by `--changed`.
"""

import json
import shutil
from pathlib import Path

import pytest

from tests import fonts, pdfs

FROZEN = Path(__file__).parent / "printed_by_1.0"
RECORD = Path("pnp-out/g.en.printed.json")
ALL = {"aa": 2, "bb": 3, "cc": 1, "dd": 1}


@pytest.fixture
def start():
    def copy(record, *edits):
        shutil.copytree(FROZEN / "g", "g")
        RECORD.parent.mkdir()
        shutil.copy(FROZEN / f"{record}.json", RECORD)
        for name, old, new in edits:
            text = Path("g", name).read_text(encoding="utf-8")
            assert old in text
            Path("g", name).write_text(text.replace(old, new), encoding="utf-8")

    return copy


@pytest.fixture
def printed(pnp):
    """Return a function that builds, and gives the copies of each card, and whether of the rules."""

    def build(options="--changed"):
        run = pnp("build", "--game", "g", "--json", *options.split())
        assert run.code == 0, run.err
        files = {file["kind"]: Path(file["path"]) for file in run.json["files"]}
        rules = {"rules": 1} if files.pop("rules", None) else {}
        found = (item for path in files.values() for item in pdfs.words(path).items())
        return {word: count for word, count in found if word in ALL} | rules

    return build


@pytest.mark.parametrize(("record", "backs"), [("fronts", "none"), ("duplex", "duplex")])
def test_upgrading_alone_reprints_nothing(start, printed, record, backs):
    start(record)
    assert printed(f"--changed --backs {backs}") == printed(f"--changed --backs {backs}") == {}


def test_an_edited_back_is_reprinted(start, printed):
    start("duplex", ("cards.csv", "Hive", "Nest"))
    assert printed("--changed --backs duplex") == {"bb": 3}


def test_what_was_never_printed_still_is_not(start, printed):
    start("only-aa")
    assert printed() == {"bb": 3, "cc": 1, "dd": 1}


def test_a_partial_build_upgrades_the_rest_and_forgets_no_edit(start, printed):
    start("fronts", ("cards.csv", "Cat", "Cow"))
    assert printed("--card aa") == {"aa": 2}
    assert json.loads(RECORD.read_bytes())["version"] == 2
    assert printed() == {"cc": 1}


def test_the_last_reprint_can_be_made_again(start, printed):
    start("reprinted")
    assert printed("--again") == {"bb": 3, "cc": 1, "dd": 1}


@pytest.mark.parametrize(
    ("edit", "reprinted"),
    [
        (("cards.csv", "Dog,,", "Dog,🔥,"), {"dd": 1}),
        (("cards.csv", "Dog,,", "Dog,Țară,"), {"dd": 1}),
        (("cards.csv", "Ant", "Ant 🔥"), {"aa": 2}),
        (("cards.csv", "Cat", "*Cat*"), {"cc": 1}),
        (("cards.csv", "Cat,", "Cat ≤,"), {"cc": 1}),
        (("game.yaml", "id: g", "id: g\nkeywords: [ally]"), {"aa": 2}),
        (("game.yaml", "id: g", "id: g\ncodes: {Dog: Hound}"), {"dd": 1}),
        (("game.yaml", "id: g", "id: g\nkeywords: [Unused]"), {}),
        (("game.yaml", "id: g", "id: g\nkeywords: [Play]"), {"rules": 1}),
        (("game.yaml", "id: g", "id: g\nfonts: {default: Boxes}"), ALL | {"rules": 1}),
        (("templates/front.yaml", "bold: true", "bold: true, italic: true"), ALL),
        (("templates/front.yaml", "bold: true", "bold: true, letter_spacing: 0.1"), ALL),
        (("templates/front.yaml", "bold: true", "bold: true, outline: red"), ALL),
        (("templates/front.yaml", "bold: true", "bold: true, font: Boxes"), ALL),
        (("rules.md", "Play it", "Play it 🔥"), {"rules": 1}),
        (("rules.md", "Play it", "Keep it"), {"rules": 1}),
    ],
    ids=lambda value: value[2] if isinstance(value, tuple) else "",
)
def test_an_edit_that_1_0_refused_or_did_not_know_is_reprinted(start, printed, edit, reprinted):
    start("fronts", edit)
    fonts.write_font("g/fonts/boxes.ttf")
    assert (printed(), printed()) == (reprinted, {})


def test_another_font_reprints_everything(start, printed):
    start("fronts")
    assert printed(f"--changed --font {fonts.write_font('a.ttf')}") == ALL | {"rules": 1}
