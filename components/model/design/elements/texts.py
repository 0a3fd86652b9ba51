"""The elements that print words."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from components.model.design.elements.placing import Boxed, Conditional
from components.model.design.styles import Style
from components.model.validation import Localised, Name


class Lettered(Boxed, Style):
    style: Name | None = Field(
        None, description="A named style, which this element's keys override."
    )
    arc: Annotated[float, Field(ge=-360, le=360)] = Field(
        0, description="Bends one line through so many degrees: 60 is an arch, and -60 a smile."
    )


class TextElement(Lettered):
    text: Localised = Field(description="What to print; one text, or one for each language.")


def _part(value: Any) -> Any:
    is_part = (
        isinstance(value, dict) and ("text" in value or "parts" in value) and any(value.values())
    )
    return value if is_part else {"text": value}


class TextPart(Conditional):
    text: Localised | None = Field(None, description="Left out where all its fields are blank.")
    parts: list["AnyPart"] = Field([], description="Further parts, with a join of their own.")
    join: str = Field("\n", description="What stands between those; a new line if left out.")


AnyPart = Annotated[TextPart, BeforeValidator(_part, json_schema_input_type=str | TextPart)]


class PartsElement(Lettered):
    parts: list[AnyPart] = Field(
        description="Texts that are set as one. A blank one takes no room."
    )
    join: str = Field("\n", description="What stands between them; a new line if left out.")
