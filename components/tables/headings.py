"""Find a table's header row, and work out each column's field and language."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from components.language import LANGS, fold
from components.language_tags import BY_NAME, SUBTAGS, parse_tag, primary
from components.messages import tr
from components.model.parts import STANDARD_FIELDS
from components.patterns import lazy_pattern
from components.problems import Place, Problem
from components.tables.grids import Line, column_letters
from components.tables.vocabulary import field_headings, meaning_of

HEADER_WITHIN = 30
TEXT_FIELDS = ("title", "text", "type", "flavor")

_VALUE_FALLBACKS = ("cost", "コスト")
"""Headings that mean `value` only if no other does, and are otherwise ordinary columns."""
_LANGUAGES = dict.fromkeys(("en", "eng", "english", "英語", "英"), "en") | dict.fromkeys(
    ("ja", "jp", "jpn", "japanese", "日本語", "日"), "ja"
)
_ANY = "|".join(_LANGUAGES)
_SUFFIX = lazy_pattern(
    rf"(.+?)(?:[ _.:-]+|\s*[(\[（【]\s*|(?=英語|日本語))({_ANY})\s*[)\]）】]?", re.I
)
_PREFIX = lazy_pattern(rf"({_ANY})(?:[ _.:-]+|(?<=語)の?)(.+)", re.I)
_CLEAR = {"de", "en", "es", "fr", "ko", "nl", "pl", "ru", "uk", "vi", "zh"}
"""The codes that mean nothing else at the end of a heading."""
_LIKELY = re.findall(
    r"\w+", "ar bn ca cs da el et eu fa fi gl he hi hr hu it nb nn pt ro sk sl sr sv ta te th tr ur"
)
"""The codes that may also be abbreviations. The rest, such as `id` and `no`, need brackets."""
_BRACKETED = lazy_pattern(r"(.+?)[ _.:-]*[(\[（【]\s*([\w-]+)\s*[)\]）】]")
_BARE = lazy_pattern(rf"(.+?)[ _.:-]+([a-z]{{2}}{SUBTAGS})", re.I)
_LAST_WORD = lazy_pattern(r"(.+?)[ _.:-]+([^\W_]+)")

Evidence = Literal["strong", "bracketed", "weak"]


def _key(heading: str) -> str:
    return re.sub(r"[\s_.:*-]", "", fold(heading))


@cache
def _fields() -> dict[str, tuple[str, int]]:
    """Return the standard field of each usual heading, and its rank among that field's."""
    fields = {}
    for field, headings in field_headings().items():
        for rank, heading in enumerate(headings):
            fields[_key(heading)] = (field, rank)
    return fields


class Heading(NamedTuple):
    name: str
    """The heading as typed, without its language prefix or suffix."""
    lang: str
    field: str
    """The standard field that it means, if any."""
    rank: int


class Column(NamedTuple):
    position: int
    heading: str
    fields: tuple[str, ...]
    lang: str


@lru_cache(maxsize=1024)
def read_heading(heading: str) -> Heading:
    """Read a heading that is plain, or marked as English or Japanese."""
    name, lang = heading, ""
    if len(heading) > 100:
        return Heading(name, lang, "", 0)
    if _key(heading) in _fields():
        return Heading(name, lang, *_fields()[_key(heading)])
    if not any(language in heading.lower() for language in _LANGUAGES):
        return Heading(name, lang, "", 0)
    if found := _SUFFIX.fullmatch(heading):
        name, lang = found[1], _LANGUAGES.get(fold(found[2]), "")
    elif (found := _PREFIX.fullmatch(heading)) and _key(found[2]) in _fields():
        name, lang = found[2], _LANGUAGES.get(fold(found[1]), "")
    return Heading(name, lang, *_fields().get(_key(name), ("", 0)))


@lru_cache(maxsize=1024)
def read_translated(heading: str) -> tuple[Heading, Evidence] | None:
    """Read a heading that may end in a further language, and say how surely it does."""
    plain = read_heading(heading)
    if plain.field or plain.lang or len(heading) > 100 or heading.isalnum():
        return None
    bracketed = _BRACKETED.fullmatch(heading)
    for found in [bracketed] if bracketed else _bare_splits(heading):
        name, typed = found[1], fold(found[2])
        if not (lang := BY_NAME.get(typed) or parse_tag(typed)):
            continue
        read = Heading(name, lang, *_fields().get(_key(name), ("", 0)))
        regional = lang != primary(lang) and primary(lang) in _LIKELY
        if typed in BY_NAME or primary(lang) in _CLEAR or regional:
            return read, "strong"
        if bracketed or lang in _LIKELY:
            return read, "bracketed" if bracketed else "weak"
    return None


def _bare_splits(heading: str) -> Iterator[re.Match[str]]:
    """Yield the readings of a heading as a name and a suffix: `a` and `pt_BR`, then `a_pt` and `BR`."""
    return filter(None, (_BARE.fullmatch(heading), _LAST_WORD.fullmatch(heading)))


def recognised(cells: Sequence[str]) -> int:
    """Count the standard fields that these cells would name if they were headings."""
    return len(
        {read_heading(cell).field or _text_field(cell) for cell in cells[:300] if cell} - {""}
    )


def _text_field(heading: str) -> str:
    found = read_translated(heading)
    return found[0].field if found and found[0].field in TEXT_FIELDS else ""


def find_header(lines: Sequence[Line]) -> int:
    """Return the header's index. Titles and notes above it are narrower, or name fewer fields."""
    rows = [cells for _, cells in lines[:HEADER_WITHIN]]
    widths = [len(cells) - cells.count("") for cells in rows]
    counts = Counter(widths)
    usual = max(counts, key=lambda width: (counts[width], width))
    first_full = next(n for n, width in enumerate(widths) if width >= usual)
    # Rows after the second full one are cards, even if a cell reads "Effect" or "Name".
    full = [n for n, width in enumerate(widths) if width >= max(usual, 2)]
    possible = rows[: full[1] + 1] if len(full) > 1 else rows
    scores = [recognised(cells) for cells in possible]
    if not any(scores):  # a less usual heading counts only in a row wider than all above it
        for n, cells in enumerate(possible):
            if widths[n] > max(widths[:n], default=1):
                scores[n] = sum(bool(meaning_of(cell)) for cell in cells)
    best = scores.index(max(scores))
    below = best + 1
    if below < len(scores) and widths[best] < widths[below] and _spans(rows[best], rows[below]):
        return below
    # One known word in a later row, which is no wider, is more likely a card's name.
    if best > first_full and scores[best] < 2 and widths[best] <= widths[first_full] > 1:
        return first_full
    return best if scores[best] else first_full


def _spans(upper: Sequence[str], lower: Sequence[str]) -> bool:
    """Return whether a row heads groups of columns: it is blank above the heading of the titles."""
    titles = (n for n, cell in enumerate(lower) if meaning_of(cell) == "title")
    return any(not any(upper[n : n + 1]) for n in titles)


def read_columns(
    headings: dict[int, str],
    reserved: Collection[str] | None,
    place: Place,
    problems: list[Problem],
) -> list[Column]:
    """Map each heading to the fields that its column fills, and to its language.

    `reserved` is None for a single table. In a game folder it holds the fields that the manifest
    gives, which no synonym may fill; there a column also fills a field named as its heading.
    """
    typed = {n: " ".join(h.split()) or f"column {column_letters(n)}" for n, h in headings.items()}
    read = {n: read_heading(heading) for n, heading in typed.items()}
    groups: dict[str, dict[str, int]] = {}  # for each field, its column in each language
    # The best heading for a field comes first, and so claims it.
    for n in sorted(read, key=lambda n: (read[n].rank, not read[n].lang)):
        name, lang, field, rank = read[n]
        if rank and field in (reserved or ()):
            field = ""
            read[n] = Heading(name, lang, "", 0)
        group = groups.setdefault(field or fold(name), {})
        if lang not in group and len(group) < len(LANGS):
            group[lang] = n
            continue
        # The field is taken, so this column is kept under a name of its own.
        first = group.get(lang, min(group.values()))
        name_is_taken = fold(name) != field and lang in groups.get(fold(name), {})
        repeated = name_is_taken or fold(name) == fold(read[first].name)
        if repeated:
            typed[n] = name = f"{typed[n]} {column_letters(n)}"
            lang = ""
        read[n] = Heading(name, lang, "", 0)
        groups.setdefault(fold(name), {}).setdefault(lang, n)
        first_is_exact = reserved is not None and not read[first].rank
        deliberate = fold(name) in _VALUE_FALLBACKS or first_is_exact
        if repeated or not deliberate:
            problems.append(_twice(typed[first], headings[n], name, place))
    return _columns(typed, read, groups, in_folder=reserved is not None)


def _columns(
    typed: dict[int, str],
    read: dict[int, Heading],
    groups: dict[str, dict[str, int]],
    in_folder: bool,
) -> list[Column]:
    """A single table's standard fields come first. A folder's columns keep their order."""
    columns = []
    for n, heading in read.items():
        group = groups[heading.field or fold(heading.name)]
        columns.append(_column(n, typed[n], read, group, in_folder))
    if in_folder:
        return columns
    order = {field: index for index, field in enumerate(STANDARD_FIELDS)}
    return sorted(columns, key=lambda column: order.get(column.fields[0], len(order)))


def _column(
    position: int, typed: str, read: dict[int, Heading], group: dict[str, int], in_folder: bool
) -> Column:
    """`group` has the positions of the columns that share its field, by their languages."""
    name, lang, field, _ = read[position]
    paired = len(group) > 1
    if paired and not lang:  # beside `text_en`, a bare `text` is the other language
        lang = "ja" if "en" in group else "en"
    if in_folder:
        partners = [fold(read[other].name) for other in group.values()]
        fields = dict.fromkeys(filter(None, (field, name, fold(name), *partners)))
        return Column(position, typed, tuple(fields), lang)
    if not field:
        field = "supplied" if fold(name) == "supplied" else read[min(group.values())].name
    return Column(position, typed, (field,), lang if paired else "")


def _twice(first: str, second: str, kept: str, place: Place) -> Problem:
    message = tr(
        "The columns '{first}' and '{second}' mean the same. '{first}' is used, and the other is kept as the field '{kept}'.",
        first=first,
        second=second,
        kept=kept,
    )
    fix = tr(
        "Rename one. For translations, end the headings in their languages, such as _en and _de."
    )
    return Problem("duplicate-column", message, fix, place, "warning", second)
