"""The blocks of a rulebook, before layout. Every text is card markup, already filled in."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from components.art.pictures import Art
from components.problems import Place
from layout.cards.faces import FaceDrawer
from layout.marks import Face


class Heading(NamedTuple):
    text: str
    level: int
    place: Place


class Paragraph(NamedTuple):
    text: str
    place: Place


class ItemList(NamedTuple):
    items: list[list["Block"]]
    start: int | None
    """The first item's number; None for bullets."""
    place: Place


class Quote(NamedTuple):
    blocks: list["Block"]


class TableBlock(NamedTuple):
    """A table. Where it has several columns, a row of one cell spans them as a subheading."""

    heading: list[str]
    rows: list[list[str]]
    aligns: list[str]
    place: Place


class Figure(NamedTuple):
    """A face and its caption. `scale` is its preferred scale on A4."""

    face: Face
    scale: float
    caption: str


class FigureGroup(NamedTuple):
    figures: list[Figure]
    place: Place


class Illustration(NamedTuple):
    image: Art
    caption: str
    place: Place


class Divider(NamedTuple):
    new_page: bool = False


Block = Heading | Paragraph | ItemList | Quote | TableBlock | FigureGroup | Illustration | Divider

ExampleScorer = Callable[[FaceDrawer, str, Sequence[str], Place], list[Block] | None]
"""A function that scores a tableau file under the given players' names.

It returns None if the game rules the tableau out. It needs the checker, which `layout` may not
import, so the caller passes it in.
"""
