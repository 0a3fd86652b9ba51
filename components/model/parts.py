"""The part that each column of a table plays on its cards."""

from typing import Literal, NamedTuple, get_args

Printed = Literal[
    "title",
    "text",
    "flavor",
    "note",
    "type",
    "cost",
    "value",
    "stat",
    "tag",
    "flag",
    "items",
    "color",
    "image",
    "face",
    "icon",
]
"""A `tag` is a word or two beside its label, and a `flag` is its label alone, where it is set.

A `note` is a remark in small type. `items` are a list of resources, and a `face` is a picture of
the whole card.
"""
LeftOff = Literal[
    "hidden",
    "numbering",
    "links",
    "paths",
    "settings",
    "data",
    "formulas",
    "no-pictures",
    "beside",
    "empty",
]
"""Why a column isn't printed. `settings` and `data` are for another program, and `beside` is
another table on the same sheet."""
Role = Printed | LeftOff | Literal["id", "count", "include", "back", "translation", "supplied"]
Skip = Literal["none", "blank", "stubs", "joined"]
"""The rows that are no cards: none, those with nothing to print, or the nearly empty ones too.

`joined` is as `stubs`, but a row that carries on the card above it becomes part of that card.
"""
Stubs = Literal["keep", "skip", "join"]
Look = Literal["art", "text", "number"]
LongText = Literal["back", "card"]
"""Where a text continues that is too long for its card."""
STANDARD_FIELDS = (
    *("id", "title", "text", "value", "color"),
    *("image", "count", "back", "type", "flavor"),
)
FIELD_OF_ROLE = {name: name for name in ("id", "title", "image", "count", "back")} | {
    "face": "image"
}
"""The fields that pnp acts on. A column has one only while it plays the matching part."""
CARD_ROLES = (*get_args(Printed), "count", "back", "translation")
"""The roles in which a filled cell makes its row a card."""


def loses_field(field: str, role: Role | None) -> bool:
    """Return whether a column gives up its field in this part, as Amount does when it is a stat."""
    is_neutral = role in (None, "empty", "translation", "hidden")
    return field in FIELD_OF_ROLE and not is_neutral and FIELD_OF_ROLE.get(role or "") != field


class Part(NamedTuple):
    heading: str
    field: str
    role: Role
    label: str = ""
    blanks: tuple[str, ...] = ()
    """The values that say nothing, such as `-` or `FALSE`, and print as a blank cell does."""
    files: bool = False
    """Whether its cells are names of files, which print without their folder and ending."""
    colors: bool = False
    """Whether the cards take their colour from it."""
    group: str = ""
    """The label that it shares with other columns, such as "Cost" for Wood and Stone."""
    ticks: tuple[str, ...] = ()
    """For a flag, the values that only say yes."""
    truths: bool = False
    """Whether it has a spreadsheet's TRUE or FALSE, which print as a tick and a cross."""
    on_back: bool = False
    """Whether it belongs to the other side of a card that has two."""
