"""`cancel` leaves cards out of the later steps: `{cancel: card.cancels}`.

A card's condition is asked of each card that it might cancel. The order says which cards have gone
by then. Those cancel nothing, and are missing from every list that the condition looks at.

together   None have gone: all act at once.
a column   Those cancelled by cards with a lower number. Cards with one number act at once.
chain      All that go in the end. So a card is judged after those that its fate depends on. Where
           cards depend on each other in a circle that never settles, they act at once.

`from` only chooses the cards that have a say.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from components.language import Text
from components.messages import COLON, join, tr
from components.numbers import Number
from rules.formulas.compiling.compiler import compile_formula
from rules.formulas.compiling.over_lists import as_list, as_test, filtered
from rules.formulas.expressions import IT, Expr
from rules.formulas.spelling import without_markup
from rules.formulas.values import CardCopy, Seat, items, number
from rules.formulas.wording import described, subset
from rules.model.blanks import Blank, Offer
from rules.model.fields import Formula
from rules.steps.cells import cell_formulas
from rules.steps.compiler import Compiler
from rules.steps.entry import ConditionalEntry, Of
from rules.steps.lines import Lines
from rules.steps.phrases import THIS_CARD, quoted
from rules.steps.step import OwnStep
from rules.steps.threats import Gone, Threats

_ORDERS = {"chain": tr("A cancelled card cancels nothing"), "together": tr("All act at once")}


class CancelEntry(ConditionalEntry):
    cancel: Annotated[Formula, Blank("card test", tr("Which cards are cancelled"))] = Field(
        description="Leaves out the cards for which this holds."
    )
    of: Of = None
    from_: Annotated[Formula | None, Blank("cards", tr("The cards that cancel"))] = Field(
        None, alias="from", description="The cards that cancel; `of` if left out."
    )
    order: Annotated[
        str,
        Blank(
            "choice",
            tr("They act"),
            {"chain": tr("only if they stay themselves"), "together": tr("all at once")},
            "chain",
        ),
    ] = Field("chain", description="chain, together, or a column whose lowest number acts first.")
    as_: Annotated[str | None, Blank("short", tr("Call the result"))] = Field(
        None, alias="as", description="Names the result; it replaces `of` if left out."
    )

    @property
    def new_name(self) -> str | None:
        return self.as_


class Cancel(OwnStep[CancelEntry]):
    key, Entry = "cancel", CancelEntry
    offers = (
        Offer(
            tr("Cards whose {cancel} are cancelled"), tr("Later rules don't see the burnt trees.")
        ),
    )
    must_be_used = True

    def compile(self, compiler: Compiler) -> None:
        entry = self.entry
        self.cards = cards = compiler.cards(entry.of)
        self.sources = compiler.formula("from", entry.from_) if entry.from_ else cards
        as_list(self.sources)
        outer = compiler.scope.looping(self.sources, ("card",), THIS_CARD, kind="card")
        inner = outer.looping(cards, ("it",), IT, kind="card")
        self.depth = outer.depth

        def passing(test: Expr) -> Expr:
            return filtered(cards, [as_test(test, inner)], inner)

        test = compile_formula(entry.cancel, inner, True)
        if test.op == "field" and test.args[0] is outer.item:  # a column of conditions
            self.targets = cell_formulas(test, inner, passing, (), compiler.problems)
        else:
            self.targets = passing(test)
        self.order_column = ""
        if entry.order not in _ORDERS:
            self.order_column = compiler.column("order", entry.order, self.sources).data
        like = replace(cards, kind="cards", origin=cards)
        self.result = compiler.in_place_of_cards(entry.as_, entry.of, like)

    def formulas(self) -> Iterable[Expr]:
        return self.targets, self.cards, self.sources

    def points(self, seat: Seat, lines: Lines | None) -> Number:
        cards = items(self.cards.run(seat))
        gone = self._cancelled(seat, cards)
        seat.values[self.slot] = tuple([card for card in cards if card.itself not in gone])
        if lines:
            for card in cards:
                if card.itself in gone:
                    self.add_line(lines, 0, _reason(card, gone[card.itself]))
        return 0

    def skip(self, seat: Seat) -> None:
        seat.values[self.slot] = items(self.cards.run(seat))

    def _cancelled(self, seat: Seat, cards: tuple[CardCopy, ...]) -> Gone:
        sources = items(self.sources.run(seat)) if self.entry.from_ else cards

        # A condition that doesn't mention `card` is one rule for the whole hand, and is asked once.
        if self.depth not in self.targets.loops:
            struck = self.targets.run(seat) if sources else ()
            cancellers = list(sources) if self.entry.from_ else []
            return {card.itself: cancellers for card in struck}

        threats = Threats(self.targets, self.depth, seat, cards, sources)
        if self.entry.order == "chain":
            return _in_a_chain(threats)
        if self.entry.order == "together":
            return threats.struck(threats.cards, gone=())
        return _by_number(threats, self.order_column)

    def wording(self) -> Text:
        if self.targets.op == "cell":
            by_number = tr("The lowest {column} acts first", column=self.entry.order)
            return tr(
                "the {cards} cancel others, as they say. {order}",
                cards=subset(self.sources),
                order=_ORDERS.get(self.entry.order, by_number),
            )
        targets = described(self.targets)
        if self.entry.from_:
            return tr("{cards} cancel {targets}", cards=described(self.sources), targets=targets)
        return tr("leave out {targets}", targets=targets)

    def default_label(self) -> Text:
        return tr("Cancelled")


def _by_number(threats: Threats, field: str) -> Gone:
    turns: dict[Number, set[CardCopy]] = {}
    for source in threats.sources:
        turns.setdefault(number(source.cells[field]), set()).add(source)
    gone: Gone = {}
    for turn in sorted(turns):
        left = [card for card in threats.cards if card not in gone]
        gone |= threats.struck(left, gone, by=turns[turn])
    return gone


def _in_a_chain(threats: Threats) -> Gone:
    gone: Gone = {}
    undecided = set(threats.cards)
    while undecided:
        doomed = threats.struck(undecided, gone, whatever_befalls=undecided)
        waits_for = {card: threats.depends_on(card, gone) & undecided for card in undecided}
        judged = {card for card in undecided if card in doomed or not waits_for[card]}
        if not judged:
            doomed, judged = _out_of_a_circle(threats, _first_circle(waits_for, threats), gone)
        gone |= doomed
        undecided -= judged
    return gone


def _first_circle(waits_for: Mapping[CardCopy, set[CardCopy]], threats: Threats) -> set[CardCopy]:
    """Return cards that wait for each other, and for no card outside their circle."""

    def reach(start: CardCopy) -> set[CardCopy]:
        found, queue = {start}, [start]
        for card in queue:
            threats.work.spend(len(waits_for[card]))
            queue += waits_for[card] - found
            found |= waits_for[card]
        return found

    # A card that waits for a circle without being in it reaches more cards than the circle has.
    return min(map(reach, waits_for), key=len)


def _out_of_a_circle(
    threats: Threats, circle: set[CardCopy], gone: Gone
) -> tuple[Gone, set[CardCopy]]:
    """Return the cards of a circle that go, and all those whose fate is now known."""
    at_once = guess = threats.struck(circle, gone)

    # A condition may look at cards that make no difference to it. Then the circle settles.
    for _ in circle:
        again = threats.struck(circle, {*gone, *guess})
        if again.keys() == guess.keys():
            return again, circle
        guess = again

    # Such cards may also have drawn others into a circle that they only wait for.
    waits_for = {card: threats.surely_depends_on(card, gone, circle) for card in circle}
    if (inner := _first_circle(waits_for, threats)) != circle:
        return _out_of_a_circle(threats, inner, gone)
    return at_once, set(at_once)


def _reason(card: CardCopy, cancellers: Collection[CardCopy]) -> Text:
    if not cancellers:
        return card.name
    itself = tr("itself")
    names = join(itself if other.itself is card.itself else other.name for other in cancellers)
    words = tr("{card}, by {others}", card=card.name, others=names)
    printed = without_markup(next(iter(cancellers)).card.text("text"))
    is_the_only_cause = len(cancellers) == 1 and any(printed)
    return join((words, quoted(printed)), COLON) if is_the_only_cause else words
