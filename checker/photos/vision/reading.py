"""Read a photograph: its cards, and everything that could mean that one was missed."""

import cmath
import math
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence

import numpy as np
import PIL.Image

from checker.photos import warnings
from checker.photos.sighting import SeenCard, Sighting, where
from checker.photos.vision.cards import LaidCard, Pose, lay_cards
from checker.photos.vision.marks import Mark, Patterns, find_marks
from checker.photos.vision.photographs import Pixels
from checker.photos.vision.quality import blur, brightness, burnt_out
from checker.photos.vision.table_plane import mapped, sides, table_plane
from checker.photos.vision.traces import Traces
from components.problems import Problem
from components.shapes.paths import Point
from components.shapes.scan_patterns import SIDE, MarkPlace, pattern
from rules.game import Game

Places = Callable[[Collection[str]], Mapping[str, MarkPlace]]
"""A function that says where the marks lie on the cards with these ids."""

_BLURRED, _DARK, _FAR = 0.45, 40, 2.8
"""Reading begins to fail at this blur in mm, this white of 255, and these pixels to a mm."""
_VEILED = 0.7
"""If a mark's black is this much of its white, a patch of pure white is a reflection."""
_USUAL_WIDTH = 500
_SMALLEST = 0.55
"""A mark smaller than this share of the usual one is in a picture of a card, as in the rulebook."""


class PhotoReader:
    def __init__(self, game: Game, places: Places) -> None:
        self._ids, self._places = [card.id for card in game.cards()], places
        self._patterns = Patterns([pattern(game.scan_id, card) for card in self._ids])

    def read(self, photograph: PIL.Image.Image, name: str) -> Sighting:
        gray = np.asarray(photograph.convert("L"))
        found = find_marks(gray, self._patterns) if min(gray.shape) >= 32 else []
        usual = np.median([_side(mark.corners) for mark in found if mark.card is not None] or [0])
        marks = [m for m in found if m.card is not None and _side(m.corners) > _SMALLEST * usual]
        if not marks:
            problem = warnings.no_marks(name, foreign=len(found) > 1)
            return Sighting(name, (), (), (problem, *_quality(gray, marks, name)))
        plane = table_plane([mark.corners for mark in marks], photograph.size)
        poses = [_pose(self._ids[mark.card or 0], mark, plane) for mark in marks]
        cards, doubles = lay_cards(poses, self._places({pose.card for pose in poses}))

        def in_photograph(point: complex) -> Point:
            x, y = (
                mapped(np.array([point.real, point.imag]), np.linalg.inv(plane)) / photograph.size
            )
            return float(x), float(y)

        strange, strays = _unread(gray, plane, found, poses, cards)
        doubts = {
            warnings.strange_mark: strange,
            warnings.unread_card: strays,
            warnings.one_or_two: _apart([card.centre for card in doubles], cards),
        }
        suspects: list[Point] = []
        problems = []
        for warn, on_the_table in doubts.items():
            if points := [in_photograph(point) for point in on_the_table]:
                suspects += points
                problems.append(warn(name, where(*points)))
        problems += _quality(gray, marks, name)
        return Sighting(name, tuple(_seen(cards, in_photograph)), tuple(suspects), tuple(problems))


def _unread(
    gray: Pixels,
    plane: Pixels,
    found: Sequence[Mark],
    poses: Sequence[Pose],
    cards: Sequence[LaidCard],
) -> tuple[list[complex], list[complex]]:
    """Return where whole marks of no known card lie, and where other traces of a card do."""

    def is_unexplained(point: complex) -> bool:
        is_apart = all(abs(point - pose.at) > 0.6 * SIDE for pose in poses)
        return is_apart and not any(card.has_mark_at(point) for card in cards)

    others = (mapped(mark.corners, plane) for mark in found if mark.card is None)
    whole = [complex(*c.mean(0)) for c in others if abs(_side(c) / SIDE - 1) < 0.2]
    strange = _apart(list(filter(is_unexplained, whole)), cards)
    traces = Traces(gray, plane)
    strays = [*filter(is_unexplained, traces.marks()), *traces.corners(cards)]
    # A trace beside a strange mark is of the same card.
    return strange, _apart([*strange, *strays], cards)[len(strange) :]


def _side(square: Pixels) -> float:
    return math.sqrt(abs(np.linalg.det(sides(square))))


def _pose(card: str, mark: Mark, plane: Pixels) -> Pose:
    corners = mapped(mark.corners, plane)
    across, down = (complex(*column) for column in sides(corners).T)
    return Pose(card, complex(*corners.mean(0)), (across + down / 1j) / abs(across + down / 1j))


def _apart(points: Sequence[complex], cards: Sequence[LaidCard]) -> list[complex]:
    """Keep the first of any points that one card could hold."""
    reach, kept = max(abs(card.size) for card in cards), list[complex]()
    for point in points:
        if all(abs(point - other) > reach for other in kept):
            kept.append(point)
    return kept


def _askew(cards: Sequence[LaidCard]) -> complex:
    """Return how the layout is turned. Cards differ by quarter turns, and hexes by sixths."""
    agreement = {ways: sum(card.way**ways for card in cards) for ways in (4, 6)}
    ways = 6 if abs(agreement[6]) > abs(agreement[4]) + 0.1 else 4
    return cmath.rect(1, cmath.phase(agreement[ways]) / ways)


def _seen(cards: Sequence[LaidCard], in_photograph: Callable[[complex], Point]) -> list[SeenCard]:
    askew = _askew(cards)
    seen = []
    for card in cards:
        angle, centre = math.degrees(math.acos(min(abs(card.way.real), 1))), card.centre / askew
        width, height = card.size.real, card.size.imag
        extent = (height, width) if angle > 45 else (width, height)
        outline = tuple(map(in_photograph, card.corners()))
        mark = in_photograph(card.centre + card.mark * card.way)
        seen.append(SeenCard(card.id, angle, (centre.real, centre.imag), extent, outline, mark))
    rows: list[list[SeenCard]] = []
    for each in sorted(seen, key=lambda each: each.centre[1]):
        if not rows or each.centre[1] - rows[-1][-1].centre[1] > min(each.extent) / 2:
            rows.append([])
        rows[-1].append(each)
    return [each for row in rows for each in sorted(row, key=lambda each: each.centre[0])]


def _quality(gray: Pixels, marks: Sequence[Mark], name: str) -> Iterator[Problem]:
    if min(gray.shape) < 32:
        return
    sizes = sorted(_side(mark.corners) / SIDE for mark in marks) or [max(gray.shape) / _USUAL_WIDTH]
    if min([brightness(gray), *(mark.white for mark in marks)]) < _DARK:
        yield warnings.dark(name)
    veiled, per_mm = any(m.black > _VEILED * m.white for m in marks), sizes[len(sizes) // 2]
    if veiled and burnt_out(gray) > (SIDE * per_mm) ** 2:
        yield warnings.glare(name)
    if sizes[0] < _FAR:
        yield warnings.far(name)
    elif blur(gray) / per_mm > _BLURRED:
        yield warnings.blurred(name)
