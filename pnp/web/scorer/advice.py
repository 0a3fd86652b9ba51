"""A year end's advice for the scorer: which cards to turn, keep and discard, and why."""

from typing import NamedTuple

from checker.games.sotsugyo.settlement import Verdict
from checker.games.sotsugyo.settlement_explanation import working
from checker.games.sotsugyo.settlement_report import YearReport
from components.language import Text
from components.messages import tr
from pnp.web.scorer.screen import Screen

_ORDERS = {
    "turn": tr("Turn sideways", ja="横に倒す"),
    "keep": tr("Keep", ja="残す"),
    "discard": tr("Discard", ja="捨てる"),
}


class Order(NamedTuple):
    kind: str
    label: Text
    cards: list[str]


class AdviceRow(NamedTuple):
    seat: int
    verdict: Verdict
    orders: list[Order]
    working: list[Text]


class Advice:
    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.settled = screen.report.settled if isinstance(screen.report, YearReport) else None

    def own(self) -> list[Order]:
        """Return what the screen's player must do, in all colours."""
        colors = self.settled.settlement if self.settled else {}
        return _orders({color: found.verdicts[self.screen.seat] for color, found in colors.items()})

    def awaited(self) -> list[str]:
        """Return the other players who have entered nothing this year, and may yet take a merit."""
        screen = self.screen
        said = {screen.seat, *screen.stages[screen.stage].bases}
        return [name for seat, name in enumerate(screen.names) if seat not in said]

    def colors(self) -> list[tuple[Text, list[AdviceRow], Text]]:
        """Return each colour that is in play, with its players' rows and who has its merit."""
        if not (settled := self.settled):
            return []
        found = []
        for color, each in settled.settlement.items():
            rows = [
                AdviceRow(
                    seat, verdict, _orders({color: verdict}), list(working(settled.box, verdict))
                )
                for seat, verdict in enumerate(each.verdicts)
                if verdict.figures.upright
            ]
            if rows:
                found.append((settled.box.names.name("color", color), rows, settled.merit(color)))
        return found


def _orders(verdicts: dict[str, Verdict]) -> list[Order]:
    orders = (
        Order(
            kind, label, [f"{color}-{n}" for color, v in verdicts.items() for n in getattr(v, kind)]
        )
        for kind, label in _ORDERS.items()
    )
    return [order for order in orders if order.cards]
