"""Word a screen's problems and doubts for players, and link each to the place that mends it."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from checker.legality import FREE_TEXT
from checker.report import MISSING_NUMBER, OPEN_CHOICE_CODES, Report
from checker.totals import NOTHING_ENTERED
from components.language import Text, same
from components.messages import COLON, SPACE, join, tr
from components.problems import Problem
from playtest.scorer.disagreements import Disagreement, changed_behind
from playtest.scorer.tap_wording import described, stage_name
from playtest.scorer.taps import ADJUSTMENTS, CHOICES, ORDER, RULING
from pnp.scorer.screen import Screen
from rules.rulings import Ruling

_FIXES = {
    FREE_TEXT: tr("Add a manual adjustment for what it does; 0 if it does nothing."),
    MISSING_NUMBER: tr("Enter it, even if it is 0."),
    NOTHING_ENTERED: tr(
        "Enter their cards, or clear the tally if they have none. To save totals alone, give every player a tally and no cards."
    ),
    "unknown-choice": tr("The cards have changed since. Tap 'Choose again'."),
    **dict.fromkeys(OPEN_CHOICE_CODES, tr("Tap the answer, with the result.")),
}
"""What to do on a phone, where the checker's own fix speaks of a file."""
_OF_THE_PLAYERS = ("duplicate-name", "player-count", "start-player")


class Notice(NamedTuple):
    severity: str
    words: Text
    stage: int = 0
    seat: int | None = None
    """A place in the turn order, or None if it is about nobody."""
    anchor: str = ""
    """The key of the hold, or of another part of the page, where it can be mended."""


def for_page(screen: Screen, notices: Iterable[Notice]) -> list[Notice]:
    """A page knows each player by their seat, which stays when the order changes."""
    seats: dict[int | None, int] = dict(enumerate(screen.order))
    return [notice._replace(seat=seats.get(notice.seat)) for notice in notices]


class Reading(NamedTuple):
    """What other readings would change, and the taps that switch to them."""

    words: Text
    taps: list[dict[str, str]]


def _switch_to(*readings: tuple[Ruling, str]) -> list[dict[str, str]]:
    return [{"op": "set", "zone": RULING + point.id, "value": key} for point, key in readings]


class Notices:
    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.problems = [self._disagreement(found) for found in screen.disagreements]
        self._checked: list[tuple[Problem, Notice]] = []
        asked = {(found.stage, screen.names[found.seat]) for found in screen.disagreements}
        for problem in screen.report.problems:
            if problem.code == "unchecked-claim":  # that is said beside the tally's field
                continue
            notice = self._worded(problem)
            # While it is open which cards a player has, their other problems would only confuse.
            if (notice.stage, problem.place.player) not in asked:
                self._checked.append((problem, notice))
                self.problems.append(notice)

    def obstacles(self) -> list[Notice]:
        """Return the problems that may keep the game from being saved. A false claim doesn't."""
        claims = [notice for problem, notice in self._checked if problem.code == "false-claim"]
        return [notice for notice in self.problems if notice not in claims]

    def _disagreement(self, found: Disagreement) -> Notice:
        name = self.screen.names[found.seat]
        stage = stage_name(found.stage)
        words = tr(
            "{stage}, {name}: an earlier year was changed after these cards were entered. Choose which is right.",
            stage=stage,
            name=name,
        )
        return Notice("error", words, found.stage, found.seat, "disagreement")

    def _worded(self, problem: Problem) -> Notice:
        """Name only the player and the year, because a place in a file means nothing here."""
        screen = self.screen
        stage = screen.stage
        where = [same(problem.place.player)] if problem.place.player else []
        if earlier := re.match(r"years\[(\d+)\]", problem.place.key):
            stage = screen.stages[stage].tableau["years"][int(earlier[1]) - 1]["year"]
            where.insert(0, stage_name(stage))

        message, fix = self._for_a_phone(problem, stage)
        words = join((message, fix), SPACE) if any(fix) else message
        if where:
            words = join((join(where), words), COLON)
        seat = self._seat_of(problem)
        return Notice(problem.severity, words, stage, seat, self._anchor(problem, stage))

    def _for_a_phone(self, problem: Problem, stage: int) -> tuple[Text, Text]:
        """Return the message and the fix, in other words where the checker's speak of a file."""
        if problem.code == "missing-key":
            hold = self.screen.tap_form.role
            if not hold or hold.key != problem.value:
                hold = self.screen.stages[stage].zones.get(problem.value)
            if hold:
                return tr("{hold} is still to be entered.", hold=hold.label), same("")
        return problem.message, _FIXES.get(problem.code, problem.fix)

    def _seat_of(self, problem: Problem) -> int | None:
        for name in (problem.place.player, *problem.players):
            if name in self.screen.names:
                return self.screen.names.index(name)
        return None

    def _anchor(self, problem: Problem, stage: int) -> str:
        """Return the part of the page where the problem can be mended."""
        if problem.code == FREE_TEXT:
            return ADJUSTMENTS
        if problem.code in (*OPEN_CHOICE_CODES, "unknown-choice"):
            return CHOICES
        keys = (*re.split(r"[.\[\]]", problem.place.key), problem.value)
        role = self.screen.tap_form.role
        if problem.code in _OF_THE_PLAYERS or (role and role.key in keys):
            return ORDER
        for key in keys:
            if key == "claimed" or key in self.screen.stages[stage].zones:
                return key
        return ""

    def readings(self) -> list[Reading]:
        """Return the other readings that change the winner or the settlement."""
        report = self.screen.report
        if isinstance(report, Report):
            return [
                Reading(other.plainly, _switch_to(*other.readings)) for other in report.sensitive
            ]
        if not report.settled:
            return []
        return [
            Reading(other.plainly, _switch_to((other.ruling, other.reading)))
            for other in report.settled.sensitive
        ]

    def about(self, tapped: str) -> Text | None:
        """Say what a tap did that can't be seen: what it undid, or that it reaches a later stage."""
        screen = self.screen
        taps = screen.entered.taps
        index = next((n for n, tap in enumerate(taps) if tap.id == tapped), None)
        if index is None:
            return None
        tap = taps[index]
        if tap.op == "undo":
            return described(screen.tap_form, screen.entered.setup, taps[: index + 1])
        if not tap.stage:  # nothing comes after the final tally
            return None
        reached = {found.seat for found in screen.disagreements if not 0 < found.stage <= tap.stage}
        reached.update(changed_behind(screen.stages, screen.taps))
        if not reached:
            return None
        return tr(
            "This year no longer gives the cards entered later for {players}. Undo it if it was a slip.",
            players=join(same(screen.names[seat]) for seat in sorted(reached)),
        )
