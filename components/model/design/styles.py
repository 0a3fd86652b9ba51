"""The model of a text's style."""

from typing import Annotated, Literal

from pydantic import Field

from components.model.design.finishes import Features
from components.model.design.values import Align, FontSize, Pattern, VerticalAlign
from components.model.validation import Model, Name


class Style(Model):
    font: Name | None = Field(
        None, description="A font of the manifest, or an installed family; `default` if left out."
    )
    size: FontSize | None = Field(None, description="In points; 9 if left out.")
    min_size: FontSize | None = Field(None, description="Text shrinks no further; 7 if left out.")
    max_size: FontSize | None = Field(
        None, description="Text that has the room grows up to this size."
    )
    last_size: FontSize | None = Field(
        None, description="Text that overflows at min_size may shrink to this, with a warning."
    )
    shrinks_first: FontSize | None = Field(
        None, description="A span in this style shrinks to this size before the rest of its text."
    )
    bold: bool | None = Field(None, description="Sets all of it in bold.")
    italic: bool | None = Field(None, description="Sets all of it in italics.")
    color: Pattern | None = Field(None, description="Black if left out.")
    align: Align | None = Field(
        None, description="`start` if left out: the right, for a right-to-left paragraph."
    )
    valign: VerticalAlign | None = None
    leading: Annotated[float, Field(ge=0.8, le=4)] | None = Field(
        None, description="Line spacing as a multiple of the size; 1.35 if left out."
    )
    paragraph_spacing: Annotated[float, Field(ge=0, le=4)] | None = Field(
        None, description="Added between paragraphs, as a multiple of the size."
    )
    letter_spacing: Annotated[float, Field(ge=-0.1, le=2)] | None = Field(
        None, description="Added between letters, as a multiple of the size; try 0.1."
    )
    outline: Pattern | None = Field(
        None, description="A colour round the letters, for text over art."
    )
    outline_width: Annotated[float, Field(ge=0, le=10)] | None = Field(
        None, description="In mm; 0.3 if left out."
    )
    background: Pattern | None = Field(
        None, description="Sets a span in this style on a chip of that colour."
    )
    features: Features | None = Field(
        None, description="The font's own variants, as in `[lining, tabular, small-caps]`."
    )
    tint_icons: Literal["none", "plain", "all"] | None = Field(
        None, description="Which icons take the text's colour. A `plain` one has none of its own."
    )
    reminders: bool | None = Field(None, description="Prints what each keyword means.")
