"""A year end's advice for the scorer: which cards to turn, keep and discard, and why."""

from collections.abc import Collection
from typing import NamedTuple

from checker.year_end import Verdict, YearReport
from components.language import Text
from components.messages import tr
from pnp.web.scorer.screen import Screen


class Order(NamedTuple):
    kind: str
    label: Text
    cards: list[str]


class AdviceRow(NamedTuple):
    seat: int
    verdict: Verdict
    orders: list[Order]
    working: tuple[Text, ...]


class Advice:
    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.settled = screen.report.settled if isinstance(screen.report, YearReport) else None

    def own(self) -> list[Order]:
        """Return what the screen's player must do, in all colours."""
        if not self.settled:
            return []
        return _orders(self.settled.verdicts_of(self.screen.seat).values())

    def awaited(self) -> list[str]:
        """Return the other players who have entered nothing this year, and may yet take a merit."""
        screen = self.screen
        said = {screen.seat, *screen.stages[screen.stage].bases}
        return [name for seat, name in enumerate(screen.names) if seat not in said]

    def colors(self) -> list[tuple[Text, list[AdviceRow], Text]]:
        """Return each colour that is in play, with its players' rows and who has its merit."""
        if not self.settled:
            return []
        found = []
        for suit in self.settled.suits:
            rows = [
                AdviceRow(seat, verdict, _orders([verdict]), verdict.working)
                for seat, verdict in enumerate(suit.verdicts)
                if verdict.has_cards_to_settle
            ]
            if rows:
                found.append((suit.name, rows, suit.merit_reason))
        return found


def _orders(verdicts: Collection[Verdict]) -> list[Order]:
    turn = Order("turn", tr("Turn sideways"), [])
    keep = Order("keep", tr("Keep"), [])
    discard = Order("discard", tr("Discard"), [])
    for verdict in verdicts:
        turn.cards.extend(card.key for card in verdict.turn)
        keep.cards.extend(card.key for card in verdict.keep)
        discard.cards.extend(card.key for card in verdict.discard)
    return [order for order in (turn, keep, discard) if order.cards]
