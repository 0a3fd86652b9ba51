"""The names that a scoring has given so far, each with the slot that keeps its value."""

from components.language import Text
from rules.declared.compiled import Box
from rules.formulas.columns import name_key
from rules.formulas.expressions import OWN, Expr, Scope
from rules.formulas.values import Seat, Value


class Names:
    def __init__(self, box: Box) -> None:
        self._box = box
        self.known: dict[str, Expr] = {}
        self.broken: set[str] = set()
        """The names whose own entries are wrong. A use of one is not reported again."""

    def add(
        self, typed: str, label: Text, like: Expr, own: bool = True, is_hold: bool = False
    ) -> int:
        """Give a name a new slot, and return that. An earlier use of the name keeps the old one.

        `like` is an expression of the same kind. A name that is not `own` is the same for everybody.
        """
        slot = self._box.slots
        self._box.slots += 1

        def run(seat: Seat) -> Value:
            return seat.values[slot]

        self.known[name_key(typed)] = Expr(
            "name",
            run,
            like.kind,
            data=label,
            reads=frozenset([slot, OWN] if own else [slot]),
            decks=like.decks,
            words=like.words,
            origin=like.origin,
            held_in=like.held_in,
            is_hold=is_hold,
        )
        return slot

    def scope(self, first_step: int | None = None) -> Scope:
        """Return the scope of the next step.

        `first_step` is the first of its round. Without it, there are no points yet.
        """
        step = len(self._box.steps)
        earlier = None if first_step is None else range(first_step, step)
        return Scope(self._box.columns, dict(self.known), earlier=earlier, step=step)
