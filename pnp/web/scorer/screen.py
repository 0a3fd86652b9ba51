"""Compute what one screen of the scorer shows for an entered game. The checker does the scoring."""

from collections import Counter
from dataclasses import replace
from functools import cached_property
from typing import Any

from checker.check import check
from checker.games.sotsugyo.settlement_explanation import describe_alternative, numbers, working
from checker.games.sotsugyo.settlement_report import YearReport, settle_year
from checker.report import Report
from components.files.yaml_reader import Document
from components.language import Text, join, same
from components.numbers import written
from components.problems import Problem
from components.rulesets import holds_of
from components.rulesets.holds import GAP, Hold, Item
from playtest.scorer.entered_games import EnteredGame
from playtest.scorer.tap_form import ADJUSTMENTS, TABLE, is_typed, renamed
from pnp.web.scorer.games import CachedGame
from pnp.web.site import language, t

_MISSING = Text("is still to be entered.", "がまだ入力されていません。")


class Screen:
    def __init__(self, cached: CachedGame, entered: EnteredGame, stage: int, seat: int) -> None:
        self.game, self.tap_form, self.entered = cached.game, cached.tap_form, entered
        self.stage, self.seat = stage, seat
        self.taps = entered.standing()
        self.setup = renamed(entered.setup, self.taps)
        zones = self.tap_form.zones(stage, len(self.setup.players))
        self.zones = [zone for zone in zones if not is_typed(zone)]
        self.fields = [zone for zone in zones if is_typed(zone)]
        self.layout, self._data = self.tap_form.entered(self.setup, self.taps, stage)

    @cached_property
    def report(self) -> Report | YearReport:
        document = Document("", self._data)
        return settle_year(document, self.game) if self.stage else check(document, self.game)

    def held(self, zone: Hold) -> list[tuple[str, Item | None]]:
        """Return the keys and items held in a zone, in the palette's order unless they have places.

        An item is None for a gap, or if an edit of the game has since removed it.
        """
        keys = self.layout.of(self._seat_of(zone), zone.key)
        if zone.shape == "grid":
            keys = keys + [GAP] * (zone.columns * zone.rows - len(keys))
        elif not zone.ordered:
            order = {key: index for index, key in enumerate(zone.by_key)}
            keys = sorted(keys, key=lambda key: order.get(key, -1))
        return [(key, zone.by_key.get(key)) for key in keys]

    def _seat_of(self, zone: Hold) -> int:
        return TABLE if zone.shared else self.seat

    def values(self) -> dict[str, object]:
        """Return the value of each field that is typed or picked."""
        name, role = self.setup.players[self.seat]
        typed = {z.key: self.layout.typed.get((self._seat_of(z), z.key)) for z in self.fields}
        claimed = self.layout.typed.get((self.seat, "claimed"))
        found = typed | {"name": name, "role": role, "claimed": claimed}
        return {key: "" if value is None else value for key, value in found.items()}

    @property
    def adjustments(self) -> list[dict[str, Any]]:
        return self.layout.of(self.seat, ADJUSTMENTS)

    def tiles(self) -> dict[str, tuple[int, str, bool]]:
        """Return each tile's count for this player, "N left" label, and whether the box is out."""
        pools = {zone.key: zone.pool or zone.key for zone in self.zones}
        used = Counter(
            (pools[zone], key)
            for (_, zone), keys in self.layout.held.items()
            if zone in pools
            for key in keys
        )
        tiles = {}
        for zone in self.zones:
            own = Counter(key for key, _ in self.held(zone))
            for item in zone.items:
                left = (
                    None if item.supply is None else item.supply - used[pools[zone.key], item.key]
                )
                words = (
                    ""
                    if left is None
                    else t(f"{left} left", f"残り{left}")
                    if left >= 0
                    else t(f"{-left} over", f"{-left}枚超過")
                )
                tiles[f"{zone.key} {item.key}"] = (
                    own[item.key],
                    words,
                    left is not None and left <= 0,
                )
        return tiles

    def badges(self) -> list[str]:
        """Return the text beside each name: the score, or at a year end how many cards to turn."""
        report, blank = self.report, ["–"] * len(self.setup.players)
        if isinstance(report, Report):
            marks = ({None: "", p.score: " ✓"}.get(p.claimed, " ✗") for p in report.players)
            return [
                f"{written(p.score)}{mark}" for p, mark in zip(report.players, marks, strict=True)
            ] or blank
        if not report.settled:
            return blank
        seats = zip(
            *(color_settlement.verdicts for color_settlement in report.settled.settlement.values()),
            strict=True,
        )
        return [
            t(f"turn {n}", f"得点化 {n}")
            for n in (sum(v.may_score for v in seat) for seat in seats)
        ]

    def instructions(self) -> list[dict[str, Any]]:
        """Return, for each colour at a year end, what each player who has cards in it must do."""
        settled = self.report.settled if isinstance(self.report, YearReport) else None
        if not settled:
            return []
        return [
            {
                "color": settled.box.names.name("color", color),
                "merit": settled.merit(color),
                "rows": [
                    {
                        "seat": seat,
                        "figures": verdict.figures,
                        "cards": [
                            numbers(cards)
                            for cards in (verdict.turn, verdict.keep, verdict.discard)
                        ],
                        "working": list(working(settled.box, verdict)),
                    }
                    for seat, verdict in enumerate(color_settlement.verdicts)
                    if verdict.figures.upright
                ],
            }
            for color, color_settlement in settled.settlement.items()
            if any(verdict.figures.upright for verdict in color_settlement.verdicts)
        ]

    def doubts(self) -> list[Text]:
        """Return notes on where another reading of a ruling changes the winner or settlement."""
        report = self.report
        if isinstance(report, Report):
            return [other.said for other in report.sensitive]
        if not (settled := report.settled):
            return []
        return [
            *(describe_alternative(settled.box, settled.tableau, o) for o in settled.alternatives),
            *settled.notes(),
        ]

    def problems(self) -> list[tuple[str, str]]:
        """Return each problem's severity and text.

        Only the player and the year are named, because a place in a file means nothing here.
        """
        return [(problem.severity, self._worded(problem)) for problem in self.report.problems]

    def _worded(self, problem: Problem) -> str:
        where = [problem.place.player, problem.place.card]
        if problem.place.key.startswith("years["):
            year = self._data["years"][int(problem.place.key[6:].partition("]")[0]) - 1]["year"]
            where.insert(0, t(f"Year {year}", f"{year}年目"))
        start = ", ".join(filter(None, where))
        zone = {hold.key: hold for hold in holds_of(self.game).every}.get(problem.value)
        if problem.code == "missing-key" and zone:
            problem = replace(problem, message=join((zone.label, _MISSING), " ", ""), fix=same(""))
        return f"{start + ': ' if start else ''}{problem.message.of(language())} {problem.fix.of(language())}"
