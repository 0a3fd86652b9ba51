"""`--mark-printed` changes only the build record, says what it marked, and can be undone."""

from pathlib import Path

import pytest

OUT = Path("pnp-out")
RECORD = OUT / "cards.en.printed.json"


def table(*rows):
    Path("cards.csv").write_text("\n".join(["id,title,count", *rows]), encoding="utf-8")


def contents():
    return {path.name: path.read_bytes() for path in OUT.iterdir()}


def rows(listed):
    return [(card["id"], card["copies"], card["reason"]) for card in listed]


@pytest.fixture
def build(pnp):
    """Print three cards, and then edit one, add a copy of one, remove one and add one."""

    def run(*options):
        return pnp("build", "--game", "cards.csv", "--json", *options)

    table("aa,Ant,2", "bb,Bee,1", "cc,Cat,1")
    assert run().code == 0
    table("aa,Asp,2", "bb,Bee,3", "dd,Dog,1")
    return run


def test_it_lists_what_changed_will_leave_out(build):
    marked = build("--mark-printed").json["marked"]
    assert rows(marked) == [("aa", 2, "changed"), ("bb", 2, "more"), ("dd", 1, "new")]
    after = build("--changed").json
    assert (after["files"], rows(after["take_out"])) == ([], [("cc", 1, "removed")])


def test_it_touches_no_pdf_and_keeps_every_earlier_record(build):
    before = contents()
    first = Path(build("--mark-printed", "--card", "aa").json["backup"])
    between = RECORD.read_bytes()
    second = Path(build("--mark-printed").json["backup"])
    assert contents() == before | {
        first.name: before[RECORD.name],
        second.name: between,
        RECORD.name: RECORD.read_bytes(),
    }
    first.replace(RECORD)
    assert build("--changed").json["cards"] == 2 + 2 + 1


def test_marking_again_writes_nothing(build):
    build("--mark-printed")
    before = contents()
    again = build("--mark-printed").json
    assert (again["marked"], again["backup"], contents()) == ([], None, before)


def test_only_the_named_cards_are_marked(build):
    build("--mark-printed", "--card", "aa")
    assert build("--changed").json["cards"] == 2 + 1


def test_spare_copies_are_still_to_be_taken_out(build):
    table("aa,Ant,1", "bb,Bee,1", "cc,Cat,1")
    build("--mark-printed")
    assert rows(build("--changed").json["take_out"]) == [("aa", 1, "fewer")]


def test_the_last_reprint_the_ink_and_the_backs_are_remembered(build):
    deck = ("--ink", "gray", "--backs", "duplex")
    build(*deck)
    table("aa,Ape,2", "bb,Bee,3", "dd,Dog,1")
    build("--changed", *deck)
    table("aa,Ape,2", "bb,Bat,3", "dd,Dog,1", "ee,Eel,1")
    build("--mark-printed")
    assert build("--changed", *deck).json["files"] == []
    assert build("--again").codes == ["other-ink", "backs-left-out"]
    assert build("--again", *deck).json["cards"] == 2


def test_another_languages_reprint_is_still_known(build):
    build("--changed", "--lang", "ja")
    build("--mark-printed")
    table("aa,Ape,2")
    assert "reprint-replaced" in build("--changed").codes


@pytest.mark.parametrize("option", ["--changed", "--again", "--with-earlier", "--card=zz"])
def test_a_wrong_option_changes_nothing(build, option):
    before = contents()
    assert (build("--mark-printed", option).code, contents()) == (2, before)


def test_a_newer_record_is_left_alone(build):
    RECORD.write_text('{"version": 99}')
    before = contents()
    assert (build("--mark-printed").codes, contents()) == (["version"], before)
