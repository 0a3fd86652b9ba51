import re
from pathlib import Path

import pytest
from PIL import Image

from components.model.design import book
from tests import pdfs
from tests.docs.refresh import DOCS

GUIDE = (DOCS / "rulebooks.md").read_text(encoding="utf-8")
REFERENCE = (DOCS / "rulebooks-reference.md").read_text(encoding="utf-8")


def examples(kind, page=GUIDE):
    fences = re.findall(r"(?ms)^(`{3,4})(\w+)\n(.*?)^\1$", page)
    return [body for _, own, body in fences if own == kind]


@pytest.fixture
def harbour():
    folder = Path("harbour")
    folder.mkdir()
    (folder / "cards.csv").write_text(examples("csv")[0])
    (folder / "game.yaml").write_text(examples("yaml")[0])
    (folder / "rules.md").write_text("\n".join(examples("markdown")))
    for name in ("setup", "coin", "map"):
        Image.new("RGB", (600, 400)).save(folder / f"{name}.png")
    return folder


def test_every_example_of_the_guide_builds_without_a_warning(pnp, harbour):
    (harbour / "book.yaml").write_text("".join(examples("yaml")[1:-1]))
    for command in examples("sh"):
        run = pnp(*command.split()[1:], "--json")
        assert (run.code, run.codes) == (0, [])
    for kind in ("rules", "booklet"):
        said = " ".join(pdfs.text(Path(f"pnp-out/harbour-{kind}.pdf")).split())
        assert "Aki pays 5 coins" in said and "A game of ships and storms" in said


def test_the_references_cover_builds(pnp, harbour):
    template, styles = examples("yaml", REFERENCE)
    (harbour / "templates").mkdir()
    (harbour / "templates/cover.yaml").write_text(template)
    (harbour / "book.yaml").write_text(styles)
    assert pnp("build", "--game", harbour).code == 0
    assert "2 to 4 players" in pdfs.text(Path("pnp-out/harbour-rules.pdf"))


def test_the_reference_names_every_key():
    models = [kind for kind in vars(book).values() if isinstance(kind, type)]
    keys = {key for model in models for key in getattr(model, "model_fields", ())}
    assert len(keys) > 30 and not [key for key in keys if f"`{key}`" not in REFERENCE]
