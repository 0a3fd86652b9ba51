"""Formats that came after pnp 1.0. Never edit or regenerate v2/."""

import shutil
from pathlib import Path

import pnp as api
from tests.formats.samples import V1


def test_a_build_record_still_knows_its_cards():
    shutil.copytree(V1.with_name("v2"), ".", dirs_exist_ok=True)
    kit = api.build("harbour", "out", backs="duplex", changed=True)
    assert (kit.files, kit.take_out, kit.problems) == ((), {}, ())
    table = Path("harbour/ships.csv")
    table.write_bytes(table.read_bytes().replace(b"tea,2,3", b"tea,5,3"))
    kit = api.build("harbour", "out", backs="duplex", changed=True)
    assert (kit.cards, kit.take_out) == (3, {"junk": 3})


def test_a_declared_scoring_keeps_its_scores():
    folder = V1.with_name("v2") / "wood"
    report = api.check(folder / "example.yaml", game=folder)
    assert (report.problems, [player.score for player in report.players]) == ((), [15])
