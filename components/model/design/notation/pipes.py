"""Decide whether a column's `|` ends a line. In `wood | stone` it may mean "or", and must stay."""

from collections.abc import Iterable

from components.patterns import lazy_pattern

_PIPE = lazy_pattern(r"(?<! ) *+(?:(?<!\d)\|++|\|++(?!\d))(?![^{}]{0,60}\}\}|\ufdd1) *")
"""Not that of `2|3`, nor one in a code such as `{{coin|large}}`, nor one that was escaped."""
_WORD = lazy_pattern(r"[\u2e80-\ud7ff]{2}|[^\W\d_\u2e80-\ud7ff]{2,}")
"""Two characters of a script that has no spaces count as a word."""
_CLAUSE = 3
"""The fewest words of a clause."""


def pipes_are_breaks(cells: Iterable[str]) -> bool:
    """One cell with a clause on each side of a pipe decides. So do two with less to show."""
    signs = 0
    for cell in cells:
        pieces = _PIPE.split(cell) if "|" in cell and not _has_lines(cell) else []
        if len(pieces) < 2:
            continue
        clauses = sum(map(_is_clause, pieces))
        # People put spaces around "or". Programs put none around a separator.
        is_packed = " |" not in cell and "| " not in cell and " " in cell
        signs += clauses or is_packed
    return signs >= 2


def _is_clause(piece: str) -> bool:
    words = len(_WORD.findall(piece))
    is_labelled = ": " in piece or "：" in piece
    return words >= _CLAUSE or (words > 0 and (is_labelled or piece.endswith((".", "。"))))


def with_breaks(text: str) -> str:
    return text if _has_lines(text) else _PIPE.sub("\n", text).strip()


def _has_lines(text: str) -> bool:
    """Whoever ends lines in another way means something else by a pipe."""
    return "\n" in text or "\\n" in text or "<br" in text
