"""A deck's rows, with each cell under the name of its field."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from components.language import Lang
from components.model.parts import Part
from components.numbers import Number, Syntax
from components.problems import NOWHERE, Place, Problem

LIST_SUFFIXES = (".yaml", ".yml", ".json")
"""The endings of the files that list their cards, rather than set them out in columns."""


class TranslatedField(NamedTuple):
    """A field that other columns translate."""

    name: str
    lang: Lang
    """The language of the field's own column, if its cells don't say."""
    columns: dict[Lang, str]
    """For each further language, the field that holds it."""
    in_folder: bool
    untranslated: bool = False
    """Whether the whole table is in one language, so that it serves under any `--lang`."""


class Row(NamedTuple):
    cells: dict[str, Any]
    place: Place
    patterns: bool = False
    """Whether `{field}` in its cells is filled in. In a CSV or a workbook it prints as typed."""
    translated: Sequence[TranslatedField] = ()
    rich: Mapping[str, Any] = {}
    """The cells that a workbook sets in bold, italics or the like, as markup."""
    values: Mapping[str, Number | Problem] = {}
    """For a cell whose text doesn't say it all, its true number or the reason why it has none."""


class Table(NamedTuple):
    rows: list[Row]
    columns: Mapping[str, tuple[str, ...]] = {}
    """Each heading, with the fields that its column fills. Rows written in YAML have none."""
    place: Place = NOWHERE
    """The location of the header row."""
    pictures: Mapping[str, bytes] = {}
    """A workbook's own pictures, by the names that stand for them in the cells."""
    parts: tuple[Part, ...] = ()
    """What each column became, if that was guessed."""
    encoding: str = ""
    """The file's encoding, if it had to be detected."""
    stand_ins: bool = False
    """Whether some of its pictures were only guessed to be such, and so may be missing."""
    guessed_fields: tuple[str, ...] = ()
    """The fields that a game folder's generated ids leave out, as neither it nor a heading gave them."""
    unprinted: Mapping[str, str] = {}
    """For each name of a hidden column, the field that holds it."""
    syntax: Syntax = ""
    out_of_sight: tuple[str, ...] = ()
    """The headings of `columns` that the spreadsheet itself doesn't show."""
