"""What was seen in a photograph."""

from dataclasses import dataclass
from importlib.util import find_spec
from typing import NamedTuple

from components.language import Text
from components.messages import join, tr, tr_in
from components.problems import FileError, Problem
from components.shapes.paths import Point

_NINTHS = (
    tr_in("part of a photograph", "top left"),
    tr_in("part of a photograph", "top"),
    tr_in("part of a photograph", "top right"),
    tr_in("part of a photograph", "left"),
    tr_in("part of a photograph", "middle"),
    tr_in("part of a photograph", "right"),
    tr_in("part of a photograph", "bottom left"),
    tr_in("part of a photograph", "bottom"),
    tr_in("part of a photograph", "bottom right"),
)


class SeenCard(NamedTuple):
    id: str
    angle: float
    """In degrees from upright, 0 to 90."""
    centre: Point
    """On the table, in mm, with the axes turned to suit the cards."""
    extent: Point
    """Its width and height along those axes."""
    outline: tuple[Point, ...]
    """In the photograph, as shares of its width and height."""
    mark: Point
    """Where in the photograph it was read."""

    @property
    def turned(self) -> bool:
        return self.angle > 45


@dataclass(frozen=True)
class Sighting:
    name: str
    cards: tuple[SeenCard, ...]
    """In reading order."""
    suspects: tuple[Point, ...]
    """Where a card may have been missed, as shares of the width and height."""
    problems: tuple[Problem, ...]


def can_see() -> bool:
    return all(map(find_spec, ("cv2", "numpy", "pi_heif")))


def require_extra() -> None:
    if not can_see():
        message = tr("Reading photographs needs pnp[photo], which is not installed.")
        fix = tr(
            "In pnp's folder, run {pip} or {pipx}.",
            pip='pip install ".[photo]"',
            pipx='pipx install --force ".[photo]"',
        )
        raise FileError(Problem("missing-extra", message, fix))


def where(*points: Point) -> Text:
    """Name the ninths of a photograph that points lie in."""
    ninths = sorted({3 * _third(y) + _third(x) for x, y in points})
    return join(
        (_NINTHS[n] for n in ninths), tr_in("places in a photograph", "{first} and {second}")
    )


def _third(share: float) -> int:
    return min(max(int(share * 3), 0), 2)
