"""Warn about what would print badly, or not as meant."""

from collections.abc import Iterable, Iterator
from typing import Literal

from components.art.pictures import Image
from components.art.undrawn import SURELY_LOST
from components.messages import tr
from components.model.design.placeholders import PLACEHOLDER
from components.model.game import Card
from components.problems import Problem, excerpt
from components.tables.dashes import says_something
from layout.marks import Face, Icon, Layer, Mark, Picture, Placed, Shape, TextRun, Turned
from rules.game import Game
from rules.rulesets import unprinted_columns

LOW_DPI = 150
_ALWAYS_READ = {"id", "count", "supplied"}


def pictures(marks: Iterable[Mark]) -> Iterator[Picture]:
    for mark in marks:
        if isinstance(mark, (TextRun, Icon, Shape)):  # as nearly all are
            continue
        if isinstance(mark, Picture):
            yield mark
        elif isinstance(mark, (Turned, Layer)):
            yield from pictures(mark.marks)
        elif isinstance(mark, Placed):
            yield from pictures(mark.face.marks)


def image_warnings(face: Face, card: Card, seen: set[Image]) -> Iterator[Problem]:
    """Warn about low-resolution images, and about text and unsupported features in SVGs.

    Each image is reported once, with the first card on which it is at fault.
    """
    for box, window, image, part_of in pictures(face.marks):
        if not isinstance(image, Image) or image in seen:
            continue
        if part_of and window[:2] != part_of[:2]:  # a frame's sides are meant to be stretched
            continue
        name = image.path.name
        dpi = image.width / box.width * 25.4
        severity: Literal["error", "warning"] = "warning"
        if image.undrawn:
            if any(feature in SURELY_LOST for feature in image.undrawn):
                severity = "error"
            features = ", ".join(image.undrawn)
            message = tr(
                "Part of {name} will be missing or look wrong, because it uses {features}.",
                name=name,
                features=features,
            )
            fix = tr("Convert its text to outlines and save it as plain SVG, or as a PNG.")
            code = "svg-unsupported"
        elif image.has_text:
            message = tr("The text in {name} is drawn in pnp's own font, unchecked.", name=name)
            fix = tr("Convert that text to outlines.")
            code = "svg-text"
        elif not image.svg and dpi < LOW_DPI:
            wanted = round(box.width / 25.4 * 300)
            message = tr(
                "{name} prints at {dpi:.0f} dpi, and will look blurred.", name=name, dpi=dpi
            )
            fix = tr("For 300 dpi it should be {pixels} pixels wide.", pixels=wanted)
            code = "low-resolution"
        else:
            continue
        seen.add(image)
        yield Problem(code, message, fix, card.place, severity, name)


def unused_columns(game: Game, used: Iterable[str]) -> Iterator[Problem]:
    """Warn about columns that no template or pattern names.

    A bundled game's rules read more than is printed, and a column of formulas is never printed.
    """
    for_rules = unprinted_columns(game)
    if for_rules is None:
        return
    names = {name.partition(".")[0] for name in used} | _ALWAYS_READ
    names |= set(for_rules)
    for deck in game.decks:
        patterns = PLACEHOLDER.findall(str(deck.entry.fields))
        names |= {name.partition(".")[0] for name in patterns}
    for deck in (deck for deck in game.decks if deck.cards):
        for heading, fields in deck.columns.items():
            cells = (card.text(fields[0]) for card in deck.cards)
            if names.isdisjoint(fields) and any(map(says_something, cells)):
                shown = excerpt(heading)
                message = tr("The column '{heading}' is not printed.", heading=shown)
                fix = tr(
                    "Name it in a template, or list it under the deck's 'hide' (for a single table, --hide)."
                )
                yield Problem("unused-column", message, fix, deck.header, "warning", shown)
