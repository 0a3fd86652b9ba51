"""Work out a tile's turn from where a player says that an edge faces: `forest ne`, `road n e`."""

import math
import re
from collections.abc import Mapping, Sequence

from components.language import fold
from rules.formulas.lattices import Lattice
from rules.formulas.values import Value, Word
from rules.maps.tiles import Tile

_SPELLINGS = {
    "n": "north up top 北 上 ↑",
    "ne": "northeast north-east 北東 右上 ↗",
    "e": "east right 東 右 →",
    "se": "southeast south-east 南東 右下 ↘",
    "s": "south down bottom 南 下 ↓",
    "sw": "southwest south-west 南西 左下 ↙",
    "w": "west left 西 左 ←",
    "nw": "northwest north-west 北西 左上 ↖",
}
DIRECTIONS = {word: key for key, words in _SPELLINGS.items() for word in (key, *words.split())}

Facing = tuple[Value, list[str]]
"""A kind of edge, and the directions that it faces."""


def facing_in(text: str, kinds: Mapping[str, Value]) -> Facing | None:
    words, directions = re.split(r"[\s+&:]+", fold(text).strip()), list[str]()
    while len(words) > 1 and (words[-1] in DIRECTIONS or words[-1] == "and"):
        if (word := words.pop()) != "and":
            directions.append(DIRECTIONS[word])
    kind = kinds.get(Word(" ".join(words)))
    return (kind, directions) if directions and kind is not None else None


def turns_for(
    tile: Tile, lattice: Lattice, facings: Sequence[Facing], among: Sequence[int] | None
) -> list[int]:
    """Return the turns that fit, one for each way that the edges could then lie.

    If an edge spans several sides, one direction means the middle of them.
    """
    names = list(lattice.sides)
    if any(name not in names for _, directions in facings for name in directions):
        return []
    fitting: dict[object, int] = {}
    for turns in among or range(len(names)):
        kinds = dict(zip(names, (edge.kind for edge in tile.edges_at(turns)), strict=True))
        if all(kinds[name] == kind for kind, directions in facings for name in directions):
            fitting.setdefault(_pattern(tile, turns), turns)
    centred = [t for t in fitting.values() if all(_is_middle(tile, lattice, t, f) for f in facings)]
    return centred if len(centred) == 1 else list(fitting.values())


def _pattern(tile: Tile, turns: int) -> object:
    """Return which sides show what and meet which, whatever the parts are numbered."""
    edges = tile.edges_at(turns)
    return tuple((edge.kind, edges.index(edge)) for edge in edges)


def _is_middle(tile: Tile, lattice: Lattice, turns: int, facing: Facing) -> bool:
    kind, directions = facing
    sides = zip(lattice.sides, tile.edges_at(turns), strict=True)
    shown = _heading(lattice, [name for name, edge in sides if edge.kind == kind])
    said = _heading(lattice, directions)
    return abs(shown) > 0.1 and math.isclose(abs(shown + said), abs(shown) + abs(said))


def _heading(lattice: Lattice, sides: Sequence[str]) -> complex:
    return sum((complex(*lattice.centre(lattice.sides[name])) for name in sides), 0j)
