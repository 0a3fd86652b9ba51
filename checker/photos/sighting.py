"""What was seen in a photograph."""

from dataclasses import dataclass
from importlib.util import find_spec
from typing import NamedTuple

from components.language import Text
from components.messages import join, tr
from components.problems import FileError, Problem
from components.shapes.paths import Point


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
        message = tr(
            "Reading photographs needs pnp[photo], which is not installed.",
            ja="写真の読み取りには pnp[photo] が必要ですが、インストールされていません。",
        )
        commands = 'pip install ".[photo]"', 'pipx install --force ".[photo]"'
        fix = Text(
            "In pnp's folder, run {} or {}.".format(*commands),
            "pnp のフォルダで {} または {} を実行してください。".format(*commands),
        )
        raise FileError(Problem("missing-extra", message, fix))


def where(*points: Point) -> Text:
    """Name the ninths of a photograph that points lie in."""
    thirds = ([min(max(int(share * 3), 0), 2) for share in point] for point in points)
    en = (
        "top left",
        "top",
        "top right",
        "left",
        "middle",
        "right",
        "bottom left",
        "bottom",
        "bottom right",
    )
    ja = ("左上", "上", "右上", "左", "中央", "右", "左下", "下", "右下")
    ninths = sorted({3 * row + column for column, row in thirds})
    return join(
        (Text(en[n], ja[n]) for n in ninths), tr("{first} and {second}", ja="{first}・{second}")
    )
