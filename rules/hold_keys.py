"""An entry of `holds` or `table`, whose keys choose its shape."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self

from pydantic import create_model, model_validator

from components.language import Text, same
from components.messages import join, tr
from components.model.validation import Invalid
from rules.shapes import SHAPES
from rules.shapes.carrier import NEEDS_CARDS, CarrierKeys
from rules.shapes.declarable import AnyShape, HoldKeys

_KINDS = tuple(dict.fromkeys(shape.chosen_by[0] for shape in SHAPES))
"""The keys that say what is held. An entry has exactly one."""


def shape_of(entry: HoldKeys) -> type[AnyShape]:
    """Return the shape whose keys are all given: of `decks` and `decks` with `grid`, the latter."""
    fitting = [shape for shape in SHAPES if all(getattr(entry, key) for key in shape.chosen_by)]
    return max(fitting, key=lambda shape: len(shape.chosen_by))


class _Checked(CarrierKeys):
    @model_validator(mode="after")
    def _has_one_shape(self) -> Self:
        given = [key for key in _KINDS if getattr(self, key)]
        if len(given) != 1:
            raise Invalid(
                tr(
                    "Give one of {keys} and {last_key}.",
                    keys=join(map(same, _KINDS[:-1])),
                    last_key=_KINDS[-1],
                )
            )
        if self.has_extras and shape_of(self).is_amount:
            raise Invalid(NEEDS_CARDS)
        for shape in SHAPES:
            shape.check(self)
        return self


if TYPE_CHECKING:
    HoldEntry = _Checked
else:
    # It has every shape's keys. Pydantic lists the fields of the last base first.
    _BASES = (*(shape.Keys for shape in reversed(SHAPES)), _Checked)
    HoldEntry = create_model("HoldEntry", __base__=_BASES)


def collections(entries: Mapping[str, HoldEntry]) -> list[str]:
    """Return the keys of the holds that take any number of cards."""
    return [key for key, entry in entries.items() if shape_of(entry).is_collection]


def any_cards(decks: list[str], label: Text) -> HoldEntry:
    """Return the entry of a pile of cards, for a game that declares no hold."""
    keys: dict[str, Any] = {"decks": decks, "label": label}
    return HoldEntry.model_construct(**keys)
