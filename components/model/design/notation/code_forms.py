"""Find the forms of code that recur in a deck, such as `{G}` and `[coin]`.

A bracket may as well hold a remark, so a form is a code only if the deck uses it again and again.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from components.patterns import lazy_pattern

_WORD = r"[^\W\d_][\w'’-]{0,23}"
_NAME = rf"{_WORD}(?: {_WORD}| \d{{1,2}})?"
"""One or two words. More are a clause, and a number alone may be a die's face."""
_CODE = lazy_pattern(
    r"(?=[\ufdd0\\{@$\[|<%&(])(?:"  # lets a search pass quickly over all other characters
    # These are markup already, or are escaped.
    r"\ufdd0[^\ufdd0\ufdd1]*\ufdd1|\\[<{]|\{icon:[^{}]*\}|\{\{[^{}]*\}\}\}?|@\[[^\[\]]*\]"
    r"|\$(?P<call>[A-Za-z_]\w{0,23})\[(?P<argument>[^\[\]\n]{0,24})\]"
    r"|\[(?:i|icon|img): ?(?P<prefixed>[\w. -]{1,40})\]"
    r"|\|[:;](?P<piped>[\w. /-]{1,40})[:;]\|"
    rf"|\[\[(?P<double>{_NAME})\]\]"
    rf"|\{{(?P<braces>{_NAME}|[\w+−/.-]{{1,24}})\}}"
    rf"|\[(?P<square>{_NAME})\]"
    rf"|<(?P<angle>{_NAME})/?>"
    rf"|(?<![A-Za-z%])%(?P<percent>{_WORD})%(?![0-9A-F]{{2}})"
    r"|(?<![A-Za-z])&(?P<entity>[a-z][\w-]{1,23});"
    r"|(?<![^\W\d])\((?P<round>[A-Z])\)(?! ?\d{4}))"
)
_FIRST_OF_A_LIST = lazy_pattern(r"\(A\) ?[^\s(]")
_OWN_NAME = ("name", "title")


class _Evidence(NamedTuple):
    """Either of these makes a form a code."""

    in_all: int
    of_one_name: int


_NEVER = 10**9
_NEEDED = {
    "call": _Evidence(1, 1),  # nobody writes these three in prose
    "prefixed": _Evidence(1, 1),
    "piped": _Evidence(1, 1),
    "double": _Evidence(2, 2),
    "braces": _Evidence(2, 2),
    "percent": _Evidence(2, 2),
    "entity": _Evidence(2, 2),
    "square": _Evidence(3, 2),
    "angle": _Evidence(3, 2),
    "round": _Evidence(_NEVER, 3),
}


def recurring_forms(
    cells: Iterable[str], styles: Collection[str], declared: Collection[str]
) -> frozenset[str]:
    names: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for cell, times in Counter(cells).items():
        for form, match in _candidates(cell, styles, declared):
            # Numbers in braces are codes beside `{G}`, but alone they may be dice or blanks to fill.
            if not match[form].isdigit():
                names[form][match[form]] += times
    return frozenset(form for form, counts in names.items() if _is_enough(counts, _NEEDED[form]))


def _is_enough(counts: Counter[str], needed: _Evidence) -> bool:
    return counts.total() >= needed.in_all or max(counts.values()) >= needed.of_one_name


def _candidates(
    text: str, styles: Collection[str], declared: Collection[str]
) -> Iterator[tuple[str, re.Match[str]]]:
    """Yield what would be a code if its form recurred, with the name of that form."""
    is_lettered_list = "(B)" in text and bool(_FIRST_OF_A_LIST.search(text))
    for match in _CODE.finditer(text):
        form = "call" if match["call"] else match.lastgroup
        if form is None or match[0] in declared:
            continue
        if form == "angle" and _is_tag(match["angle"], text, styles):
            continue
        if form == "round" and is_lettered_list:
            continue
        yield form, match


def _is_tag(name: str, text: str, styles: Collection[str]) -> bool:
    is_own = name.lower() == "br" or name in ("b", "i", "u")  # which a designer forgot to close
    return is_own or name in styles or f"</{name}>".lower() in text.lower()


def with_codes(
    text: str, forms: Collection[str], styles: Collection[str], declared: Collection[str]
) -> str:
    """Write each code of these forms as `@[name]`, which prints as an icon or a chip."""
    if not forms:
        return text
    pieces, position = [], 0
    for form, match in _candidates(text, styles, declared):
        if form in forms:
            pieces += [text[position : match.start()], _code(form, match)]
            position = match.end()
    return "".join(pieces) + text[position:]


def _code(form: str, match: re.Match[str]) -> str:
    name = match[form]
    if form == "call" and match["argument"]:
        return f"@[{name}]\xa0{match['argument']}"
    if form in ("braces", "percent") and name.lower() in _OWN_NAME:
        return "{{" + name + "}}"
    return f"@[{name}]"
