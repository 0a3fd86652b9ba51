"""The kinds of value that a template's keys take. Lengths are millimetres."""

import re
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, PlainValidator, WithJsonSchema

from components.language import fold
from components.messages import tr
from components.model.validation import Invalid, to_text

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
Angle = Annotated[float, Field(ge=-720, le=720)]


def _share(value: Any) -> Any:
    percent = isinstance(value, str) and re.fullmatch(r"(\d+(?:\.\d+)?) ?%", value)
    if isinstance(value, str) and value.isdecimal() and 1 < int(value[:4]) <= 100:
        raise Invalid(tr("Give 0 to 1, or write {value}%.", value=value))
    return float(percent[1]) / 100 if percent else value


Share = Annotated[
    float, Field(ge=0, le=1), BeforeValidator(_share, json_schema_input_type=float | str)
]
Figure = Literal["rect", "ellipse", "hex", "triangle", "polygon", "cut"]
Align = Literal["left", "center", "right", "start", "end"]
VerticalAlign = Literal["top", "middle", "bottom"]


def _condition(value: Any) -> dict[str, list[str]]:
    if isinstance(value, str):
        return {value: []}
    if isinstance(value, dict):
        tests = {name: v if isinstance(v, list) else [v or ""] for name, v in value.items()}
        if all(isinstance(item, str) for items in tests.values() for item in items):
            return tests
    raise Invalid(tr("Give a field's name, or {field: value}, or {field: [value, value]}."))


def _conditions(value: Any) -> list[dict[str, list[str]]]:
    return list(filter(None, map(_condition, value if isinstance(value, list) else [value])))


def _focus(value: Any) -> str:
    return " ".join(map(str, value)) if isinstance(value, list) else to_text(value).of("en")


def _span(value: Any) -> tuple[int, int]:
    text = " to ".join(map(str, value)) if isinstance(value, list) else str(value)
    if found := re.fullmatch(r"(?:(-?\d{1,6}) *(?:[-–~〜]|\.\.|to) *)?(-?\d{1,6})", fold(text)):
        return int(found[1] or 0), int(found[2])
    raise Invalid(tr("Give the first and the last number, as in 0-49."))


Focus = Annotated[str, PlainValidator(_focus), WithJsonSchema({"type": ["string", "array"]})]
Span = Annotated[
    tuple[int, int], PlainValidator(_span), WithJsonSchema({"type": ["string", "integer", "array"]})
]
Condition = Annotated[
    dict[str, list[str]], PlainValidator(_condition), WithJsonSchema({"type": ["string", "object"]})
]
Conditions = Annotated[
    list[dict[str, list[str]]],
    PlainValidator(_conditions),
    WithJsonSchema({"type": ["string", "object", "array"]}),
]


def _sides(value: Any) -> Any:
    """One length is for all four sides, and two are for the top and bottom, and for the others."""
    lengths = list(value) if isinstance(value, list | tuple) else [value]
    if len(lengths) not in (1, 2, 4):
        raise Invalid(tr("Give one length, or [down, across], or [top, right, bottom, left]."))
    return lengths * (4 // len(lengths))


Sides = Annotated[
    tuple[Extent, Extent, Extent, Extent],
    BeforeValidator(_sides, json_schema_input_type=float | list[float]),
]
