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
LeftOff = Literal["hidden", "notes", "numbering", "links", "no-pictures", "beside", "empty"]
"""Why a column isn't printed. `beside` is another table on the same sheet."""
Role = Printed | LeftOff | Literal["id", "count", "back", "translation"]
Look = Literal["art", "text", "number"]
CARD_ROLES = (*get_args(Printed), "count", "back", "translation")
"""The roles in which a filled cell makes its row a card."""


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
