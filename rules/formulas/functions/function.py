"""What a function of formulas is: how it is called, what it does, and its words."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from components.language import Text
from components.messages import fill
from rules.formulas import ties
from rules.formulas.expressions import Kind
from rules.formulas.values import (
    Value,
)

Form = Literal["tests", "numbers", "key", "list", "values"]
"""What a function takes, and what its `apply` is given.

tests    a list, then conditions          the items that pass, and all the items
numbers  a list, a column, conditions;    the numbers
         or plain numbers and lists
key      a list, a column, then values    the items, their keys, the work, and the values
list     a list, then values              the items, the work, and the values
values   values                           the values
"""
_FIELDS = {
    "tests": ("cards", "condition"),
    "numbers": ("numbers",),
    "key": ("cards", "column", "number"),
    "list": ("cards", "number"),
    "values": ("number",),
}


class Function(NamedTuple):
    form: Form
    apply: Callable[..., Value]
    kind: Kind | None
    """What it gives, or None for the same kind of list that it takes."""
    example: str
    """How it is called. It has no numbers, which a designer might copy for their own."""
    words: Text
    """A description, whose fields are the arguments."""
    arguments: tuple[int, int] = (1, 99)
    find_ties: Callable[..., ties.Ties] | None = None
    """Gives the ties that it settles by order. It takes the list; for `key`, all but the work."""
    fields: tuple[str, ...] = ()
    """The names of the arguments in `words`, if they are not those of its form."""
    about: Text | None = None
    """What it gives, for the editor, if `words` don't say that by themselves."""
    shorter_words: Text | None = None
    """Its description when its last argument is left out, if that is not a 1."""

    def worded(self, arguments: Sequence[Text]) -> Text:
        names = self.fields or _FIELDS[self.form]
        if self.shorter_words and len(arguments) < len(names):
            return fill(self.shorter_words, **dict(zip(names, arguments, strict=False)))
        # An argument that is left out is a 1, as in highest(hand, value).
        given = dict(zip(names, arguments, strict=False))
        return fill(self.words, **{name: given.get(name, "1") for name in names})
