"""Find the option that a player names under a tableau's `choices`."""

import re
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction

from components.language import fold
from components.messages import tr
from components.numbers import parse_number
from components.problems import excerpt
from rules.formulas.spelling import loose, unknown_name
from rules.formulas.values import CardCopy, FormulaError, Value, show

NO_CARDS = "none"
"""How a choice of no cards is written."""
_BETWEEN = re.compile(r"[,、，]| \+ ")
_MOST_LISTED = 9


def named_option(choice: str, said: Sequence[str], options: Sequence[Value]) -> tuple[Value, int]:
    """Return the option that `said` begins with, and how many of its entries that takes.

    The members of a group are in one entry or each in its own. Cards may come in any order.
    """
    for typed, used in ((said, len(said)), (said[:1], 1), (_BETWEEN.split(said[0]), 1)):
        for found in _matches([name.strip() for name in typed], options):
            if len(distinct := {tuple(sorted(_ids(option))) for option in found}) > 1:
                raise _several(", ".join(typed), sorted(distinct))
            if found:
                return found[0], used
    kind = tr("option of {choice}", choice=choice)
    raise unknown_name("unknown-choice", kind, said[0], dict.fromkeys(map(_titles, options)))


def _titles(option: Value) -> str:
    members = _members(option) or [option]
    return " + ".join(show(member).of("en") for member in members)


def name_of_option(option: Value) -> str:
    """Return an entry of `choices` that names this option."""
    names = [m.card.id if type(m) is CardCopy else show(m).of("en") for m in _members(option)]
    return " + ".join(names) or NO_CARDS


def _matches(names: Sequence[str], options: Sequence[Value]) -> Iterator[list[Value]]:
    """Yield the options that the names may mean, from the strictest reading to the loosest."""
    sized = [option for option in options if len(_members(option)) == len(names)]
    numbers = list(map(parse_number, names))
    if None not in numbers:
        yield [option for option in sized if list(_members(option)) == numbers]

    # Ids come before titles, and exact spellings before loose ones.
    worded = [option for option in sized if not _is_numbers(option)]
    for plain in (fold, loose):
        typed = list(map(plain, names))
        yield [option for option in worded if list(map(plain, _ids(option))) == typed]
        yield [option for option in worded if _is_named(option, typed, plain)]

    # A group of cards as a report writes it: "Otter ×2", or "none".
    as_shown = loose("".join(names))
    yield [group for group in filter(_is_cards, options) if as_shown in map(loose, show(group))]


def _is_numbers(option: Value) -> bool:
    return all(type(member) in (int, Fraction) for member in _members(option))


def _is_cards(option: Value) -> bool:
    return type(option) is tuple and all(type(member) is CardCopy for member in option)


def _members(option: Value) -> tuple[Value, ...]:
    return option if type(option) is tuple else (option,)


def _ids(option: Value) -> list[str]:
    return [m.card.id if type(m) is CardCopy else str(m) for m in _members(option)]


def _is_named(option: Value, names: Sequence[str], plain: Callable[[str], str]) -> bool:
    """Return whether each name is the id or title of another of the option's members."""
    members, ids = _members(option), list(map(plain, _ids(option)))
    left = [{key, *map(plain, show(m))} for key, m in zip(ids, members, strict=True)]
    if not all(type(member) is CardCopy for member in members):
        return all(name in own for name, own in zip(names, left, strict=True))
    for name in sorted(names, key=lambda name: name not in ids):
        if (own := next((own for own in left if name in own), None)) is None:
            return False
        left.remove(own)
    return True


def _several(typed: str, options: Sequence[tuple[str, ...]]) -> FormulaError:
    shown, listed = excerpt(typed), ", ".join(" + ".join(ids) for ids in options[:_MOST_LISTED])
    return FormulaError(
        tr("'{shown}' could be several options.", shown=shown),
        tr("Name the cards by id: {listed}.", listed=listed),
        code="unknown-choice",
    )
