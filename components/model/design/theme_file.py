"""The model of a theme's `theme.yaml`."""

from typing import Annotated, Any

from pydantic import Field, PlainValidator, WithJsonSchema

from components.messages import tr
from components.model.design.colors import parse_color
from components.model.typography import Fonts
from components.model.validation import Invalid, Localised, Model, Version


def _color(value: Any) -> str:
    if color := isinstance(value, str) and parse_color(value):
        return color
    raise Invalid(tr('Give a colour, such as teal or "#0f8a96".'))


Color = Annotated[str, PlainValidator(_color), WithJsonSchema({"type": "string"})]


class ThemeFile(Model):
    version: Version = Field(1, description="Of this file's format.")
    name: Localised | None = Field(None, description="Shown in lists; the folder's if left out.")
    about: Localised | None = Field(None, description="A sentence on how it looks.")
    fonts: Fonts = Field({}, description="Fonts that its styles can name, as in a manifest.")
    palette: list[Color] = Field(
        [], max_length=64, description="The colours that kinds of card get, the most unlike first."
    )
