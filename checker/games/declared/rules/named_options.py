"""Find the option that a player names under a tableau's `choices`."""

import re
from collections.abc import Sequence

from components.formulas.columns import loose, unknown_name
from components.formulas.values import FormulaError, Piece, Value, show
from components.language import Text
from components.problems import excerpt

_BETWEEN = re.compile(r"[,、，]| \+ ")
_MOST_LISTED = 9


def named_option(choice: str, said: Sequence[str], options: Sequence[Value]) -> tuple[Value, int]:
    """Return the option that `said` begins with, and how many of its entries that takes.

    The members of a group come in any order, in one entry or each in its own.
    """
    readings = [(said, len(said)), (said[:1], 1), (_BETWEEN.split(said[0]), 1)]
    for typed, used in readings:
        names = [loose(name.strip()) for name in typed]
        found = [o for o in options if sorted(names) == sorted(map(loose, _ids(o)))]
        found = found or [o for o in options if _is_named(o, names)]
        if len(distinct := {tuple(sorted(_ids(option))) for option in found}) > 1:
            raise _several(", ".join(typed), sorted(distinct))
        if found:
            return found[0], used
    kind = Text(f"option of {choice}", f"{choice} の選択肢")
    known = (" + ".join(show(member).of("en") for member in _members(o)) for o in options)
    raise unknown_name("unknown-choice", kind, said[0], dict.fromkeys(known))


def _members(option: Value) -> tuple[Value, ...]:
    return option if type(option) is tuple and option else (option,)


def _ids(option: Value) -> list[str]:
    return [m.card.id if type(m) is Piece else str(m) for m in _members(option)]


def _is_named(option: Value, names: Sequence[str]) -> bool:
    """Return whether each name is the id or title of another of the option's members."""
    left = dict(enumerate(zip(_ids(option), map(show, _members(option)), strict=True)))
    if len(left) != len(names):
        return False
    ids = set(map(loose, _ids(option)))
    for name in sorted(names, key=lambda name: name not in ids):
        fitting = (n for n, (key, title) in left.items() if name in map(loose, (key, *title)))
        if left.pop(next(fitting, -1), None) is None:
            return False
    return True


def _several(typed: str, options: Sequence[tuple[str, ...]]) -> FormulaError:
    shown, listed = excerpt(typed), ", ".join(" + ".join(ids) for ids in options[:_MOST_LISTED])
    return FormulaError(
        Text(f"'{shown}' could be several options.", f"「{shown}」に当たる選択肢が複数あります。"),
        Text(f"Name the cards by id: {listed}.", f"カードの id で指定してください（{listed}）。"),
        code="unknown-choice",
    )
