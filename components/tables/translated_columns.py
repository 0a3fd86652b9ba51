"""Find the columns that translate a field into a language other than English and Japanese.

Such a column stays a field under its own heading, and also adds a language to the field that it
translates. Many suffixes spell a language's code by chance, so a heading needs evidence.
"""

from collections import Counter
from collections.abc import Collection, Sequence

from components.language import Lang, fold
from components.language_tags import primary
from components.tables.headings import (
    TEXT_FIELDS,
    Column,
    Heading,
    read_heading,
    read_translated,
)
from components.tables.table import TranslatedField

_KEYS = {"id", "count", "supplied", "color"}
_COUNTERPARTS = {"tr": ("tl", "bl", "br"), "hi": ("lo", "low", "mid")}
"""The suffixes beside which a code is a position or a level, and not a language."""


def translated_fields(
    columns: Sequence[Column], reserved: Collection[str] | None, keys: Collection[str]
) -> list[TranslatedField]:
    """Return the fields that further columns translate.

    `reserved` is as for `read_columns`. `keys` are the fields that name an entry of a set, which
    is the same in every language.
    """
    found = _translating(columns)
    if not found:
        return []
    bases = {column: read_heading(column.heading) for column in columns if column not in found}
    fields: dict[str, TranslatedField] = {}
    for column, heading in sorted(found.items(), key=lambda item: item[1].rank):
        base = _sibling(heading, bases)
        names = base.fields if base else _new_names(heading, reserved)
        lang = _language(bases[base]) if base else "en"
        if _KEYS.union(keys).isdisjoint(names):
            for name in names:
                field = fields.setdefault(
                    name, TranslatedField(name, lang, {}, reserved is not None)
                )
                field.columns.setdefault(heading.lang, column.fields[0])
    if reserved is not None:
        return list(fields.values())
    marked = {column.fields[0]: heading.lang for column, heading in bases.items() if heading.lang}
    languages = {heading.lang for heading in found.values()} | set(marked.values())
    if len(languages) == 1 and not any(column.fields[0] in fields for column in bases):
        return [field._replace(untranslated=True) for field in fields.values()]
    alone = (TranslatedField(name, lang, {}, False) for name, lang in marked.items())
    return [*fields.values(), *(f for f in alone if f.name not in {*fields, *_KEYS})]


def _translating(columns: Sequence[Column]) -> dict[Column, Heading]:
    """Return the columns whose suffix can be trusted to be a language."""
    read = {
        column: found
        for column in columns
        if (found := read_translated(column.heading)) and not _is_position(found[0], columns)
    }
    if not read:
        return {}
    subjects = Counter(
        _subject(read[column][0] if column in read else read_heading(column.heading))
        for column in columns
    )
    languages = {
        primary(heading.lang)
        for heading, evidence in read.values()
        if heading.field in TEXT_FIELDS
        and (evidence != "weak" or heading.field == "title" or subjects[_subject(heading)] > 1)
    }
    translating = {}
    for column, (heading, evidence) in read.items():
        translatable = heading.field in TEXT_FIELDS or subjects[_subject(heading)] > 1
        is_language = evidence == "strong" or primary(heading.lang) in languages
        may_be_stat = evidence == "weak" and heading.field == "value"
        if translatable and is_language and not may_be_stat:
            translating[column] = heading
    return translating


def _subject(heading: Heading) -> str:
    return heading.field or fold(heading.name)


def _is_position(heading: Heading, columns: Sequence[Column]) -> bool:
    others = {fold(heading.name) + suffix for suffix in _COUNTERPARTS.get(heading.lang, ())}
    size = len(heading.name)
    return bool(others) and any(
        fold(column.heading[:size] + column.heading[size:].strip(" _.:-()[]")) in others
        for column in columns
    )


def _sibling(heading: Heading, bases: dict[Column, Heading]) -> Column | None:
    """Return the column that `heading` translates: one of the same name, else the same meaning."""
    named = (column for column, base in bases.items() if fold(base.name) == fold(heading.name))
    alike = (column for column in bases if heading.field in column.fields)
    return next(named, None) or next(alike, None)


def _new_names(heading: Heading, reserved: Collection[str] | None) -> tuple[str, ...]:
    if reserved is None:
        return (_subject(heading),)
    field = "" if heading.rank and heading.field in reserved else heading.field
    return tuple(dict.fromkeys(filter(None, (field, heading.name, fold(heading.name)))))


def _language(base: Heading) -> Lang:
    """Return a column's language. With no suffix, it is that of the heading."""
    return base.lang or ("ja" if any("ぁ" <= char <= "鿿" for char in base.name) else "en")
