"""The manifest's fonts, short codes and keywords."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from components.model.validation import Localised, Model, Name


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


Names = Annotated[list[str], BeforeValidator(_listed, str | list[str]), Field(max_length=16)]
Word = Annotated[str, Field(min_length=1, max_length=100)]


class FontEntry(Model):
    """Font files or installed families, tried in order for each character before pnp's own."""

    regular: Names = Field([], description="A file in the game's folder or a family, or a list.")
    bold: Names = Field([], description="The regular font's bold if left out.")
    italic: Names = Field([], description="The regular font's italic if left out.")
    bold_italic: Names = Field([], description="The bold font's italic if left out.")


class Keyword(Model):
    forms: Annotated[list[Word], BeforeValidator(_listed, str | list[str])] = Field(
        [], max_length=50, description="Other spellings, such as its plural and its translations."
    )
    style: Name | None = Field(None, description="A named style; bold if left out.")
    reminder: Localised | None = Field(
        None, description="What it means. Printed by a style that has `reminders: true`."
    )


def _font(value: Any) -> Any:
    return {"regular": value} if isinstance(value, str | list) else value


def _keywords(value: Any) -> Any:
    if isinstance(value, list) and all(isinstance(word, str) for word in value):
        value = dict.fromkeys(value)
    if not isinstance(value, dict):
        return value
    return {k: {"reminder": v} if isinstance(v, str) else v or {} for k, v in value.items()}


Fonts = dict[Name, Annotated[FontEntry, BeforeValidator(_font, FontEntry | str | list[str])]]
Codes = Annotated[dict[Word, Localised], Field(max_length=1000)]
Keywords = Annotated[
    dict[Word, Keyword],
    Field(max_length=1000),
    BeforeValidator(_keywords, dict[str, Keyword | str | None] | list[str]),
]
