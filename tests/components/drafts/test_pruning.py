"""Pruning removes only what was asked for, and harms no remaining draft."""

import os
import shutil
from pathlib import Path

import pytest

from tests.drafting import edit, write_folder

KEPT = Path("g/pnp-drafts/game")


@pytest.fixture(autouse=True)
def _four_drafts(build):
    write_folder(top="scoring: {steps: [{sum: points}]}")
    build()
    for points in (8, 9, 10):
        edit("g/cards.csv", f"Bear,{points - 1}", f"Bear,{points}")
        build()


@pytest.fixture
def prune(pnp):
    return lambda *words: pnp("drafts", "prune", *words, "--game", "g", "--json")


@pytest.fixture
def bears(pnp):
    """The Bear's points in each draft that is left, read from a verified copy of all its files."""

    def read():
        found = {}
        for draft in pnp("drafts", "--game", "g", "--json").json["drafts"]:
            assert pnp("drafts", "restore", draft["number"], "copy", "--game", "g").code == 0
            cards = pnp("list", "--game", "copy", "--json").json["components"]
            found[draft["number"]] = cards[1]["points"]
            shutil.rmtree("copy")
        return found

    return read


def _stored():
    return set(os.listdir(KEPT / "files"))


def test_only_the_files_that_no_other_draft_needs_go(prune, bears, build):
    before = _stored()
    assert prune("--keep", 2, "--yes").json["removed"] == [1, 2]
    assert len(before - _stored()) == 4  # two tables, and their lists of cards
    assert bears() == {3: 9, 4: 10}
    edit("g/cards.csv", "Bear,10", "Bear,1")
    assert build().json["draft"] == 5


@pytest.mark.parametrize(
    ("words", "code"),
    [("1", "unconfirmed"), ("1 4 --yes --force", "draft-needed"), ("1 9 --yes", "unknown-draft")],
)
def test_a_refusal_removes_nothing(prune, bears, words, code):
    run = prune(*words.split())
    assert run.code and run.codes == [code]
    assert list(bears()) == [1, 2, 3, 4]


@pytest.mark.parametrize("words", ["", "1 --keep 1", "--keep 0"])
def test_it_must_be_clear_which_drafts_are_meant(prune, words):
    assert prune(*words.split(), "--yes").code == 2


def test_a_played_draft_and_the_last_printed_stay_unless_the_user_insists(pnp, prune, build):
    Path("end.yaml").write_text("players: [{name: A, cards: [Bear]}, {name: B, cards: [Owl]}]")
    assert pnp("check", "end.yaml", "--game", "g", "--draft", 1, "--save").code == 0
    build("--draft", 2)
    assert prune(1, 2, "--yes").codes == ["draft-needed"] * 2
    run = prune("--keep", 1, "--yes").json
    assert (run["removed"], [each["number"] for each in run["spared"]]) == ([3], [1, 2])
    assert prune("--keep", 1, "--yes", "--force").json["removed"] == [1, 2]


def test_no_file_goes_while_a_remaining_draft_cannot_be_read(prune, bears):
    before, second = _stored(), (KEPT / "draft-2.json").read_bytes()
    (KEPT / "draft-2.json").write_text("{")
    assert prune(1, "--yes").json["removed"] == [1]
    assert _stored() == before
    (KEPT / "draft-2.json").write_bytes(second)
    assert bears() == {2: 8, 3: 9, 4: 10}


def test_a_file_of_a_build_in_progress_stays_and_an_old_leftover_goes(prune):
    fresh, old, foreign = (KEPT / "files" / name for name in ("a" * 64, "b" * 64, "notes.txt"))
    for path in (fresh, old, foreign):
        path.write_text("x")
    for path in (old, foreign):
        os.utime(path, (0, 0))
    assert prune("--keep", 9).json["removed"] == []
    assert [path.exists() for path in (fresh, old, foreign)] == [True, False, True]


@pytest.mark.parametrize("removals", range(6))
def test_a_kill_at_any_point_harms_no_remaining_draft(prune, bears, monkeypatch, removals):
    unlink, allowed = Path.unlink, iter(range(removals))

    def killed_in_time(path, *args):
        if next(allowed, None) is None:
            raise SystemExit(137)
        unlink(path, *args)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "unlink", killed_in_time)
        assert prune(1, 2, "--yes").code == 137
    assert bears() == {number: 6 + number for number in range(1 + min(removals, 2), 5)}
