"""A compiled step, and the two ways in which one is worked out: for each player, or among all."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence, Set
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from components.language import Text
from components.messages import COLON, join, tr
from components.numbers import Number
from rules.formulas.expressions import OTHERS, Expr
from rules.formulas.sides import Team
from rules.formulas.values import FormulaError, Seat, show, truth
from rules.formulas.wording import described, stated
from rules.model.blanks import Offer
from rules.steps.compiler import Amount, Compiler, Grouping, Result
from rules.steps.entry import StepEntry
from rules.steps.failure import failure
from rules.steps.lines import Lines, Sheets
from rules.steps.phrases import capital, round_name, short_name, tidied

EntryT = TypeVar("EntryT", bound=StepEntry)

OVERHEAD = 20
"""The work of running a rule, beside that of its formulas."""


class Step(ABC, Generic[EntryT]):
    key: ClassVar[str]
    """The key that names the rule in a manifest."""
    Entry: ClassVar[type[StepEntry]]
    """The model of the rule's keys."""
    offers: ClassVar[tuple[Offer, ...]] = ()
    """Its sentences in the editor's menu. Without any, the editor lists its keys."""
    must_be_used: ClassVar[bool] = False
    """Whether it is a mistake if no later step uses what this one names."""

    def __init__(self, entry: EntryT, compiler: Compiler) -> None:
        """Compile the entry. Raise `Failed` once a problem has been noted."""
        self.entry, self.place = entry, compiler.locate(())
        self.index, self.round, self.sign = compiler.scope.step, compiler.round, compiler.sign
        self.result: Result | None = None
        """What it gives to later steps. A step with a result gives no points."""
        self.slot = -1
        """Where each player's result is kept."""
        self.loops: Mapping[int, Expr] = {}
        """The list that it goes through at each depth, where every item reaches its amounts."""
        self.earlier: Expr | None = None
        """What its result's name stood for until now."""
        self.team_slot: int | None = None
        """Where each player's team is kept, if the step is worked out once for each team."""
        self._out_slot: int | None = None

        self.grouping = self.group(compiler)
        self.only_if = compiler.condition(entry.condition)
        self._is_for_all = self.only_if is None
        with compiler.at(self.key):
            self.compile(compiler)
        compiler.refuse_formulas_in_label(entry.label)
        if self.grouping:
            with compiler.at(self.key):
                self.grouping.refuse_if_unused(self.formulas_of_a_group())
        self.says = compiler.sentence("says", entry.says, compiler.scope) if entry.says else None

        shared = (self.only_if, self.grouping.cards if self.grouping else None)
        self.every_formula = [expr for expr in (*self.formulas(), *shared) if expr]
        self.amounts = [amount.expr for amount in compiler.amounts]
        self.reads = frozenset[int | str]().union(*(expr.reads for expr in self.every_formula))
        self.size = sum(expr.size for expr in self.every_formula)
        self.label = entry.label or self.default_label()

    # What each rule provides.

    @abstractmethod
    def compile(self, compiler: Compiler) -> None:
        """Compile the rule's own keys. Raise `FormulaError` if one is wrong."""

    @abstractmethod
    def formulas(self) -> Iterable[Expr | None]:
        """Return all that it works out, the main one first. From these pnp knows what it reads."""

    @abstractmethod
    def run(self, seats: Sequence[Seat], sheets: Sheets = None) -> None:
        """Set each player's points or result. Raise `InputError` if they can't be worked out."""

    @abstractmethod
    def wording(self) -> Text:
        """Word the rule for the score pad and the rulebook, with no capital and no full stop."""

    # What a rule may change.

    def group(self, compiler: Compiler) -> Grouping | None:
        """Compile `by`, for a rule that has that key."""
        return None

    def formulas_of_a_group(self) -> Iterable[Expr | None]:
        """Return the formulas of which one must differ between the groups of `by`."""
        return *self.formulas(), self.only_if

    def default_label(self) -> Text:
        return self.topic() or tr("Bonus")

    @property
    def is_listed(self) -> bool:
        """Whether the score pad and the rulebook mention it."""
        return True

    @property
    def is_card_by_card(self) -> bool:
        """Whether a card is sure to get the same points, whatever lies beside it."""
        return False

    def passes_on(self, slots: Set[int]) -> bool:
        """Return whether its result has every card of these slots, just as it is."""
        return False

    # What all rules share.

    def limit_to(self, team_slot: int | None, out_slot: int | None) -> None:
        """Work it out only for each team's first player, and only for those who are not out."""
        self.team_slot, self._out_slot = team_slot, out_slot
        if slots := {team_slot, out_slot} - {None}:
            self._is_for_all = False
            self.reads |= {slot for slot in slots if slot is not None}
        if team_slot is not None:
            self.reads |= {OTHERS}

    def applies(self, seat: Seat) -> bool:
        if self._is_for_all:
            return True
        return self.is_for(seat) and (self.only_if is None or truth(self.only_if.run(seat)))

    def is_for(self, seat: Seat) -> bool:
        """Return whether a player takes part, for themselves or for their team."""
        side = (seat,) if self.team_slot is None else seat.values[self.team_slot].members
        out = self._out_slot
        return side[0] is seat and (out is None or not all(one.values[out] for one in side))

    def add_line(
        self, lines: Lines, points: Number, reason: Text, label: Text | None = None
    ) -> None:
        """Add a line to a player's score. The step's own `says` replaces the reason."""
        parts = [round_name(self.round)] if self.round else []
        parts.append(label or self.label)
        if self.grouping:
            parts.append(show(self.grouping.value(lines.seat)))
        if self.says:
            reason = self.says.filled(lambda expr: show(expr.run(lines.seat)))
        lines.add(join(parts, COLON), points, reason)

    def topic(self) -> Text | None:
        """Return the one name that the step is about, if it is as simple as that."""
        main = next(iter(self.formulas()))
        for expr in (main, self.only_if):
            if expr and (name := short_name(expr)):
                return name
        return tidied(self.grouping.typed) if self.grouping else None

    def sentence(self) -> Text:
        says = self.entry.says
        if says and not any("{" in side for side in says):
            return says
        rule = self.wording()
        if self.only_if:
            condition = stated(self.only_if)
            rule = tr("if {condition}: {rule}", condition=condition, rule=rule)
        if self.grouping:
            rule = _for_each_group(self.grouping, rule)
        return tr("{sentence}.", sentence=capital(rule))


AnyStep = Step[Any]


def _for_each_group(grouping: Grouping, rule: Text) -> Text:
    column, cards = grouping.column, described(grouping.cards)
    if grouping.every:
        return tr("for each {column} of {cards}: {rule}", column=column, cards=cards, rule=rule)
    return tr(
        "for each {column} that you have in {cards}: {rule}", column=column, cards=cards, rule=rule
    )


class OwnStep(Step[EntryT]):
    """A step that is worked out for one player at a time."""

    card_depth: int | None = None
    """The depth of its loop over the cards that score, so that an error can name the card."""

    @abstractmethod
    def points(self, seat: Seat, lines: Lines | None) -> Number:
        """Return one player's points. With `lines`, also say why."""

    def skip(self, seat: Seat) -> None:
        """Deal with a player to whom the step doesn't apply."""

    def run(self, seats: Sequence[Seat], sheets: Sheets = None) -> None:
        depth = self.card_depth
        for seat in seats:
            lines = sheets[seat.index] if sheets else None
            if depth is not None:
                seat.bound[depth] = None
            try:
                seat.work.spend(self.size + OVERHEAD)
                seat.points[self.index] = self._all_points(seat, lines)
            except FormulaError as error:
                card = None if depth is None else seat.bound[depth]
                raise failure(error, self.place, seat, card) from None

    def _all_points(self, seat: Seat, lines: Lines | None) -> Number:
        grouping = self.grouping
        if grouping is None:
            if self._is_for_all or self.applies(seat):
                return self.points(seat, lines)
            self.skip(seat)
            return 0

        groups = grouping.groups(seat)
        total: Number = 0
        for value in dict.fromkeys((*grouping.values(seat), *groups)):
            if value in groups or grouping.every:
                grouping.enter(seat, value, groups)
                seat.work.spend(self.size + OVERHEAD)
                if self.applies(seat):
                    total += self.points(seat, lines)
        return total


class Entrant(NamedTuple):
    """What a player brings to a contest."""

    seat: Seat
    measure: Number
    tie_breaks: tuple[Number, ...] = ()


class Contest(Step[EntryT]):
    """A step that compares the players, so that it needs all of them at once."""

    measure: Amount

    @abstractmethod
    def points(self, own: Entrant, entrants: Sequence[Entrant], lines: Lines | None) -> Number:
        """Return one player's points. With `lines`, also say why."""

    def entrant(self, seat: Seat) -> Entrant:
        return Entrant(seat, self.measure.of(seat))

    def formulas_of_a_group(self) -> Iterable[Expr]:
        return (self.measure.expr,)

    def run(self, seats: Sequence[Seat], sheets: Sheets = None) -> None:
        if not seats:
            return
        grouping, groups, seat = self.grouping, {}, seats[0]
        try:
            for seat in seats:
                seat.points[self.index] = 0
                groups[seat] = grouping.groups(seat) if grouping else {}

            # With `by`, there is a contest for each value of the column.
            for value in grouping.values(seat) if grouping else [None]:
                entrants = []
                for seat in seats:
                    seat.work.spend(self.size + len(seats) + 3 * OVERHEAD)
                    if grouping:
                        grouping.enter(seat, value, groups[seat])
                    if self.applies(seat):
                        entrants.append(self.entrant(self._side(seat)))
                for own in entrants:
                    seat = own.seat
                    lines = sheets[seat.index] if sheets else None
                    seat.points[self.index] += self.points(own, entrants, lines)
        except FormulaError as error:
            raise failure(error, self.place, seat) from None

    def _side(self, seat: Seat) -> Seat:
        side: Seat = seat if self.team_slot is None else seat.values[self.team_slot]
        return side

    def neighbours(self, side: Seat) -> tuple[int, int]:
        """Return the seats of the player, or of the team, on the left and on the right."""
        everybody = side.teams if isinstance(side, Team) else side.table
        ring = [one for one in everybody if self.is_for(side.table[one.index])]
        at = ring.index(side)
        return ring[(at + 1) % len(ring)].index, ring[at - 1].index
