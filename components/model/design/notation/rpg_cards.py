"""Read the lines of rpg-cards, such as `property | Range | 20 feet`."""

from collections.abc import Iterable

from components.patterns import lazy_pattern

_NAMED = ("property", "description")
_WORDED = ("subtitle", "section", "text", "center", "justify", "bullet", "boxes", "dndstats")
_WORDLESS = ("rule", "ruler", "fill", "picture", "bgpicture")
"""These only draw or leave room. A picture is an address and its size."""
_COMMAND = lazy_pattern(rf"(?m)^({'|'.join((*_NAMED, *_WORDED, *_WORDLESS))}) *\|")
_ABILITIES = ("STR", "DEX", "CON", "INT", "WIS", "CHA")
_MOST_BOXES = 40


def has_commands(cells: Iterable[str]) -> bool:
    """Two different commands decide, since one may be a plain word before a pipe."""
    return len({name for cell in cells if "|" in cell for name in _COMMAND.findall(cell)}) > 1


def without_commands(text: str) -> str:
    lines = (_line(line) for line in text.split("\n"))
    return "\n".join(line for line in lines if line is not None)


def _line(line: str) -> str | None:
    command, *values = (piece.strip() for piece in line.split("|"))
    if command in _WORDLESS:
        return None
    if not values or command not in (*_NAMED, *_WORDED):
        return line
    first, words = values[0], " · ".join(filter(None, values))
    if command in _NAMED and first and any(values[1:]):
        return f"<b>{first.removesuffix(':')}:</b> {' | '.join(values[1:])}"
    if command == "dndstats" and len(values) == len(_ABILITIES):
        return " · ".join(f"<b>{n}</b> {v}" for n, v in zip(_ABILITIES, values, strict=True))
    if command == "boxes" and len(first) < 3 and first.isdecimal() and int(first) <= _MOST_BOXES:
        return " ".join([*"□" * int(first), *values[2:]])  # the second value is their size
    forms = {"subtitle": "<i>{}</i>", "section": "<b>{}</b>", "bullet": "• {}"}
    return forms.get(command, "{}").format(words) if words else None
