r"""Read other tools' ways of typing a character: `\13\`, `\q`, `\u2192`, `&amp;` and `&#8594;`."""

import re

from components.patterns import lazy_pattern

_ESCAPE = lazy_pattern(
    r"\\\\n"  # pnp's way to print \n
    r"|(?P<line>\\13\\(?:\\10\\)?|\\10\\(?!\d)|\\r\\n|_x000D_\n?)"
    r"|(?<!\d)\\(?P<nandeck>3[2-9]|[4-9]\d|1\d\d|2[0-4]\d|25[0-5])\\"
    r"|\\u(?P<unicode>[0-9a-fA-F]{4})"
    r"|(?P<quote>\\q)|(?P<comma>\\c)(?![a-z])"
    r"|(?P<entity>&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,30});)"
    r"|(?P<ban>(?<![^\s>])\u20e0 *)"  # with nothing to enclose, it would overprint its neighbours
)
_PATH = lazy_pattern(r"[^\n]*\\[^\\\n]*\.[A-Za-z]{3,4}|[A-Za-z]:\\\S*")
_MARKUP = "<>&*_{}[]|\\"


def without_escapes(text: str) -> str:
    if not ("\\" in text or "&" in text or "_x000D_" in text or "\u20e0" in text):
        return text
    if "\\" in text and _PATH.fullmatch(text):
        return text
    return _ESCAPE.sub(_character, text)


def _character(match: re.Match[str]) -> str:
    match match.lastgroup:
        case "line":
            return "\n"
        case "quote":  # this and the comma are CardMaker's
            return '"'
        case "comma":
            return ","
        case "ban":
            return "⊘ "
        case "nandeck":
            meant = bytes([int(match["nandeck"])]).decode("cp1252", "ignore")
        case "unicode":
            meant = chr(int(match["unicode"], 16))
        case "entity":
            meant = _entity(match[0])
        case _:
            meant = ""
    if meant in ("\n", "\r"):
        return "\n"
    if not meant or not (meant.isprintable() or meant.isspace() or meant == "\xad"):
        return match[0]
    # It was escaped so as to print, and so must not be read as markup now.
    return f"\ufdd0{meant}\ufdd1" if meant in _MARKUP else meant


def _entity(typed: str) -> str:
    # The table of entities is large, and few decks have one.
    from html import entities, unescape  # noqa: PLC0415

    return unescape(typed) if typed[1] == "#" else entities.html5.get(typed[1:], "")
