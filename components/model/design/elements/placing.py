"""The keys that any element has: when it is drawn, how it is finished, and where it lies."""

from typing import Literal

from pydantic import Field

from components.model.design.finishes import AnyMask, AnyShadow
from components.model.design.values import (
    Angle,
    Box,
    Condition,
    Conditions,
    Extent,
    Share,
)
from components.model.validation import Model


class Conditional(Model):
    if_: Condition = Field({}, alias="if", description="Drawn only on cards where this holds.")
    unless: Conditions = Field(
        [], description="Not drawn on cards where this holds, or any of a list of these."
    )

    @property
    def tests(self) -> list[tuple[str, list[str]]]:
        """Each field that it tests, with the values that it looks for."""
        return [test for condition in (self.if_, *self.unless) for test in condition.items()]


class DrawnElement(Conditional):
    opacity: Share = Field(1, description="From 0 to 1, or a percentage.")
    shadow: AnyShadow = Field(None, description="`true`, or the keys of a [shadow](#shadow).")
    mask: AnyMask = Field(None, description="A shape's name, or the keys of a [mask](#mask).")
    blend: Literal["normal", "multiply"] = Field(
        "normal", description="`multiply` darkens what lies under it, as ink would."
    )
    meant: bool = Field(False, description="It is meant to overlap, be faint or run off the card.")
    each: str | None = Field(
        None,
        description="A field with a list, or a set. It is drawn for each line, or each item between commas, with that as the field.",
    )


class Flowing(DrawnElement):
    width: Extent | None = Field(None, description="What it needs, if left out.")
    height: Extent | None = Field(None, description="What it needs, if left out.")
    grow: bool = Field(False, description="Takes the room that the others leave.")
    stretch: bool = Field(False, description="Takes a column's whole width, or a row's height.")
    min_width: Extent | None = Field(None, description="It is no narrower than this.")
    min_height: Extent | None = Field(
        None,
        description="It is no lower than this. Its `height` gives way this far to a long text.",
    )
    max_height: Extent | None = Field(
        None, description="It is no higher than this, and lies in the middle of its room."
    )
    optional: bool = Field(False, description="It vanishes before any text goes below its `size`.")
    standby: bool = Field(False, description="It appears only when those that are optional vanish.")
    overlap: Extent = Field(0, description="How far it lies over the child before it.")
    raised: bool = Field(
        False,
        description="It lies over the shapes and pictures of the next child, if that overlaps it.",
    )


class Boxed(Flowing):
    box: Box | None = Field(None, description="[x, y, width, height]; the whole card if left out.")
    rotate: Angle = Field(
        0, description="Degrees clockwise. At 90 and 270 the box stays, and its content turns."
    )
