"""Draw a map in text, so that a player can hold it against the table."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from components.language import Lang, width
from rules.formulas.lattices import Lattice, Point
from rules.formulas.values import show
from rules.maps.placing import Placed
from rules.maps.plan import Plan

EMPTY = "·"
_PAGE, _NARROWEST, _WIDEST = 96, 4, 18
_EDGE_SPOTS = {
    "square": ((0, 0), (2, 1), (0, 2), (-2, 1)),
    "hex": ((1, 0), (2, 1), (1, 2), (-1, 2), (-2, 1), (-1, 0)),
    "flat-hex": ((0, 0), (2, 1), (2, 2), (0, 3), (-2, 2), (-2, 1)),
}
"""Where each side's edge is written: in quarters of a tile from its middle, and on which line."""

Label = tuple[str, str]
"""A tile's name, and what it carries."""


class Face(NamedTuple):
    """What is written for one place."""

    name: str = EMPTY
    note: str = ""
    edges: Sequence[str] = ()


class Canvas:
    def __init__(self) -> None:
        self._lines: defaultdict[int, list[tuple[int, str]]] = defaultdict(list)

    def write(self, x: float, y: int, text: str) -> None:
        """Centre text on a column."""
        if text:
            self._lines[y].append((int(x - width(text) / 2 + 1000.5), text))

    def lines(self) -> list[str]:
        left = min(start for line in self._lines.values() for start, _ in line)
        drawn = []
        for y in range(min(self._lines), max(self._lines) + 1):
            line = ""
            for start, text in sorted(self._lines.get(y, ())):
                line += " " * (start - left - width(line)) + text
            drawn.append(line)
        return drawn


def drawn_map(
    plan: Plan,
    tiles: Sequence[Placed],
    places: Iterable[Point],
    label: Callable[[Placed], Label],
    lang: Lang,
) -> list[str]:
    """Each edge is written at its side by its initial, and a last line says what those stand for."""
    if not tiles:
        return []
    kinds = {edge.kind for tile in tiles for edge in plan.edges(tile)} - {""}
    names = {kind: show(kind).of(lang) for kind in kinds}
    short = _initials(names.values())
    faces = dict.fromkeys(places, Face())
    for tile in tiles:
        name, note = label(tile)
        edges = [short.get(names.get(edge.kind, ""), "") for edge in plan.edges(tile)]
        cells = plan.tiles[tile.key].cells
        for at, point in enumerate(tile.points):
            values = cells[at] if len(cells) == len(tile.points) else ()
            own = [show(value).of(lang) for _, value in values if value not in ("", 0)]
            faces[point] = Face(name, " ".join([*own, note] if at == 0 else own).strip(), edges)
    key = ", ".join(f"{initial} = {name}" for name, initial in short.items() if initial != name)
    return [*_drawn(plan.lattice, faces), *([f"({key})"] if key else [])]


def _drawn(lattice: Lattice, faces: Mapping[Point, Face]) -> list[str]:
    across = 2 if lattice.is_hex and not lattice.by_columns else 1
    columns = (max(x for x, _ in faces) - min(x for x, _ in faces)) // across + 1
    edge = max((width(text) for face in faces.values() for text in face.edges), default=0)
    margin = 2 * edge + 5 if edge else 2
    longest = max(width(text) for face in faces.values() for text in (face.name, face.note))
    room = min(longest, _WIDEST, max(_PAGE // columns - margin, _NARROWEST))
    pitch = room + margin + (room + margin) % 2

    has_notes = any(face.note for face in faces.values())
    height = _height(lattice, bool(edge), has_notes)
    canvas = Canvas()
    for (x, y), face in faces.items():
        middle, top = x * pitch / across, y * height
        name, note = _cut(face.name, room), _cut(face.note, room)
        canvas.write(middle, top + bool(edge), name)
        canvas.write(middle, top + bool(edge) + 1, note)
        # Edges keep close to their own tile's name.
        quarter = (max(width(name), width(note), 3) + edge + 2) / 4
        for text, (quarters, line) in zip(face.edges, _EDGE_SPOTS[lattice.name], strict=False):
            is_pushed_down = has_notes and line == 2 and not lattice.by_columns
            canvas.write(middle + quarters * quarter, top + line + is_pushed_down, text)
    return canvas.lines()


def _height(lattice: Lattice, has_edges: bool, has_notes: bool) -> int:
    """Return the lines for one step down, which among flat hexes is half a tile."""
    if lattice.by_columns:
        return 3 if has_edges else 1 + has_notes
    return 4 + has_notes if has_edges else 1 + 2 * has_notes


def _cut(text: str, room: int) -> str:
    if width(text) <= room:
        return text
    text = text[:room]
    while width(text) >= room:
        text = text[:-1]
    return f"{text}…"


def _initials(names: Iterable[str]) -> dict[str, str]:
    """Return for each name the shortest beginning that no other has. A number stays whole."""
    every, short = set(names), {}
    for name in sorted(every):
        length = len(name) if name[:1].isdigit() else 1
        while length < len(name) and any(o.startswith(name[:length]) for o in every - {name}):
            length += 1
        short[name] = name[:length]
    return short
