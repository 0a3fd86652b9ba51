"""The kinds of value that a scoring is written in: formulas, tables, ranges and grids."""

import re
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, PlainValidator, WithJsonSchema, model_validator

from components.language import fold
from components.messages import tr
from components.model.validation import Invalid, Model

SCALAR_SCHEMA = {"type": ["string", "number", "boolean"]}
LIST_SCHEMA = {"type": "array", "items": SCALAR_SCHEMA}
_BETWEEN_ENDS = re.compile(r"(?<=\d) ?(?:-|–|~|to) ?")


def _scalars(value: object, *shapes: type) -> Any:
    parts = list(value.values()) if isinstance(value, dict) else _one_or_more(value)
    are_plain = len(parts) < 1000 and all(isinstance(part, str) for part in parts)
    if isinstance(value, (str, *shapes)) and are_plain:
        return value
    if isinstance(value, dict) and "if" in value:
        raise Invalid(tr("Give the formula alone here, with no 'if' or 'label'."))
    raise Invalid(
        tr("This can't be read here. Put a formula that has [ ], { } or commas in quotes.")
    )


def read_span(value: object) -> tuple[int, int]:
    """Read the least and the most from [2, 6], "2-6", "2 to 6" or a single number."""
    ends = value if isinstance(value, list) else _BETWEEN_ENDS.split(fold(str(value)))
    if len(ends) in (1, 2) and all(re.fullmatch(r"[+-]?[0-9]{1,6}", str(end)) for end in ends):
        least, most = int(ends[0]), int(ends[-1])
        if least <= most:
            return least, most
    raise Invalid(tr("Give the least and the most, such as [0, 99]."))


def _grid(value: object) -> tuple[int, int]:
    found = re.fullmatch(r"([1-9]|1[0-2]) ?[x×] ?([1-9]|1[0-2])", fold(str(value)))
    if not found:
        raise Invalid(tr("Give columns x rows, from 1x1 to 12x12."))
    return int(found[1]), int(found[2])


def _one_or_more(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


Formula = Annotated[str, PlainValidator(_scalars), WithJsonSchema(SCALAR_SCHEMA)]
Options = Annotated[
    str | list[str],
    PlainValidator(lambda v: _scalars(v, list)),
    WithJsonSchema({"anyOf": [SCALAR_SCHEMA, LIST_SCHEMA]}),
]
Points = Annotated[
    str | list[str] | dict[str, str],
    PlainValidator(lambda value: _scalars(value, list, dict)),
    WithJsonSchema({"anyOf": [SCALAR_SCHEMA, LIST_SCHEMA, {"type": "object"}]}),
]
Span = Annotated[
    tuple[int, int],
    PlainValidator(read_span),
    WithJsonSchema({"anyOf": [SCALAR_SCHEMA, LIST_SCHEMA]}),
]
Grid = Annotated[tuple[int, int], PlainValidator(_grid), WithJsonSchema({"type": "string"})]
Names = Annotated[
    list[str],
    BeforeValidator(_one_or_more),
    WithJsonSchema({"anyOf": [SCALAR_SCHEMA, LIST_SCHEMA]}),
]


def refuse_split_formulas(data: object) -> None:
    """YAML cuts `{points: max(a, b)}` at the comma, into a value and a key with none."""
    if not isinstance(data, dict):
        return
    empty = [key for key, value in data.items() if value is None]
    if any(key.rstrip()[-1:] == ")" or key.lstrip("-").isdecimal() for key in empty):
        raise Invalid(
            tr(
                "YAML has cut this at a comma. Inside { }, put the whole formula in quotes, and a list in [ ]."
            ),
            "formula-syntax",
        )
    if empty:
        raise Invalid(
            tr("'{empty}' has no value. Give it one, or remove it.", empty=empty[0]), "missing-key"
        )


class WithFormulas(BaseModel):
    """Unlike a `Model`, it refuses a key that is left empty: an empty `if` must not pass."""

    model_config = Model.model_config

    @model_validator(mode="before")
    @classmethod
    def _refuse_split_formulas(cls, data: Any) -> Any:
        refuse_split_formulas(data)
        return data
