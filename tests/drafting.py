"""A small game that is edited and built draft after draft, and read back from its PDFs."""

import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from tests import pdfs

TEMPLATE = """\
elements:
  - {text: "={title}={points}={text}=", box: [5, 5, 53, 40], size: 8, color: "#000000"}
"""
ANIMALS = """\
title,points,text,count
Wolf,3,Draw a card from the forest,2
Bear,7,Gain two honey on each turn,1
Rivr Otter,1,Swap a card with your neighbour,3
Owl,2,Look at the top three cards,1
"""
_CARD = re.compile(r"=([^=]*)=([^=]*)=([^=]*)=\s*(\S+)\s+r(\d+)\b")


class Paper(NamedTuple):
    """A card as it can be read on paper."""

    title: str
    points: str
    text: str
    id: str
    mark: int


def write_folder(table=ANIMALS, folder=Path("g"), top=""):
    (folder / "templates").mkdir(parents=True, exist_ok=True)
    deck = "{id: main, template: main, table: cards.csv}"
    (folder / "game.yaml").write_text(f"id: g\n{top}\ndecks: [{deck}]\n")
    (folder / "templates/main.yaml").write_text(TEMPLATE)
    (folder / "cards.csv").write_text(table)
    return folder


def edit(path, old, new):
    path = Path(path)
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def on_paper(run):
    """Count the cards in the PDFs of a build that was run with --json."""
    cards = Counter()
    for file in run.json["files"]:
        text = " ".join(pdfs.text(Path(file["path"])).split())
        cards.update(Paper(*found[:4], int(found[4])) for found in _CARD.findall(text))
    assert cards.total() == run.json["cards"]
    return cards


def marks(run):
    return {card.title: card.mark for card in on_paper(run)}
