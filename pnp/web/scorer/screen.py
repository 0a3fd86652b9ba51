"""Compute what one screen of the scorer shows for an entered game. The checker does the scoring."""

from collections import Counter
from functools import cached_property
from typing import Any

from flask import abort, request, url_for

from checker.check import check
from checker.report import PlayerScore, Report
from checker.settle import settle_year
from checker.year_end import YearReport
from components.files.yaml_reader import Document
from components.messages import tr
from components.numbers import parse_number, written
from playtest.scorer.disagreements import disagreements
from playtest.scorer.entered_games import EnteredGame
from playtest.scorer.entries import TABLE
from playtest.scorer.rounds import round_count
from playtest.scorer.tap_form import Stage
from playtest.scorer.taps import ADJUSTMENTS, LAST_ROUND, NOTE, PHOTO, RULING, corrected, note_of
from pnp.web.scorer.games import CachedGame
from pnp.web.site import language, t
from rules.holds import Hold


class Screen:
    def __init__(self, cached: CachedGame, entered: EnteredGame, stage: int, seat: int) -> None:
        self.game = cached.game
        self.tap_form = cached.tap_form
        self.entered = entered
        self.edition = cached.edition
        self.stage = stage
        self.seat = seat
        self.taps = entered.standing()
        self.setup = corrected(entered.setup, self.taps)
        self.names = [name for name, _ in self.setup.players]
        self.stages = self.tap_form.stages(entered.setup, self.taps)
        self.entry = self.stages[stage].entry
        self.zones = self.zones_of(stage)
        self.rounds = round_count(self.stages[0].zones.values())
        self.disagreements = disagreements(self.stages)

    @cached_property
    def report(self) -> Report | YearReport:
        document = Document("", self.stages[self.stage].tableau)
        return settle_year(document, self.game) if self.stage else check(document, self.game)

    def zones_of(self, stage: int, typed: bool = False) -> list[Hold]:
        return [zone for zone in self.stages[stage].zones.values() if zone.is_typed == typed]

    def held(self, zone: Hold) -> list[str]:
        return self.entry.of(TABLE if zone.shared else self.seat, zone.key)

    def picture(self, card: str) -> str:
        """Return the address of a card's picture. It names the edition, so a phone may keep it."""
        return url_for(
            "scorer.picture", key=self.entered.id, card=card, lang=language(), edition=self.edition
        )

    def photographs(self) -> list[dict[str, object]]:
        """Return the taps that entered photographs, in the form that the page sent them."""
        return [
            {
                "op": tap.op,
                "stage": tap.stage,
                "seat": tap.seat,
                "zone": tap.zone,
                "value": tap.value,
            }
            for tap in self.taps
            if tap.action.startswith(PHOTO)
        ]

    def views(self) -> dict[int, list[dict[str, object]]]:
        """Return what every player has at every stage, so that the page needs no connection."""
        views = {}
        for number, stage in self.stages.items():
            views[number] = [self._view(stage, seat) for seat in range(len(self.names))]
        return views

    def _view(self, stage: Stage, seat: int) -> dict[str, object]:
        return {
            "cards": stage.entry.cards(seat, stage.zones) | stage.entry.cards(TABLE, stage.zones),
            "values": self.values(stage.number, seat),
            "base": stage.base(seat) if self.tap_form.years else None,
        }

    def values(self, stage: int, seat: int) -> dict[str, object]:
        """Return the value of each field that is typed or picked."""
        typed = self.stages[stage].entry.typed
        name, role = self.setup.players[seat]
        found = {
            z.key: typed.get((TABLE if z.shared else seat, z.key))
            for z in self.zones_of(stage, typed=True)
        }
        found |= {
            "name": name,
            "role": role,
            "claimed": _in_decimals(typed.get((seat, "claimed"))),
            LAST_ROUND: typed.get((0, LAST_ROUND)),
            NOTE: note_of(self.taps),
        }
        found |= {
            RULING + key: reading
            for key, reading in {**self.game.rulings, **self.setup.rulings}.items()
        }
        return {key: "" if value is None else value for key, value in found.items()}

    @property
    def adjustments(self) -> list[dict[str, Any]]:
        return self.entry.of(self.seat, ADJUSTMENTS)

    def tiles(self) -> dict[str, tuple[int, str, bool]]:
        """Return each tile's count for this player, "N left" label, and whether the box is out."""
        pools = {zone.key: zone.pool or zone.key for zone in self.zones}
        used: Counter[tuple[str, str]] = Counter()
        for (_, zone_key), keys in self.entry.held.items():
            if zone_key in pools:
                used.update((pools[zone_key], key) for key in keys)

        tiles = {}
        for zone in self.zones:
            own = Counter(self.held(zone))
            for item in zone.items:
                label = ""
                is_out = False
                if item.supply is not None:
                    left = item.supply - used[pools[zone.key], item.key]
                    label = _left(left)
                    is_out = left <= 0
                tiles[f"{zone.key} {item.key}"] = (own[item.key], label, is_out)
        return tiles

    def badges(self) -> list[str]:
        """Return the text beside each name: the score, or at a year end how many cards to turn."""
        report = self.report
        blank = ["–"] * len(self.names)
        if isinstance(report, Report):
            return [written(p.score) + _mark(report, p) for p in report.players] or blank
        if not report.settled:
            return blank
        badges = []
        for seat in range(len(report.settled.players)):
            count = sum(suit.verdicts[seat].may_score for suit in report.settled.suits)
            badges.append(t(tr("turn {count}", count=count)))
        return badges


def _mark(report: Report, player: PlayerScore) -> str:
    if player.claimed is None or report.standing == "unverified" or not report.result.complete:
        return ""
    return " ✓" if player.claimed == player.score else " ✗"


def screen_for(entered: EnteredGame, cached: CachedGame) -> Screen:
    """Return the screen of the stage and the seat that the request names."""
    stage = request.args.get("stage", _latest_stage(entered, cached), int)
    seat = request.args.get("seat", 0, int)
    if not (0 <= stage <= cached.tap_form.years and 0 <= seat < len(entered.setup.players)):
        abort(404)
    return Screen(cached, entered, stage, seat)


def _latest_stage(entered: EnteredGame, cached: CachedGame) -> int:
    """Return the stage in which cards were last tapped, or else the one to begin with."""
    stages: list[int] = [tap.stage for tap in entered.standing() if tap.op != "set"]
    if stages:
        return stages[-1]
    return 1 if cached.tap_form.years and entered.setup.by_year else 0


def _in_decimals(claim: object) -> object:
    """Turn a claim such as `3 1/3` into decimals, which a number field can show."""
    is_fraction = isinstance(claim, str) and "/" in claim
    return round(float(parse_number(str(claim)) or 0), 3) if is_fraction else claim


def _left(count: int) -> str:
    if count < 0:
        return t(tr("{count} over", count=-count))
    return t(tr("{count} left", count=count))
