"""The model of a card template's file."""

from pydantic import Field

from components.model.design.elements.nesting import Element
from components.model.design.styles import Style
from components.model.design.values import (
    Length,
)
from components.model.manifest import CardSize
from components.model.validation import Model, Name, Version


class Template(Model):
    version: Version = Field(1, description="Of this file's format.")
    size: CardSize | None = Field(
        None, description="The card it was drawn for; the deck's if left out."
    )
    styles: dict[Name, Style] = Field({}, description="Named styles, over those of styles.yaml.")
    scan_marks: tuple[Length, Length] | None = Field(
        None,
        description="[x, y] of one scan mark's tile of 10 mm; the other lies opposite. Texts give way to them.",
    )
    tidy: bool = Field(
        False,
        description="Reads other tools' codes and tags in the cells, keeps a number with its unit, and uses one Latin font.",
    )
    flexible: bool = Field(
        False,
        description="It suits any card, and scales with the shorter side. Included in a row or a column, its elements are children of that.",
    )
    placed: list[str] = Field(
        [], description="Columns that its slots leave out, for as long as it prints them by name."
    )
    elements: list[Element] = Field([], description="Drawn in order, the first at the bottom.")
