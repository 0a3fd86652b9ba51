"""Place and draw the marks by which a camera knows a card."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from components.loading.templates import TemplateFile
from components.messages import tr
from components.model.design.colors import BLACK, WHITE
from components.model.game import Card, Deck, PlainGame
from components.problems import InputError, Place, Problem, has_error
from components.shapes.paths import Contours, polygon
from components.shapes.scan_patterns import CELLS, SIDE, TILE, pattern, rows, too_alike
from layout.elements.drawing import Trail
from layout.elements.scaling import Scaling
from layout.marks import Mark, Rect, Shape
from layout.proof.box_tree import meet
from layout.proof.coverage import spots

INSET = 0.6
"""From the safe zone to a tile in a corner."""
_SMALLEST_PIECE, _STEP, _MOST_REDRAWS = 30, 2, 32
_EMBLEM = 15
"""An icon or a picture larger than this is art, which a mark may lie on."""
_MAKE_ROOM = tr(
    "Leave two opposite corners of 10 mm free of text, or move it with 'if: scan_marks'. A template's 'scan_marks: [x, y]' says where they go."
)

Tiles = tuple[Rect, ...]
"""The upright mark's tile, and the other's if there is room for it."""


class Drawing(NamedTuple):
    """A face's marks, with the element that each came from."""

    marks: list[Mark]
    trail: Trail
    problems: Sequence[Problem] = ()


def is_marked(game: PlainGame, deck: Deck) -> bool:
    flat = deck.entry.kind in ("card", "token")
    return game.manifest.scan_marks and flat and min(deck.size) >= _SMALLEST_PIECE


def places(source: TemplateFile, scaling: Scaling) -> list[Tiles]:
    """Return where the marks may lie, the best first."""
    if given := source.template.scan_marks:
        return [_given_place(scaling, given, source.document.place("scan_marks"))]
    return _near_corners(scaling)


def _given_place(scaling: Scaling, given: tuple[float, float], place: Place) -> Tiles:
    """Return the tile that a template asks for, with the opposite one if that fits."""
    card = scaling.card
    x, y = scaling.place((*given, TILE, TILE)).center
    x = min(max(x - TILE / 2, scaling.safe), card.width - scaling.safe - TILE)
    y = min(max(y - TILE / 2, scaling.safe), card.height - scaling.safe - TILE)
    pair = _with_opposite(Rect(x, y, TILE, TILE), card)
    if not scaling.is_safe(pair[0]):
        message = tr(
            "The scan mark lies within {safe:g} mm of the cut, or beyond it.", safe=scaling.safe
        )
        fix = tr("Move it inward, or leave 'scan_marks' out to have a place found.")
        raise InputError(Problem("outside-safe-zone", message, fix, place))
    return pair if _both_fit(pair, scaling) else pair[:1]


@lru_cache(maxsize=16)
def _near_corners(scaling: Scaling) -> list[Tiles]:
    """Return the pairs that fit, or else the single tiles that do.

    The top left comes first, since that is what a fan shows.
    """
    card, edge = scaling.card, scaling.safe + INSET
    steps = product(*(range(0, int(side / 2 - edge), _STEP) for side in (card.width, card.height)))
    # On a rectangle, a tile moves only along an edge.
    near = [step for step in steps if scaling.die.kind != "rect" or 0 in step]
    near.sort(key=lambda step: (sum(step), step))
    pairs = []
    for inward, down in near:
        for x in (edge + inward, card.width - edge - TILE - inward):
            pairs.append(_with_opposite(Rect(x, edge + down, TILE, TILE), card))
    fitting = [pair for pair in pairs if _both_fit(pair, scaling)]
    return fitting or [(tile,) for pair in pairs for tile in pair if scaling.is_safe(tile)]


def _both_fit(pair: Tiles, scaling: Scaling) -> bool:
    return all(map(scaling.is_safe, pair)) and not meet(*pair)


def _with_opposite(tile: Rect, card: Rect) -> Tiles:
    return tile, tile.turned(180, card.center)


def make_room(
    candidates: Sequence[Tiles], drawing: Drawing, redraw: Callable[[Tiles], Drawing]
) -> tuple[Drawing, Tiles]:
    """Find a place that is free, or that the texts can leave: corners first, and one tile last.

    `redraw` draws the face with its texts clear of some tiles.
    """
    for some in (candidates[:2], candidates[2:]):
        if tiles := _first_free(some, drawing.trail):
            return drawing, tiles
        for tiles in some[:_MOST_REDRAWS]:
            redrawn = redraw(tiles)
            if not has_error(redrawn.problems) and _first_free([tiles], redrawn.trail):
                return redrawn, tiles
    return drawing, _first_free([(tile,) for pair in candidates for tile in pair], drawing.trail)


def _first_free(candidates: Sequence[Tiles], trail: Trail) -> Tiles:
    """Return the first tiles that cover no text or small icon and hide no small shape or picture."""
    drawn = [(own, marks) for own, marks in trail if not own.meant]
    small: list[Rect] = []
    for own, marks in drawn:
        if not own.reach:
            every = (spot.bounds for spot in spots(marks))
            small += [box for box in every if max(box.width, box.height) < _EMBLEM]
    boxes: dict[int, list[Rect]] = {}

    def is_free(tile: Rect) -> bool:
        if any(_hides_most_of(box, tile) for box in small):
            return False
        for index, (own, marks) in enumerate(drawn):
            if own.reach and meet(own.reach, tile):
                if index not in boxes:
                    every = (spot.bounds for spot in spots(marks))
                    boxes[index] = [box for box in every if own.text or box.height < _EMBLEM]
                if any(meet(box, tile) for box in boxes[index]):
                    return False
        return True

    return next((tiles for tiles in candidates if all(map(is_free, tiles))), ())


def _hides_most_of(box: Rect, tile: Rect) -> bool:
    hidden, area = box.within(tile), box.width * box.height
    return area > 0 and 2 * (hidden.width * hidden.height) > area


def _with_holes(lines: Sequence[str]) -> Contours:
    """Return the unit square, with a hole for each run of white cells inside a border of one."""
    cell = 1 / (CELLS + 2)
    boxes = [Rect(0, 0, 1, 1)]
    for row, line in enumerate(lines, start=1):
        for run in re.finditer("1+", line):
            boxes.append(Rect((run.start() + 1) * cell, row * cell, len(run[0]) * cell, cell))
    return tuple(polygon([(x, y), (x + w, y), (x + w, y + h), (x, y + h)]) for x, y, w, h in boxes)


def mark_shapes(game: PlainGame, card: Card, tiles: Tiles) -> Iterator[Mark]:
    upright = rows(pattern(game.scan_id, card.id))
    upside_down = [line[::-1] for line in reversed(upright)]
    for tile, lines in zip(tiles, (upright, upside_down), strict=False):
        path = _with_holes(lines)
        yield Shape("rect", tile, WHITE, radius=0.8, any_ink=True)
        yield Shape("path", tile.centered(SIDE, SIDE), BLACK, path=path, any_ink=True)


def too_few(card: Card, tiles: Tiles) -> Problem:
    if tiles:
        message = tr("There is room for only one scan mark, which another card may cover.")
        return Problem(
            "one-scan-mark", message, _MAKE_ROOM, card.place, "warning", cards=(card.id,)
        )
    message = tr("A scan mark would cover text, or be too near the cut.")
    return Problem("no-room-for-marks", message, _MAKE_ROOM, card.place, cards=(card.id,))


def moved(deck: Deck) -> Problem:
    message = tr(
        "Some scan marks had to leave the corners, so overlapped cards must be spread wider."
    )
    return Problem("scan-marks-moved", message, _MAKE_ROOM, deck.place, "warning")


def alike_marks(game: PlainGame) -> Iterator[Problem]:
    cards = [card for deck in game.decks if is_marked(game, deck) for card in deck.cards]
    for first, second in too_alike([pattern(game.scan_id, card.id) for card in cards]):
        one, other = cards[first], cards[second]
        message = tr(
            "Its scan mark is so like that of '{id}' that a camera could confuse them.", id=one.id
        )
        fix = tr("Give the newer of the two another id.")
        yield Problem("alike-marks", message, fix, other.place, cards=(one.id, other.id))
