"""Add the languages of a row's translated columns to the fields that they translate."""

from collections.abc import Mapping, Sequence
from typing import Any

from components.language import Text, Translations
from components.model.validation import to_text
from components.tables.table import TranslatedField


def with_translations(
    cells: Mapping[str, Any], translated: Sequence[TranslatedField]
) -> dict[str, Any]:
    return {**cells, **{field.name: _translated(field, cells) for field in translated}}


def _translated(field: TranslatedField, cells: Mapping[str, Any]) -> str | Text:
    further = {lang: to_text(cells[name]).of(lang) for lang, name in field.columns.items()}
    if field.untranslated:
        return "".join(further.values())
    own = cells.get(field.name, "")
    if not isinstance(own, str):
        own = to_text(own)
    sides = {field.lang: own} if isinstance(own, str) else own.sides()
    sides |= {lang: side for lang, side in further.items() if side}
    if not any(sides.values()):
        return ""
    # A folder's English and Japanese cards are the same with these columns as without them.
    complete = field.name in cells and (isinstance(own, str) or not own.languages)
    text = Translations(sides, supplementary=field.in_folder and complete)
    text.from_headings = field.name not in cells
    return text
