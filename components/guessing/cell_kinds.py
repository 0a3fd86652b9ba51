"""Tell what kind of thing one cell holds."""

from components.guessing.program_cells import is_script
from components.model.counts import parse_count
from components.model.design.colors import is_color_code
from components.patterns import lazy_pattern
from components.tables.contents import is_number, is_picture_name, length
from components.tables.vocabulary import is_just, mentions

_LINK = lazy_pattern(r"(?i)(?:(?:https?://|www\.)\S++\s*+)+")
_PATH = lazy_pattern(
    r"(?i)[^\n]{1,250}\.(?:html?|css|ya?ml|json|xml|txt|tex|md|py|rb|js|ttf|otf|mp3|wav|ogg|tscn|tres)"
    r"|[^\n]{1,250}\.(?:xcf|kra|afdesign|indd|blend)|[\w.-]+(?:[/\\][\w.-]+)+\.[a-z]{2,5}"
    r"|(?:\.{1,2}|~|[a-z]:|res:/)[/\\]\S[^\n]{0,250}"
    r"|\{\{ *[\w-]*(?:path|template)[\w-]* *\}\}"
)
_TOKEN = lazy_pattern(
    r"[A-Za-z0-9]+(?:_[A-Za-z0-9]+)+|[a-z][a-z0-9]*(?:[-.][a-z0-9]+)+|[a-z]+(?:[A-Z][a-z0-9]*)+"
    r"|[\d.]+(?:px|pt|em|mm)|\{\{ *[\w-]+ *\}\}|(?:rgba?)?\(\d+, *\d+, *\d+[^()]{0,8}\)"
)
_CODE = lazy_pattern(
    r'(?s)\[? *\{ *"?[\w-]+"? *:.*\} *\]?|<(?:svg|\?xml|style)\b.*|data:image/.*'
    r"|(?:[a-z-]+: *[^;\n]+; *)+"
)
_FORMULA = lazy_pattern(
    r"=\s*[\w(]|\b[a-z_]{3,}\((?!e?[snx]\))[a-z_\"']|\b(?:card|it)\.[a-z_]|\b[a-z_]+ *[!<>]?= *[\"'“]"
)
_CELL_NAME = lazy_pattern(r"(?<![\w\"])\$?[A-Z]{1,2}\$?\d+\b|IMAGE\(")
_CALCULATED = lazy_pattern(r"-?\d+[.,]\d{4,}|-?\d+[.,]\d+ ?%")
_MEASURE = lazy_pattern(r"-?(?:\d*[.,]\d+|[2-9]\d|\d{3,4}|[\d.]+ ?(?:px|pt|em|mm|cm|%))")
_ART_BRIEF = lazy_pattern(
    r"(?:illustration|styli[sz]ed|close-up|lighting|watercolou?r|photorealistic|cartoon"
    r"|(?:digital|concept|pixel|vector|fantasy) art|oil painting|imagery)\b"
)
_LONGEST_COUNT = 24


def is_words(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not (is_number(cell) or is_picture_name(cell))


def is_tiny(cell: str) -> bool:
    return length(cell) <= 6 or is_number(cell)


def is_brief(cell: str) -> bool:
    return length(cell) <= 24 and "\n" not in cell


def is_long(cell: str) -> bool:
    return length(cell) > 36


def is_very_long(cell: str) -> bool:
    return length(cell) > 56


def is_sentence(cell: str) -> bool:
    return cell.endswith((".", "。", "?", "？")) and (" " in cell or not cell.isascii())


def is_prose(cell: str) -> bool:
    """Return whether a cell is a phrase or more for people to read."""
    has_words = cell.count(" ") >= 2 or (not cell.isascii() and length(cell) > 12)
    for_programs = is_picture_name(cell) or is_path(cell) or is_code(cell) or is_formula(cell)
    return has_words and not (for_programs or is_link(cell) or is_script(cell))


def is_art_brief(cell: str) -> bool:
    """Return whether a cell tells an artist what to draw."""
    return bool(_ART_BRIEF.search(cell[:500].lower()))


def is_count(cell: str) -> bool:
    return _may_be_count(cell) and parse_count(cell) is not None


def copies(cell: str) -> int:
    """Return the copies that a cell would give, or 0 if it is no count."""
    return (parse_count(cell) or 0) if _may_be_count(cell) else 0


def _may_be_count(cell: str) -> bool:
    return len(cell) <= _LONGEST_COUNT and sum(map(str.isalpha, cell)) <= 2


def is_tick(cell: str) -> bool:
    return is_just(cell, "yes") or is_just(cell, "no")


def is_link(cell: str) -> bool:
    return cell[:4].lower() in ("http", "www.") and bool(_LINK.fullmatch(cell))


def is_path(cell: str) -> bool:
    """Return whether a cell names a file that is no picture."""
    has_marks = any(mark in cell for mark in (".", "/", "\\", "{{"))
    return has_marks and not is_picture_name(cell) and bool(_PATH.fullmatch(cell))


def is_a_file(cell: str) -> bool:
    return is_link(cell) or is_path(cell) or is_picture_name(cell)


def is_measure(cell: str) -> bool:
    return bool(_MEASURE.fullmatch(cell))


def is_token(cell: str) -> bool:
    """Return whether a cell is written as programs name things: `plain-a`, `dark_text`, `12px`."""
    return len(cell) < 80 and (bool(_TOKEN.fullmatch(cell)) or is_color_code(cell))


def names_a_template(cell: str) -> bool:
    """Return whether a cell is a name such as "Spell Front" or "Default"."""
    words = ("front", "back_side", "template", "default")
    return is_brief(cell) and any(mentions(cell, meaning) for meaning in words)


def is_code(cell: str) -> bool:
    """Return whether a cell is JSON, CSS or the like."""
    cell = cell.removesuffix(",")  # as each item of a list has
    return cell.endswith(("}", "]", ";", ">", "=")) and bool(_CODE.fullmatch(cell[:5000]))


def is_formula(cell: str) -> bool:
    """Return whether a cell is a scoring formula. A spreadsheet's own names cells, as `=B2*2` does."""
    if is_link(cell) or not any(mark in cell for mark in "=(."):
        return False
    is_spreadsheets = cell.startswith("=") and _CELL_NAME.search(cell[:500])
    return not (is_sentence(cell) or is_spreadsheets) and bool(_FORMULA.search(cell[:500]))


def is_calculated(cell: str) -> bool:
    return bool(_CALCULATED.fullmatch(cell))
