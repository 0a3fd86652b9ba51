"""The keys that all maps share, and the places that they describe."""

import re
from typing import Annotated, Literal

from pydantic import Field, PlainValidator, WithJsonSchema

from components import limits
from components.language import fold
from components.messages import tr
from components.model.validation import Invalid
from rules.formulas.lattices import LATTICES
from rules.maps.area import Area, centred, oblong
from rules.model.blanks import Blank, yes_or_no
from rules.model.fields import LIST_SCHEMA
from rules.shapes.cards import CardKeys

_KINDS = {
    "square": tr("squares"),
    "hex": tr("hexes with a point at the top"),
    "flat-hex": tr("hexes with a flat top"),
}


def _is_a_side(typed: object) -> bool:
    return bool(re.fullmatch("[0-9]{1,2}", str(typed))) and 0 < int(str(typed)) <= limits.MAP_SIDE


def _size(value: object) -> tuple[int, int]:
    sides = re.split(" ?[x×] ?", fold(str(value)))
    if len(sides) != 2 or not all(map(_is_a_side, sides)):
        raise Invalid(tr("Give columns x rows, each up to {most}.", most=limits.MAP_SIDE))
    return int(sides[0]), int(sides[1])


def _board(value: object) -> tuple[int, int] | list[int]:
    if isinstance(value, str) and re.search("[x×]", fold(value)):
        return _size(value)
    lengths = value if isinstance(value, list) else re.split("[, ]+", fold(str(value)).strip("[] "))
    if not (0 < len(lengths) <= limits.MAP_SIDE and all(map(_is_a_side, lengths))):
        raise Invalid(
            tr(
                "Give columns x rows, or the length of each row, such as [3, 4, 5, 4, 3]. Each can be up to {most}.",
                most=limits.MAP_SIDE,
            )
        )
    return list(map(int, lengths))


Size = Annotated[tuple[int, int], PlainValidator(_size), WithJsonSchema({"type": "string"})]
Board = Annotated[
    tuple[int, int] | list[int],
    PlainValidator(_board),
    WithJsonSchema({"anyOf": [{"type": "string"}, LIST_SCHEMA]}),
]


class MapKeys(CardKeys):
    map: Annotated[
        Literal["square", "hex", "flat-hex"] | None, Blank("choice", tr("Its cells are"), _KINDS)
    ] = Field(None, description="They lie on a map of these cells.")
    board: Annotated[Board | None, Blank("short", tr("A fixed board, such as 7x7"))] = Field(
        None, description="A map's fixed places: 7x7, or each row's length. Without it, it is free."
    )
    within: Annotated[Size | None, Blank("short", tr("It must fit within, such as 5x5"))] = Field(
        None, description="A free map takes at most so many columns x rows."
    )
    joined: Annotated[bool | None, yes_or_no(tr("It must be in one piece"))] = Field(
        None, description="A map must be in one piece. True of a free one."
    )

    @property
    def area(self) -> Area:
        """Raise `FormulaError` if no board has those rows."""
        lattice = LATTICES[str(self.map)]
        if isinstance(self.board, list):
            return Area(lattice, centred(lattice, self.board))
        return Area(lattice, oblong(lattice, *self.board) if self.board else (), self.within)

    @property
    def is_joined(self) -> bool:
        return not self.board if self.joined is None else self.joined


def needs_a_map(entry: MapKeys, *keys: str) -> None:
    for key in keys:
        if not entry.map and getattr(entry, key):
            raise Invalid(
                tr("'{key}' needs 'map: square', 'map: hex' or 'map: flat-hex'.", key=key)
            )


def refuse_both(entry: MapKeys, first: str, second: str) -> None:
    if getattr(entry, first) and getattr(entry, second):
        raise Invalid(tr("'{first}' doesn't go with '{second}'.", first=first, second=second))
