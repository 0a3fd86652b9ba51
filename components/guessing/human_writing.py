"""Tell whether a cell is written as people write. It knows words and figures, and no notation."""

from components.guessing.program_cells import has_sentence
from components.model.design.icon_codes import CODE
from components.patterns import lazy_pattern

_MARKUP = lazy_pattern(r"</?[a-z]{1,6} ?/?>|\\n|_{3,}|#\w+|\{[^{}:]{1,30}\}|\[[^\[\],]{1,30}\]")
_BETWEEN_WORDS = lazy_pattern(
    r"[^!-~]+"  # a space, or anything beyond ASCII, which programs' names seldom have
    r"|[,;|/&+]|[-=]>|(?<=[A-Za-z])['-](?=[A-Za-z])|\((?=\w+\))"
)
_JOINT = lazy_pattern(r"(?<=\w)_(?!\d)|(?<=[a-z])(?=[A-Z])")
_PUNCTUATION = ".:!?()\"'*~#-<>=$"
_WORD = r"(?:[A-Z]*[a-z]*|(?:[A-Z]+[a-z]*){2}|[A-Za-z]{1,4})"
"""Otter or HP; McCoy or SeaSide; pH or AoE."""
_FIGURE = r"\d[\d.:%*-]*"
_HUMAN = lazy_pattern(
    rf"""(?x)
      [\W_]*
    | {_WORD} (?: -? {_FIGURE} )?  # Tier2
    | [A-Z][A-Za-z]* : -? [\dA-Z] \w*  # Water:2
    | {_FIGURE} (?: [A-Za-z] {_FIGURE} )? {_WORD}  # 2d6, 3rd
    | [A-Za-z]{{1,2}} (?: [.:*=] [A-Za-z\d]{{1,2}} )+  # e.g, a*b
    """
)
_LONGEST_CELL, _LONGEST_WORD = 200, 30


def is_cryptic(cell: str) -> bool:
    """Return whether a cell has no sentence, and has something that is neither word nor figure."""
    if cell.isdecimal() or has_sentence(cell):
        return False
    if 3 * sum(map(str.isalnum, cell)) < len(cell):  # a drawing made of signs
        return False
    plain = _MARKUP.sub(" ", CODE.sub(" ", cell[:_LONGEST_CELL]))
    pieces = (piece.strip(_PUNCTUATION) for piece in _BETWEEN_WORDS.split(plain))
    return not all(len(piece) <= _LONGEST_WORD and _HUMAN.fullmatch(piece) for piece in pieces)


def is_more_than_words(cell: str) -> bool:
    """Return whether it is cryptic even to one who reads `dark_forest` or `darkForest` as two words."""
    return is_cryptic(_JOINT.sub(" ", cell))
