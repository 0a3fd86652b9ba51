"""A year end's advice for the scorer: which cards to turn, keep and discard, and why."""

from collections.abc import Collection

from checker.year_end import Suit, Verdict, YearReport
from pnp.scorer.context import Answer
from pnp.scorer.screen import Screen


def settlement(screen: Screen) -> Answer | None:
    settled = screen.report.settled if isinstance(screen.report, YearReport) else None
    if not settled:
        return None
    begun = screen.stages[screen.stage].bases
    orders = {
        seat: _orders(settled.verdicts_of(place).values())
        for place, seat in enumerate(screen.order)
    }
    suits = [_suit(screen, suit) for suit in settled.suits]
    return {
        "orders": orders,
        # Those who have entered nothing this year may yet take a merit.
        "awaited": [seat for place, seat in enumerate(screen.order) if place not in begun],
        "suits": [suit for suit in suits if suit["rows"]],
    }


def _suit(screen: Screen, suit: Suit) -> Answer:
    rows = [
        {"seat": seat, "total": verdict.total, "cutoff": verdict.cutoff, "working": verdict.working}
        for seat, verdict in zip(screen.order, suit.verdicts, strict=True)
        if verdict.has_cards_to_settle
    ]
    return {"name": suit.name, "rows": rows, "merit": suit.merit_reason}


def _orders(verdicts: Collection[Verdict]) -> dict[str, list[str]]:
    orders: dict[str, list[str]] = {"turn": [], "keep": [], "discard": []}
    for verdict in verdicts:
        orders["turn"] += (card.key for card in verdict.turn)
        orders["keep"] += (card.key for card in verdict.keep)
        orders["discard"] += (card.key for card in verdict.discard)
    return orders
