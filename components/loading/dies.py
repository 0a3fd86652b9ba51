"""Work out a deck's size and the line that it is cut along, from its shape or an SVG."""

import math
from pathlib import Path

from components.files.access import inside
from components.messages import tr
from components.model.manifest import DeckEntry
from components.model.sizes import Size
from components.problems import Place, PnpError, Problem
from components.shapes.dies import RECT, REGULAR, Die, die_of

_NOTICEABLE = 0.02


def size_and_die(
    entry: DeckEntry, card_size: Size, folder: Path, place: Place, problems: list[Problem]
) -> tuple[Size, Die]:
    size = entry.size or card_size
    size = Size(max(size), min(size)) if entry.landscape else size
    die = die_of(entry.shape, *size)
    if entry.die:
        # The picture libraries are slow to load, and few decks have a die line.
        from components.art.die_lines import read_die  # noqa: PLC0415

        try:
            drawn, die = read_die(inside(folder, entry.die, place), sized=entry.size is None)
        except PnpError as error:
            problems += error.problems
            return size, RECT
        size = size if entry.size else drawn
        problems += _distortion(size, Size(size.width, size.width * drawn[1] / drawn[0]), place)
    elif die.kind == "hex":
        short, long = sorted(size)
        regular = Size(short, short / REGULAR) if short == long else Size(long * REGULAR, long)
        problems += _distortion(size, regular.turned() if size[0] > size[1] else regular, place)
    return size, die


def _distortion(size: Size, true: Size, place: Place) -> list[Problem]:
    if all(math.isclose(a, b, rel_tol=_NOTICEABLE) for a, b in zip(size, true, strict=True)):
        return []
    meant = f"{round(true.width, 1):g}x{round(true.height, 1):g}"
    message = tr("In a box of {size}, this deck's outline is stretched out of shape.", size=size)
    fix = tr("For its true shape, write size: {meant}.", meant=meant)
    return [Problem("stretched-outline", message, fix, place, "warning")]
