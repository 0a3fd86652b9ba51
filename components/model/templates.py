"""The models of a card template. Lengths are millimetres from the card's top left corner."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Discriminator, Field, PlainValidator, Tag, WithJsonSchema

from components.model.manifest import CardSize
from components.model.validation import Invalid, Localised, Model, Name, Version, to_text

Length = Annotated[float, Field(ge=-2000, le=2000)]
Extent = Annotated[float, Field(ge=0, le=2000)]
FontSize = Annotated[float, Field(ge=2, le=400)]
Box = tuple[Length, Length, Extent, Extent]
Pattern = Annotated[
    str,
    PlainValidator(lambda value: to_text(value).of("en")),
    WithJsonSchema({"type": ["string", "number"]}),
]
"""A string in which `{field}` is replaced by the card's field."""
Align = Literal["left", "center", "right", "start", "end"]
VerticalAlign = Literal["top", "middle", "bottom"]


def _condition(value: Any) -> dict[str, list[str]]:
    if isinstance(value, str):
        return {value: []}
    if isinstance(value, dict):
        tests = {name: v if isinstance(v, list) else [v or ""] for name, v in value.items()}
        if all(isinstance(item, str) for items in tests.values() for item in items):
            return tests
    raise Invalid(
        "Give a field's name, or {field: value}, or {field: [value, value]}.",
        "項目名、{項目: 値}、または {項目: [値, 値]} を書いてください。",
    )


Condition = Annotated[
    dict[str, list[str]], PlainValidator(_condition), WithJsonSchema({"type": ["string", "object"]})
]


class Style(Model):
    font: Name | None = Field(
        None, description="A font of the manifest, or an installed family; `default` if left out."
    )
    size: FontSize | None = Field(None, description="In points; 9 if left out.")
    min_size: FontSize | None = Field(None, description="Text shrinks no further; 7 if left out.")
    last_size: FontSize | None = Field(
        None, description="Text that overflows at min_size may shrink to this, with a warning."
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
    reminders: bool | None = Field(None, description="Prints what each keyword means.")


class Conditional(Model):
    if_: Condition = Field({}, alias="if", description="Drawn only on cards where this holds.")
    unless: Condition = Field({}, description="Not drawn on cards where this holds.")


class Boxed(Conditional):
    box: Box | None = Field(None, description="[x, y, width, height]; the whole card if left out.")
    rotate: Literal[0, 90, 180, 270] = Field(0, description="Turns what is in the box, clockwise.")


class Lettered(Boxed, Style):
    style: Name | None = Field(
        None, description="A named style, which this element's keys override."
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


class ShapeElement(Boxed):
    shape: Literal["rect", "ellipse", "line"]
    fill: Pattern = Field("", description="The colour inside.")
    stroke: Pattern = Field("", description="The colour of the outline.")
    line: Extent = Field(0.3, description="The stroke's width.")
    dashed: bool = Field(False, description="Dashes the outline.")
    radius: Extent = Field(0, description="Rounds a rect's corners.")


class IconElement(Boxed):
    icon: Pattern = Field(description="A built-in icon, or a file in icons/ without its ending.")
    color: Pattern = Field("", description="The icon's own colour if left out.")
    repeat: Pattern = Field("1", description="How many, along the box's longer side.")
    gap: Extent = Field(0.6, description="Between repeated icons.")
    align: Literal["start", "center", "end"] = "center"


class ImageElement(Boxed):
    image: Pattern = Field(description="A PNG, JPEG, WebP, GIF or SVG file in the game's folder.")
    fit: Literal["fit", "fill", "auto"] = Field(
        "fit",
        description="Show all of it, crop it to fill the box, or crop only if little is lost.",
    )


class Moved(Conditional):
    at: tuple[Length, Length] = Field((0, 0), description="Moves everything in it by [x, y].")
    rotate: Literal[0, 180] = Field(0, description="180 turns it about the card's centre.")
    with_: dict[str, Localised] = Field({}, alias="with", description="Extra fields, for it alone.")


class GroupElement(Moved):
    group: list["Element"] = Field(description="Elements that share a condition, a move or a turn.")


class IncludeElement(Moved):
    include: Name = Field(description="Another template, drawn here.")


KINDS = ("text", "parts", "shape", "icon", "image", "group", "include")


def _kind(value: Any) -> str:
    return next(f"<{kind}>" for kind in KINDS if kind in value)


def _element(value: Any) -> Any:
    if not isinstance(value, dict) or not any(kind in value for kind in KINDS):
        raise Invalid(
            f"An element needs one of these keys: {', '.join(KINDS)}.",
            f"要素には {'、'.join(KINDS)} のどれかが必要です。",
        )
    angle = value.get("rotate")
    whole = isinstance(angle, str) and angle.removeprefix("-").isdecimal() and len(angle) < 5
    return value | {"rotate": int(str(angle)) % 360} if whole else value


Element = Annotated[
    Annotated[TextElement, Tag("<text>")]
    | Annotated[PartsElement, Tag("<parts>")]
    | Annotated[ShapeElement, Tag("<shape>")]
    | Annotated[IconElement, Tag("<icon>")]
    | Annotated[ImageElement, Tag("<image>")]
    | Annotated[GroupElement, Tag("<group>")]
    | Annotated[IncludeElement, Tag("<include>")],
    Discriminator(_kind),
    BeforeValidator(_element),
]


class Template(Model):
    version: Version = Field(1, description="Of this file's format.")
    size: CardSize | None = Field(
        None, description="The card it was drawn for; the deck's if left out."
    )
    styles: dict[Name, Style] = Field({}, description="Named styles, over those of styles.yaml.")
    elements: list[Element] = Field([], description="Drawn in order, the first at the bottom.")
