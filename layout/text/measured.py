"""A text that has been shaped and measured, but not yet broken into lines. Lengths are in ems."""

from typing import NamedTuple

from components.art.pictures import Art
from layout.fonts.font import Cluster, Font
from layout.text.bidi import Levels
from layout.text.line_break import BreakRules

ICON_ADVANCE = 1.2
RUBY_SCALE = 0.5
CHIP_PADDING = 0.4


class SpanStyle(NamedTuple):
    """How one span is drawn, with its markup and named styles resolved."""

    font: str
    bold: bool
    italic: bool
    color: str
    letter_spacing: float
    outline: str
    outline_width: float
    features: str
    tint_icons: str
    """`none`, `plain` or `all`. If blank, only light text gives its colour to plain icons."""
    scale: float = 1
    """Its size over that of the whole text."""
    shift: float = 0
    """How far its baseline is raised."""
    underline: bool = False
    strike: bool = False
    stands_out: bool = False
    """Whether it is bold in a text that isn't, and so must look it in any font."""
    slants_cjk: bool = True
    """Whether its italics also slant Chinese, Japanese and Korean, which have none of their own."""
    background: str = ""
    """The colour of the chip that it stands on."""
    inset: str = ""
    """The colour of a smaller chip of its own, inside that one."""


class Ruby(NamedTuple):
    base: "MeasuredText"
    reading: "MeasuredText"


class Chip(NamedTuple):
    label: "MeasuredText"


class Run(NamedTuple):
    """The characters from `start` to `end`, which share a style, a direction and a font."""

    start: int
    end: int
    content: Font | Art | Ruby | Chip
    style: SpanStyle


class MeasuredText(NamedTuple):
    text: str
    offsets: list[float]
    """`offsets[i]` is the width of `text[:i]`."""
    clusters: list[Cluster]
    """One for each character."""
    runs: list[Run]
    rules: BreakRules
    levels: Levels | None = None
    """None if all of it runs from left to right."""
    tall: bool = False
    """Whether a ruby or a large span needs more room above a line."""
    hyphens: dict[int, Cluster] | None = None
    """By the index after each soft hyphen, the hyphen that shows if a line ends there."""
