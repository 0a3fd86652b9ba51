"""The elements that hold others, and how an element of any kind is read."""

from contextlib import suppress
from types import GenericAlias
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, GetPydanticSchema, Tag
from pydantic_core import core_schema

from components.language import same
from components.messages import join, tr
from components.model.design.elements.boards import GridElement, TrackElement
from components.model.design.elements.figures import (
    BackdropElement,
    EmblemElement,
    IconElement,
    ImageElement,
    ShapeElement,
)
from components.model.design.elements.placing import Boxed, Flowing
from components.model.design.elements.texts import AnyPart, PartsElement, TextElement
from components.model.design.values import (
    Angle,
    Extent,
    Length,
    Sides,
    VerticalAlign,
)
from components.model.given_keys import Readers, with_given_keys
from components.model.validation import Invalid, Localised, Name, adapter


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
    scale: float = Field(
        1, ge=0.1, le=10, description="Enlarges all that is in it, letters too. Its `box` stays."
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
