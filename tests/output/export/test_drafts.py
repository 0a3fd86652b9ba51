"""Cards for a print shop or a virtual table are a draft, and carry the marks that a build's do."""

import json
from pathlib import Path

import pytest

from output.kit import revising
from tests.drafting import ANIMALS, edit


@pytest.fixture
def export(pnp, monkeypatch):
    """Export zoo.csv, and return its draft and the revisions that were printed on its cards."""
    Path("zoo.csv").write_text(ANIMALS)
    stamped, printed = revising.Stamper.stamped, []

    def noting(self, face, spot, revision):
        printed.extend([revision] if spot else [])
        return stamped(self, face, spot, revision)

    monkeypatch.setattr(revising.Stamper, "stamped", noting)

    def run(options):
        printed.clear()
        done = pnp("export", "--game", "zoo.csv", "--dpi", 20, "--json", "--to", *options.split())
        assert done.code == 0, done.out
        return done.json["draft"], list(printed)

    return run


@pytest.mark.parametrize("to", ["png", "png --preset game-crafter", "tts", "udonarium"])
def test_an_export_keeps_a_draft_and_moves_only_the_changed_cards_mark(pnp, export, to):
    assert pnp("build", "--game", "zoo.csv").code == 0
    edit("zoo.csv", "Bear,7", "Bear,4")
    assert export(to) == (2, [1, 2, 1, 1])
    assert pnp("drafts", "--game", "zoo.csv", "--json").json["printed"] == 2
    # The paper box is still at draft 1, even to a build that has no record of it.
    reprint = pnp("build", "--game", "zoo.csv", "--changed", "--out", "other", "--json").json
    assert (reprint["draft"], reprint["cards"]) == (2, 1)
    assert export(f"{to} --draft 1") == (1, [1, 1, 1, 1])
    assert export(f"{to} --no-ids") == (2, [])


def test_the_mark_shows_in_the_image(pnp):
    def images():
        run = pnp("export", "--game", "zoo.csv", "--to", "png", "--dpi", 100, "--json")
        return [Path(file["path"]).read_bytes() for file in run.json["files"]]

    Path("zoo.csv").write_text(ANIMALS.replace("Bear,7", "Bear,4"))
    images()
    edit("zoo.csv", "Bear,4", "Bear,7")
    as_second_draft = images()
    Path("pnp-drafts").rename("elsewhere")
    assert sum(one != other for one, other in zip(images(), as_second_draft, strict=True)) == 1


def test_a_pitch_keeps_no_draft(export):
    assert export("hand") == (None, [])
    assert not Path("pnp-drafts").exists()


def test_the_backs_of_a_theme_folder_are_no_new_draft_and_are_kept(pnp, export):
    assert pnp("new", "look", "--from-theme", "storybook").code == 0
    assert pnp("build", "--game", "zoo.csv", "--theme", "look").code == 0
    kept = json.loads(Path("pnp-drafts/zoo.csv/draft-1.json").read_text())["files"]
    assert {"theme/look/templates/back.yaml", "theme/look/book.yaml"} <= kept.keys()
    assert export("tts --theme look")[0] == 1
