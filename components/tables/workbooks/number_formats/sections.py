"""Split a number format into its sections and their tokens, and choose the section for a value."""

import operator
import re
from dataclasses import dataclass, field
from typing import NamedTuple

_LONGEST = 255
_TOKEN = re.compile(
    r'"[^"]*"?|[\\_*].|\[[^\]]*\]|general|g/標準|am/pm|a/p|午前/午後|上午/下午|e[+-]'
    r"|y+|m+|d+|h+|s+|e+|g+|a{3,}|n{2,}|.",
    re.IGNORECASE | re.DOTALL,
)
_CODE = re.compile(r"[0#?.,%/@]|[a-z].*|午前/午後|上午/下午|\[(h+|m+|s+)\]")
_PLAIN_LETTERS = frozenset("acfijklnopqrtuvwxz")
_COLOR = re.compile(
    r"black|blue|cyan|green|magenta|red|white|yellow|colou?r ?\d+|[黒青水緑紫赤白黄]"
)
_CONDITION = re.compile(r"(<=|>=|<>|<|>|=) *([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?) *")
_COMPARE = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
_LANGUAGES = {
    0x00: "",
    0x04: "zh",
    0x07: "de",
    0x09: "en",
    0x0A: "es",
    0x0C: "fr",
    0x10: "it",
    0x11: "ja",
    0x12: "ko",
    0x13: "nl",
    0x16: "pt",
}


class UnknownFormatError(Exception):
    """A format, or a value in a format, that can't be shown as a spreadsheet would."""


class Token(NamedTuple):
    code: str
    """In lower case; blank for literal text."""
    text: str


@dataclass
class Section:
    tokens: list[Token] = field(default_factory=list)
    condition: tuple[str, float] | None = None
    language: str = ""
    known: bool = True


def read_sections(code: str) -> tuple[list[Section], Section | None]:
    """Return the sections for numbers, and the one for text."""
    if len(code) > _LONGEST:
        return [Section(known=False)], None
    if code.lower() in ("general", "standard", ""):
        return [], None
    sections = [Section()]
    for typed in _TOKEN.findall(code):
        if typed == ";":
            sections.append(Section())
        else:
            _add(sections[-1], typed)
    if len(sections) > 3 or any(token.code == "@" for token in sections[-1].tokens):
        return sections[:-1][:3], sections[-1]
    return sections, None


def _add(section: Section, typed: str) -> None:
    code = "general" if typed == "G/標準" else typed.lower()
    if _CODE.fullmatch(code) and code not in _PLAIN_LETTERS:
        section.tokens.append(Token(code, typed))
    elif typed[0] == "[":
        _add_bracket(section, typed[1:-1])
    else:
        literal = {'"': typed.strip('"'), "\\": typed[1:], "_": " ", "*": ""}.get(typed[0], typed)
        section.tokens.append(Token("digit" if typed in "123456789" else "", literal))


def _add_bracket(section: Section, inside: str) -> None:
    if condition := _CONDITION.fullmatch(inside.lower()):
        section.condition = condition[1], float(condition[2])
    elif inside.startswith("$"):
        currency, _, locale = inside[1:].partition("-")
        section.tokens.append(Token("", currency))
        if re.fullmatch(r"[0-9A-Fa-f]{1,8}", locale):
            number = int(locale, 16)
            section.language = _LANGUAGES.get(number & 0x3FF, "other")
            # The upper bytes choose other numerals, and another calendar.
            section.known &= number >> 24 < 2 and number >> 16 & 0x7F < 4
        else:
            section.language = locale.lower().partition("-")[0].removeprefix("x")
            section.known &= "," not in locale
    elif not _COLOR.fullmatch(inside.lower()):
        section.known = False


def choose_section(sections: list[Section], value: float) -> tuple[Section | None, float]:
    """Return the section for a value, and the value less any sign that the section stands for."""
    if not sections:
        return None, value
    if len(sections) == 1 and not sections[0].condition:
        return sections[0], value
    first = sections[0].condition or (">=" if len(sections) == 2 else ">", 0)
    for index, section in enumerate(sections):
        condition = first if index == 0 else section.condition
        if condition is None and index == 1 and len(sections) == 3:
            condition = ("<", 0)  # the three are for positives, negatives and zero
        if condition is None:
            only_negative = index == 1 and first[0] in (">", ">=") and first[1] == 0
            return section, abs(value) if only_negative else value
        sign, limit = condition
        if _COMPARE[sign](value, limit):
            only_negative = sign in ("<", "<=") and limit == 0
            return section, abs(value) if only_negative else value
    return None, value
