"""The blocks of a rulebook, before layout. Every text is card markup, already filled in."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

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
    """A passage in a box."""

    blocks: list["Block"]
    kind: Literal["note", "example"] = "note"
    as_typed: bool = False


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


class Width(NamedTuple):
    """How wide a picture is asked to be."""

    amount: float
    unit: Literal["mm", "%"]
    """Millimetres on A4, or a share of its column."""


class Illustration(NamedTuple):
    image: Art
    caption: str
    place: Place
    width: Width | None = None


class Divider(NamedTuple):
    new_page: bool = False


class Spanning(NamedTuple):
    """A block that its writer has sent across both columns, or kept in one."""

    block: "Block"
    wide: bool


Block = (
    Heading
    | Paragraph
    | ItemList
    | Quote
    | TableBlock
    | FigureGroup
    | Illustration
    | Divider
    | Spanning
)

ExampleScorer = Callable[[FaceDrawer, str, Sequence[str], Place], list[Block] | None]
"""A function that scores a tableau file under the given players' names.

It returns None if the game rules the tableau out. It needs the checker, which `layout` may not
import, so the caller passes it in.
"""
