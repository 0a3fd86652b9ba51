"""Paper settings: its size, the space round each piece, and where the backs go."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from components.model.sizes import PAPER_SIZES, Size, size_of
from layout.marks import Rect

Backs = Literal["none", "duplex", "duplex-short", "manual", "fold"]
MARK_SQUARE = 5
_MARK_INSET = 10


class Stock(NamedTuple):
    """Pre-cut sheets: a fixed grid, centred, with no gaps."""

    paper: Size
    cell: Size
    columns: int
    rows: int


STOCKS = {"business-cards": Stock(PAPER_SIZES["a4"], Size(91, 55), 2, 5)}


@dataclass(frozen=True)
class Paper:
    size: Size = PAPER_SIZES["a4"]
    """The paper's size, always portrait. The pieces are turned instead, if more fit that way."""
    margin: float = 6.35
    bleed: float = 0
    gap: float = 0
    cut_lines: bool = False
    stock: Stock | None = None
    backs: Backs = "none"
    short_edge: bool = False
    """Whether a sheet is turned over about its short edge to print the backs."""
    reversed_backs: bool = False
    """For `manual`: whether the last sheet's back is printed first."""
    registration: bool = False
    """Whether the marks that a cutting machine looks for take the place of the cut marks."""

    @property
    def marked(self) -> Rect:
        """The box whose corners have the registration marks."""
        return Rect(0, 0, *self.size).grown(-max(self.margin, _MARK_INSET))

    @property
    def printable(self) -> Rect:
        if self.registration:
            return self.marked.grown(-MARK_SQUARE - 1)
        return Rect(0, 0, *self.size).grown(-self.margin)

    @property
    def spacing(self) -> float:
        """The distance between the cuts of neighbouring pieces."""
        return 2 * self.bleed + self.gap


def paper_size(value: str) -> Size:
    """Parse the value of `--paper` into a size, always portrait."""
    named = PAPER_SIZES | {name: stock.paper for name, stock in STOCKS.items()}
    return Size(*sorted(size_of(value, named, "--paper")))
