"""The elements that draw shapes, icons and pictures."""

import re
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, model_validator

from components.messages import tr
from components.model.design.elements.placing import Boxed
from components.model.design.values import (
    Angle,
    Extent,
    Figure,
    Focus,
    Length,
    Pattern,
    Share,
)
from components.model.validation import Invalid
from components.shapes.corners import Corners


class Figured(Boxed):
    radius: Extent = Field(0, description="Rounds a rect's corners.")
    corners: Corners = Field("round", description="What `radius` does to them, if not that.")
    points: list[tuple[Length, Length]] = Field(
        [], max_length=1000, description="A polygon's corners, as [x, y] from its box's top left."
    )
    sides: int = Field(0, ge=0, le=100, description="For a regular polygon that fills the box.")
    inset: Length = Field(0, description="Moves every edge inward, as for a frame.")


class ShapeElement(Figured):
    shape: Literal[Figure, "line"] = Field(description="`cut` is the piece's own outline.")
    fill: Pattern = Field("", description="The colour inside.")
    gradient: list[Pattern] = Field(
        [], max_length=16, description="Colours that blend. One may be `transparent`."
    )
    stops: list[Share] = Field(
        [], description="Where each lies, from 0 to 1; evenly spread if left out."
    )
    angle: Angle = Field(90, description="The way that it runs: 0 is to the right, and 90 down.")
    radial: bool = Field(False, description="Runs it from the centre outward.")
    stroke: Pattern = Field("", description="The colour of the outline.")
    line: Extent = Field(0.3, description="The stroke's width.")
    dashed: bool = Field(False, description="Dashes the outline.")


class IconElement(Boxed):
    icon: Pattern = Field(
        description="A built-in icon, a file in icons/ without its ending, or one of a set."
    )
    color: Pattern = Field("", description="The icon's own colour if left out.")
    repeat: Pattern = Field("1", description="How many, along the box's longer side.")
    direction: Literal["across", "down"] | None = Field(
        None, description="The way that they run, if not that one."
    )
    gap: Extent = Field(0.6, description="Between repeated icons.")
    align: Literal["start", "center", "end"] = "center"


class ImageElement(Figured):
    image: Pattern = Field(description="A PNG, JPEG, WebP, GIF or SVG file in the game's folder.")
    fit: Literal["fit", "fill", "auto", "window"] = Field(
        "fit",
        description="Show all of it, crop it to fill the box, or crop only if little is lost. `window` is as `auto`, but crops up to two fifths of a photograph. With `clip` or `focus`, `fill` if left out.",
    )
    focus: Focus = Field(
        "", description="What a crop keeps: `top`, `left`, or percentages as in `30 20`."
    )
    clip: Figure | None = Field(None, description="Shows only what lies in this shape.")
    turn: bool = Field(
        False, description="Turns a wide picture to suit a tall box, and a tall one a wide box."
    )
    backing: bool = Field(
        False, description="Gives white line art a dark ground, so that it shows."
    )
    tile: Extent = Field(0, description="Repeats it over the box, each copy so many mm wide.")
    slice: Annotated[Share, Field(le=0.49)] = Field(
        0, description="Makes it a frame, whose corners are this share of its shorter side."
    )
    border: Extent = Field(5, description="How wide those corners print, in mm.")

    @model_validator(mode="after")
    def _fills_one_way(self) -> "ImageElement":
        given = self.model_fields_set
        if bool(self.tile) + bool(self.slice) + bool(given & {"fit", "focus", "turn"}) > 1:
            raise Invalid(
                tr(
                    "tile and slice each fill the whole box. Give one alone, without fit, focus or turn."
                )
            )
        if "border" in given and not (self.slice and self.border):
            raise Invalid(tr("A frame needs a slice, as in 25%, and a border above 0."))
        return self


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


class EmblemElement(Boxed):
    emblem: Annotated[
        list[Pattern], BeforeValidator(_listed, json_schema_input_type=Pattern | list[Pattern])
    ] = Field(description="A title, or a list of a title, a type and a text to choose by.")
    chosen: Pattern = Field("", description="An icon to draw instead, or `none`.")
    seed: Pattern = Field("{id}", description="Picks among like emblems, and the form of a scene.")
    color: Pattern = Field("", description="The icon's own colour if left out.")
    halo: Pattern = Field("", description="The colour of a disc behind it.")
    scene: Literal["none", "day", "night"] = Field(
        "none", description="Fills the box with a setting, and paints the emblem in it."
    )
    radius: Extent = Field(0, description="Rounds a scene's corners.")
    headroom: Extent = Field(0, description="The top of a scene that the emblem keeps out of.")


BackdropPattern = Literal[
    "rays", "hills", "peaks", "waves", "rings", "stars", "clouds", "tiles",
    "dots", "stripes", "zigzags", "scales", "hexes", "circuit", "confetti",
]  # fmt: skip


def _percent(value: Any) -> Any:
    is_percent = isinstance(value, str) and re.fullmatch(r"\d+ ?%", value)
    return float(value[:-1]) / 100 if is_percent else value


class BackdropElement(Figured):
    backdrop: Pattern = Field(description="Any text, such as `{id}`. It picks the pattern.")
    color: Pattern = Field("", description="Black if left out. It is painted see-through.")
    patterns: list[BackdropPattern] = Field([], description="Those to pick from; all if left out.")
    strength: Annotated[
        float, Field(ge=0, le=4), BeforeValidator(_percent, json_schema_input_type=float | str)
    ] = Field(1, description="`50%` is paler, and `200%` stronger.")
    clip: Figure = Field("rect", description="Shows only what lies in this shape.")
