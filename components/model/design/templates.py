"""The models of a card template. Lengths are millimetres from the card's top left corner."""

import re
from contextlib import suppress
from types import GenericAlias
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, GetPydanticSchema, Tag, model_validator
from pydantic_core import core_schema

from components.language import same
from components.messages import join, tr
from components.model.design.finishes import AnyMask, AnyShadow
from components.model.design.styles import Style
from components.model.design.values import (
    Angle,
    Box,
    Condition,
    Extent,
    Figure,
    Focus,
    Length,
    Pattern,
    Share,
    Sides,
    Span,
    VerticalAlign,
)
from components.model.given_keys import Readers, with_given_keys
from components.model.manifest import CardSize
from components.model.validation import Invalid, Localised, Model, Name, Version, adapter
from components.shapes.corners import Corners


class Conditional(Model):
    if_: Condition = Field({}, alias="if", description="Drawn only on cards where this holds.")
    unless: Condition = Field({}, description="Not drawn on cards where this holds.")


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
    fit: Literal["fit", "fill", "auto"] = Field(
        "fit",
        description="Show all of it, crop it to fill the box, or crop only if little is lost. With `clip` or `focus`, `fill` if left out.",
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
    ] = Field(description="A title, or a list of a title and the types to fall back on.")
    chosen: Pattern = Field("", description="An icon to draw instead, or `none`.")
    seed: Pattern = Field("{id}", description="Picks the form of a crest, and of a scene.")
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


class Cells(Lettered):
    fill: Pattern = Field("", description="The colour of a cell.")
    stroke: Pattern = Field("black", description="The colour of the lines.")
    line: Extent = Field(0.3, description="Their width.")


class GridElement(Cells):
    grid: Literal["square", "hex", "flat-hex"] = Field(description="A `hex` stands on a point.")
    columns: int = Field(0, ge=0, le=500, description="As many as fit, if left out.")
    rows: int = Field(0, ge=0, le=500, description="As many as fit, if left out.")
    rings: int = Field(0, ge=0, le=25, description="Hexes round a middle one, in place of those.")
    cell: Extent = Field(0, description="From side to side; as large as fits if left out.")
    numbered: bool = Field(False, description="Numbers the cells from 1.")


class TrackElement(Cells):
    track: Span = Field(description="Its first and last number, as in `0-49`.")
    columns: int = Field(0, ge=0, le=500, description="It winds to and fro in rows of so many.")
    around: bool = Field(False, description="Runs it clockwise round the edge of the box.")
    every: int = Field(5, ge=0, description="Multiples of this stand out.")
    highlight: Pattern = Field("gray 30%", description="The colour of those.")


class Moved(Flowing):
    at: tuple[Length, Length] = Field((0, 0), description="Moves everything in it by [x, y].")
    rotate: Angle = Field(0, description="Turns it clockwise about the card's centre.")
    with_: dict[str, Localised] = Field({}, alias="with", description="Extra fields, for it alone.")


class GroupElement(Moved):
    group: list["Element"] = Field(description="Elements that share a condition, a move or a turn.")


class IncludeElement(Moved):
    include: Name = Field(description="Another template, drawn here.")


def _panel(value: Any) -> Any:
    return {"shape": "rect", **value} if isinstance(value, dict) else value


class Flow(Boxed):
    gap: Extent = Field(1, description="Between its children.")
    padding: Sides = Field(
        (0, 0, 0, 0), description="Round them; or [down, across], or [top, right, bottom, left]."
    )
    align: Literal["left", "center", "right"] = Field("left", description="Of its children.")
    valign: VerticalAlign | None = Field(None, description="`middle` in a row, else `top`.")
    panel: Annotated[ShapeElement, BeforeValidator(_panel, json_schema_input_type=dict)] | None = (
        Field(None, description="The keys of a shape that lies under them, and grows with them.")
    )
    under: list["Element"] = Field([], description="Elements on the panel, each filling its box.")


class RowElement(Flow):
    row: list["Element"] = Field(description="Elements side by side.")
    wrap: bool = Field(False, description="Starts a new line when the row is full.")
    spread: bool = Field(False, description="Moves its children apart, to reach both ends.")
    scan_mark: Literal["start", "end"] | None = Field(
        None, description="On cards that have scan marks, leaves room for one at this end."
    )


class ColumnElement(Flow):
    column: list["Element"] = Field(description="Elements one below the other.")


KINDS: dict[str, Any] = {
    "text": TextElement,
    "parts": PartsElement,
    "shape": ShapeElement,
    "icon": IconElement,
    "image": ImageElement,
    "emblem": EmblemElement,
    "backdrop": BackdropElement,
    "group": GroupElement,
    "include": IncludeElement,
    "row": RowElement,
    "column": ColumnElement,
    "grid": GridElement,
    "track": TrackElement,
}
ANY_ELEMENT = {"title": "Any element"}
"""Stands for the choice of kinds in a JSON Schema, until `schemas` fills that in."""


def _kind_of(value: Any) -> str:
    kind = next((key for key in KINDS if key in value), "") if isinstance(value, dict) else ""
    if not kind:
        raise Invalid(
            tr("An element needs one of these keys: {keys}.", keys=join(map(same, KINDS)))
        )
    return kind


def _sound_elements(values: Any) -> list[Any]:
    if not isinstance(values, list):
        raise ValueError
    return [with_given_keys(KINDS[_kind_of(value)], value, _NESTED) for value in values]


_NESTED: Readers = {
    **dict.fromkeys(("group", "row", "column", "under"), _sound_elements),
    "panel": lambda value: with_given_keys(ShapeElement, _panel(value), {}),
    "parts": lambda value: adapter(list[AnyPart]).validate_python(value),
}


def _element(value: Any) -> Any:
    """Validate an element as its kind. Only a faulty one needs that kind's whole validator."""
    kind = _kind_of(value)
    with suppress(ValueError):
        return with_given_keys(KINDS[kind], value, _NESTED)
    tagged = adapter(GenericAlias(dict, (str, KINDS[kind]))).validate_python({f"<{kind}>": value})
    return tagged[f"<{kind}>"]


Element = Annotated[
    Annotated[TextElement, Tag("<text>")]
    | Annotated[PartsElement, Tag("<parts>")]
    | Annotated[ShapeElement, Tag("<shape>")]
    | Annotated[IconElement, Tag("<icon>")]
    | Annotated[ImageElement, Tag("<image>")]
    | Annotated[EmblemElement, Tag("<emblem>")]
    | Annotated[BackdropElement, Tag("<backdrop>")]
    | Annotated[GroupElement, Tag("<group>")]
    | Annotated[IncludeElement, Tag("<include>")]
    | Annotated[RowElement, Tag("<row>")]
    | Annotated[ColumnElement, Tag("<column>")]
    | Annotated[GridElement, Tag("<grid>")]
    | Annotated[TrackElement, Tag("<track>")],
    GetPydanticSchema(
        lambda *_: core_schema.no_info_plain_validator_function(_element),
        lambda *_: dict(ANY_ELEMENT),
    ),
]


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
    elements: list[Element] = Field([], description="Drawn in order, the first at the bottom.")
