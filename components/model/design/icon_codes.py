"""Find the codes by which other card tools name an icon: `{{coin}}`, `@[Coin]` and `:coin:`."""

import re
from collections.abc import Iterator

from components.patterns import lazy_pattern

CODE = lazy_pattern(
    r"\ufdd0[^\ufdd0\ufdd1]*\ufdd1|\{icon:\s*(?P<own>[\w-]+)\s*\}"  # escaped text, and pnp's own
    r"|\{\{\{? *(?P<braced>[^{}\n]{0,60}?[^{}\s]) *\}\}\}?"
    r"|@\[(?P<bracketed>[^\[\]\n]{1,60})\]"
    r"|:(?<![^\W\d]:)(?P<colons>[A-Za-z][A-Za-z0-9_-]{0,40}):(?![^\W\d_]{2}|/)"
)
"""Every branch starts with a plain character, which lets a search skip all others."""
_BETWEEN_COLONS = re.compile(r":[A-Za-z][A-Za-z0-9_-]*:")


def may_have_codes(text: str) -> bool:
    return "{{" in text or "@[" in text or bool(_BETWEEN_COLONS.search(text))


def typed_name(match: re.Match[str]) -> str:
    """Return what stands inside a match of `CODE`, or blank if that is no other tool's code."""
    return match["braced"] or match["bracketed"] or match["colons"] or ""


def bare_name(typed: str) -> str:
    """Drop what only says that it is an icon, and how large: `icon_fish:large` is `fish`."""
    name = re.sub(r"(?i)^(?:icon|img|image|symbol)[ _:.-]+(?=.)", "", typed)
    size = r"[:|] *(?:small|medium|large|big|inline|\d+(?:px|%))"
    return re.sub(rf"(?i)(?<=.)(?:{size}|\.(?:png|svg))$", "", name)


def spellings(typed: str) -> list[str]:
    """Return the names that the icon's file may have."""
    name = bare_name(typed)
    whole = re.sub(r":.*", "", typed) if typed.partition(":")[0].endswith(name) else name
    tried = (whole, name, name.replace(" ", "_"), name.replace(" ", "-"))
    return [name for name in dict.fromkeys(tried) if re.fullmatch(r"[\w-]+", name)]


def repeated(typed: str) -> tuple[str, int]:
    """Read Cider's `apple 2` as the apple twice. Any other code stands once."""
    found = re.fullmatch(r"([\w-]+) ([1-9])", typed)
    return (found[1], int(found[2])) if found else (typed, 1)


def icon_names(text: str) -> Iterator[str]:
    """Yield every name by which `text` may call for an icon."""
    for match in CODE.finditer(text):
        typed = typed_name(match)
        yield from [match["own"]] if match["own"] else spellings(typed)
        if match["braced"] and (name := repeated(typed)[0]) != typed:
            yield name
