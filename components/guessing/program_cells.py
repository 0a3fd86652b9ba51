"""Tell the cells that are written for a program from those that are written for people."""

from components.patterns import lazy_pattern

_SCRIPT = lazy_pattern(
    r"""(?x)
      (?<![\w'’-]) (?:[a-z]|[A-Z][a-z]+[A-Z_]) [\w.]+ \( (?! e?[snx]\) | [+-]\d ) [^()]* [()]  # dmg(foe,1)
    | \b [A-Za-z_]{2,} \(\)
    | [a-z_)\]] \ ? (?: [=!]= | [+*-]= | && | \|\| | :: ) \ ? [\w"'(]
    | (?: ^ | [;,&|] \ ? ) [a-z][A-Za-z_.]+ = [\w"'.+-]+ \ ? (?: $ | [;,&|] )  # op=heal;n=2
    | \b (?: self | this | ctx | player | target | state | game ) \. [a-z_]{2}
    | ^ \[ \s* (?: \[ | \{ ) \s* ["'\d] | ^ [\[(] \s* ["'] [\w-]+ ["'] \s* [,\]]  # a list
    | \{ \s* ["'] [\w-]+ ["'] \s* :
    | ^ [a-z][A-Za-z_]+ (?: : [\w.+-]+ ){1,6} (?: \ ?[;|,]\ ? [a-z][\w:.+-]+ )* $  # damage:3|draw:1
    | ^ (?: \s* </? (?: div | span | style ) \b [^<>]* > )+ $
    | ^ (?: \s* \\ (?: includegraphics | input | [hv]space | newpage | begin | end ) \S*+ )+ $
    """
)
_SERIAL = lazy_pattern(
    r"[0-9a-fA-F]{8}(?:-?[0-9a-fA-F]{4}){3}-?[0-9a-fA-F]{12,40}|(?=.*[a-f])[0-9a-f]{24}"
    r"|\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d[\d.:+Z -]*"
)
_NAME = lazy_pattern(r"[A-Za-z\d]_[A-Za-z\d]|[a-z]{2}[A-Z][a-z]|[a-z]{2}\.[a-z]{2,}\.[a-z]")
_NAMES = lazy_pattern(r"[A-Za-z][A-Za-z\d_ ,;:|.=+*/%<>\n-]*")
_TRIGGER = lazy_pattern(r"(?i:on|when|after|before|while|(?:start|end)_of)(?:_[A-Za-z]|[A-Z][a-z])")
_FOLDERS = lazy_pattern(r"/?[\w.-]+(?:[/\\][\w.-]+)+")
_WORDS = lazy_pattern(r"(?<!\S)(?:(?:[^\W\d_]|['’])+[,.:]? (?:[+-]?\d+ )?){3}[^\W\d_]+(?![\w(=])")
_FIRST_UNSPACED = "\u0e00"
"""Thai, Japanese and Chinese, which come from here on, have no spaces between their words."""
_LONGEST = 500


def is_script(cell: str) -> bool:
    """Return whether a cell is a piece of a program, such as `onPlay: dmg(leader,1)`."""
    has_marks = any(mark in cell for mark in "(=[{<\\&|:.")
    return has_marks and not has_sentence(cell) and bool(_SCRIPT.search(cell[:_LONGEST]))


def is_serial(cell: str) -> bool:
    """Return whether a cell is a database's key or time stamp."""
    if not (18 < len(cell) < _LONGEST and cell.isascii()):
        return False
    return bool(_SERIAL.fullmatch(cell))


def is_identifier(cell: str) -> bool:
    """Return whether a cell is a program's names, perhaps with figures: `STEAL_COINS ALL 5`."""
    if not cell.isascii() or not _NAME.search(cell[:_LONGEST]):
        return False
    return not has_sentence(cell) and bool(_NAMES.fullmatch(cell))


def is_trigger(cell: str) -> bool:
    """Return whether a cell is a program's name for an event, such as `on_play` or `onDeath`."""
    return bool(_TRIGGER.match(cell))


def is_shouted(cell: str) -> bool:
    return cell.isascii() and cell.isupper() and len(cell) > 3 and not has_sentence(cell)


def is_in_folders(cell: str) -> bool:
    """Return whether a cell may be a path with no ending, such as `Sprites/Cards/owl`."""
    return (
        ("/" in cell or "\\" in cell) and not cell[0].isdigit() and bool(_FOLDERS.fullmatch(cell))
    )


def quotes_a_sentence(cell: str) -> bool:
    """Return whether JSON or the like has words for people in it."""
    return not cell.startswith(("<", "data:")) and has_sentence(cell.replace('"', " "))


def has_sentence(cell: str) -> bool:
    """Return whether a cell has four words in a row, or as much in a script with no spaces."""
    cell = cell[:_LONGEST]
    if not cell.isascii() and sum(char >= _FIRST_UNSPACED and char.isalpha() for char in cell) > 7:
        return True
    return cell.count(" ") > 2 and bool(_WORDS.search(cell))
