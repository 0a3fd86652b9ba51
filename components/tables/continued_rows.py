"""Find the rows that may only carry on the card above them, and join them to it."""

from collections.abc import Collection, Mapping

from components.model.parts import Part
from components.tables.body import Body
from components.tables.grids import Line

_WORDS = ("text", "flavor")
_ONCE_A_CARD = ("id", "count", "type", "cost", "value", "color", "image", "face", "back")


def continued_rows(body: Body, parts: Mapping[int, Part]) -> list[int]:
    """Return the rows that have more text for the card just above, but no name or kind."""
    front = {at: part.role for at, part in parts.items() if not part.on_back}
    title = next((at for at, role in front.items() if role == "title"), None)
    if title is None or "translation" in front.values():
        return []
    if not body.grid.merged and all(cells[title] for _, cells in body.lines):
        return []
    texts = [at for at, role in front.items() if role in _WORDS]
    singles = [title, *(at for at, role in front.items() if role in _ONCE_A_CARD)]
    found, named, next_in_card = [], 0, 0
    for line in body.lines:
        number, cells = line[0], _own_cells(line, body)
        if cells[title]:
            named, next_in_card = named + 1, number + 1
        elif number == next_in_card and not any(cells[at] for at in singles):
            next_in_card += 1
            if any(cells[at] for at in texts):
                found.append(number)
    # In a deck where few cards have names, a nameless row is one more card.
    return found if 5 * named >= len(found) else []


def joined(body: Body, numbers: Collection[int]) -> Body:
    """Add each cell of those rows to the card above, as a further line."""
    lines: list[Line] = []
    rich = dict(body.grid.rich)
    for number, cells in body.lines:
        if number not in numbers or not lines:
            lines.append((number, cells.copy()))
            continue
        first, card = lines[-1]
        for at, cell in enumerate(_own_cells((number, cells), body)):
            if cell and ((first, at) in rich or (number, at) in rich):
                marked = (rich.get((first, at), card[at]), rich.get((number, at), cell))
                rich[first, at] = "\n".join(filter(None, marked))
            card[at] = "\n".join(filter(None, (card[at], cell)))
    return body._replace(lines=lines, grid=body.grid._replace(rich=rich))


def _own_cells(line: Line, body: Body) -> list[str]:
    """Blank the cells that only repeat a merged cell above."""
    number, cells = line
    merged = body.grid.merged
    return ["" if (number, at) in merged else cell for at, cell in enumerate(cells)]
