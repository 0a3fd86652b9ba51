"""How the editor words an entry of a scoring: as a sentence, whose blanks are the entry's keys."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from components.language import Text
from components.messages import tr

BlankKind = Literal[
    # A formula, with a menu of likely ones.
    "cards",
    "countable",
    "amount",
    "figure",
    "groups",
    "number column",
    "card test",
    "condition",
    "tie-break",
    "goal",
    "team key",
    # Only what its menu has.
    "column",
    "columns",
    "decks",
    "choice",
    # Typed.
    "formula",
    "points",
    "options",
    "one of",
    "span",
    "short",
    "words",
    "tie-breaks",
    "carries",
    "named lists",
    "names",
    "seats",
]
Start = str | list[str] | list[list[str]]


@dataclass(frozen=True, eq=False)
class Blank:
    """Annotate a key of a model with this. A key without one is asked for as a formula."""

    kind: BlankKind
    label: Text
    choices: Mapping[str, Text] = field(default_factory=dict)
    unsaid: str = ""
    """What the key is if it is left out."""


class Offer(NamedTuple):
    """One line of the editor's menu."""

    sentence: Text
    """Each {field} is a key."""
    example: Text
    start: Mapping[str, Start] = {}
    """What the keys start as. Any other blank starts as the first of its menu."""


class Form(NamedTuple):
    keys: tuple[str, ...]
    """An entry with all of these is of this form, unless an earlier form claims it."""
    blanks: dict[str, Blank]
    offers: tuple[Offer, ...]
    prepares: bool = False
    """Whether it gives no points, but changes what later steps see."""


def yes_or_no(label: Text, unsaid: str = "") -> Blank:
    return Blank("choice", label, {"true": tr("yes"), "false": tr("no")}, unsaid)
