"""Decks whose parts are given, so that these tests don't depend on how a table is guessed."""

from dataclasses import replace
from pathlib import Path

from components.model.parts import Part
from layout.cards.faces import FaceDrawer
from layout.marks import Icon, TextRun
from rules.loading import load_game


def column(heading, role, *cells, **keys):
    keys.setdefault("label", heading[:1].upper() + heading[1:])
    field = "".join(char for char in heading if char.isalnum()).lower()
    return Part(heading, f"f{field}", role, **keys), cells


def names(count):
    return column("Name", "title", *["Otter", "Heron", "Mole", "Vole"][:count])


def game_of(*columns):
    Path("t.csv").write_text("title\nOtter\n")
    game = load_game("t.csv")
    (deck,) = game.decks
    parts = tuple(part for part, _ in columns)
    fields = [part.field for part in parts]
    rows = zip(*(cells for _, cells in columns), strict=True)
    cards = tuple(
        deck.cards[0]._replace(id=f"#{n}", fields=dict(zip(fields, row, strict=True)))
        for n, row in enumerate(rows)
    )
    headings = {part.heading: (part.field,) for part in parts}
    return replace(game, decks=(replace(deck, parts=parts, cards=cards, columns=headings),))


def drawn(*columns):
    drawer = FaceDrawer(game_of(*columns), "en")
    return list(drawer.pieces()), drawer.problems


def pieces(*columns):
    found, problems = drawn(*columns)
    assert [p.describe("en") for p in problems if p.code != "icon-chip"] == []
    return found


def runs(face):
    every = (mark for mark in face.marks if isinstance(mark, TextRun))
    return [run for run in every if not (run.text.startswith("#") or run.effects.outline_only)]


def words(face):
    return " ".join(" ".join(run.text for run in runs(face)).replace("\u200b", "").split())


def fronts(*columns):
    return [words(piece.front) for piece in pieces(*columns)]


def icons(face):
    return [mark.icon for mark in face.marks if isinstance(mark, Icon)]
