"""The models of a template's shadows, masks and font features."""

import re
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, PlainValidator, WithJsonSchema, model_validator

from components.messages import tr
from components.model.design.values import Box, Extent, Figure, Length, Pattern, Share
from components.model.validation import Invalid, Model
from components.problems import excerpt

Softness = Annotated[float, Field(ge=0, le=30)]
Offset = Annotated[float, Field(ge=-30, le=30)]
Side = Literal["top", "right", "bottom", "left"]

FEATURES = {
    "lining": "lnum",
    "oldstyle": "onum",
    "tabular": "tnum",
    "proportional": "pnum",
    "small-caps": "smcp",
    "all-small-caps": "smcp c2sc",
    "fractions": "frac",
    "slashed-zero": "zero",
    "no-ligatures": "liga=0 clig=0",
}
"""The OpenType tags that each plain name stands for."""


class Shadow(Model):
    x: Offset = Field(0, description="How far it lies to the right, up to 30 mm.")
    y: Offset = Field(0.5, description="How far it lies below.")
    blur: Softness = Field(1, description="How far its edge spreads, up to 30 mm. 0 is sharp.")
    color: Pattern = Field("black", description="A light colour makes a glow.")
    opacity: Share = Field(0.45, description="From 0 to 1, or a percentage.")


class Mask(Model):
    shape: Figure | None = Field(None, description="Shows what lies in this shape.")
    icon: Pattern = Field("", description="Shows what lies in this icon's ink.")
    image: Pattern = Field(
        "", description="Shows what lies where this picture is solid. It is stretched to the box."
    )
    box: Box | None = Field(None, description="The element's own box if left out.")
    soft: Softness = Field(0, description="Fades its edge inward over so many mm, up to 30.")
    fade: dict[Side, Extent] = Field(
        {}, description="Fades out toward sides of the box, as in `{bottom: 12}`."
    )
    radius: Extent = Field(0, description="Rounds a rect's corners.")
    points: list[tuple[Length, Length]] = Field(
        [], max_length=1000, description="A polygon's corners, as [x, y] from its box's top left."
    )
    sides: int = Field(0, ge=0, le=100, description="For a regular polygon that fills the box.")
    inset: Length = Field(0, description="Moves every edge of the shape inward.")

    @model_validator(mode="after")
    def _has_one_outline(self) -> "Mask":
        if bool(self.shape) + bool(self.icon) + bool(self.image) > 1:
            raise Invalid(tr("A mask takes only one of shape, icon and image."))
        if (self.icon or self.image) and (self.radius or self.points or self.sides or self.inset):
            raise Invalid(tr("radius, points, sides and inset are only for a mask's shape."))
        return self


def _shadow(value: Any) -> Any:
    if isinstance(value, dict):
        return value
    if str(value).lower() in ("true", "yes"):
        return {}
    if str(value).lower() in ("false", "no", "none"):
        return None
    raise Invalid(tr("Give true, or a shadow's keys, as in {y: 1, blur: 2}."))


def _mask(value: Any) -> Any:
    return {"shape": value} if isinstance(value, str) else value


def _features(value: Any) -> str:
    """Return the features as `tag` or `tag=number`, with spaces between."""
    words = value if isinstance(value, list) else str(value).replace(",", " ").split()
    tags = []
    for word in map(str, words):
        if word not in FEATURES and not re.fullmatch(r"[a-z][a-z0-9]{3}(=[0-9]{1,2})?", word):
            raise Invalid(
                tr(
                    "'{word}' is no font feature. Give an OpenType tag such as ss01, or one of these: {names}.",
                    word=excerpt(word),
                    names=", ".join(FEATURES),
                )
            )
        tags.append(FEATURES.get(word, word))
    return " ".join(tags)


AnyShadow = Annotated[
    Shadow | None, BeforeValidator(_shadow, json_schema_input_type=bool | Shadow | None)
]
AnyMask = Annotated[
    Mask | None, BeforeValidator(_mask, json_schema_input_type=Figure | Mask | None)
]
Features = Annotated[str, PlainValidator(_features), WithJsonSchema({"type": ["string", "array"]})]
