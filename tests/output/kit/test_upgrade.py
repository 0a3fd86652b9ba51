"""What was printed by pnp 1.0, which set text differently, counts as changed.

The records in printed_by_1.0/ were written by that release, from the game beside them. Never edit
either: `fronts` is a plain build, `duplex` has backs, `only-aa` is `--card aa`, and `reprinted` is
that followed by `--changed`.
"""

import shutil
from pathlib import Path

import pytest

from tests import pdfs

FROZEN = Path(__file__).parent / "printed_by_1.0"
RECORD = Path("pnp-out/g.en.printed.json")
ALL = {"aa": 2, "bb": 3, "cc": 1, "dd": 1}


@pytest.fixture
def start():
    def copy(record):
        shutil.copytree(FROZEN / "g", "g")
        RECORD.parent.mkdir()
        shutil.copy(FROZEN / f"{record}.json", RECORD)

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
def test_its_cards_count_as_changed_and_pnp_says_why_once(start, pnp, record, backs):
    start(record)
    command = ("build", "--game", "g", "--changed", "--backs", backs, "--json")
    first, second = pnp(*command), pnp(*command)
    assert first.codes == ["printed-by-1.0"]
    assert {card["id"]: card["copies"] for card in first.json["take_out"]} == ALL
    assert (second.codes, second.json["files"]) == ([], [])


def test_a_full_build_has_nothing_to_explain(start, pnp):
    start("fronts")
    assert pnp("build", "--game", "g", "--json").codes == []


def test_a_partial_build_says_why_the_rest_will_count_as_changed(start, pnp, printed):
    start("fronts")
    assert pnp("build", "--game", "g", "--card", "aa", "--json").codes == ["printed-by-1.0"]
    assert printed() == {"bb": 3, "cc": 1, "dd": 1, "rules": 1}


def test_the_last_reprint_can_be_made_again(start, printed):
    start("reprinted")
    assert printed("--again") == {"bb": 3, "cc": 1, "dd": 1}


def test_old_cards_can_be_kept_with_their_backs(start, pnp, printed):
    start("duplex")
    assert pnp("build", "--game", "g", "--mark-printed").code == 0
    assert printed("--changed --backs duplex") == {}
    table = Path("g/cards.csv")
    table.write_bytes(table.read_bytes().replace(b"Hive", b"Nest"))
    assert printed("--changed --backs duplex") == {"bb": 3}
