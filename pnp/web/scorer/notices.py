"""Word a screen's problems and doubts for players, and link each to the place that mends it."""

import re
from dataclasses import replace
from typing import NamedTuple

from checker.legality import FREE_TEXT
from checker.report import MISSING_NUMBER, OPEN_CHOICE_CODES, Report
from checker.totals import NOTHING_ENTERED
from components.language import Text, same
from components.messages import SPACE, join, tr
from components.problems import Problem
from playtest.scorer.disagreements import Disagreement, changed_behind
from playtest.scorer.tap_wording import described, stage_name
from playtest.scorer.taps import CHOICES, RULING
from pnp.web.scorer.screen import Screen
from pnp.web.site import t

_MISSING = tr("is still to be entered.", ja="がまだ入力されていません。")
_FIXES = {
    FREE_TEXT: tr(
        "Add a manual adjustment for what it does; 0 if it does nothing.",
        ja="その効果を「手動で調整する」で入力してください（効果がなければ 0）。",
    ),
    MISSING_NUMBER: tr("Enter it, even if it is 0.", ja="0 でも入力してください。"),
    NOTHING_ENTERED: tr(
        "Enter their cards, or clear the tally if they have none. To save totals alone, give every player a tally and no cards.",
        ja="カードを入力してください。1枚もなければ申告点を消します。合計点だけを保存するには、カードを入れずに全員の申告点を入力します。",
    ),
}
"""What to do on a phone, where the checker's own fix speaks of a file."""
_CHOOSE_AGAIN = tr(
    "The cards have changed since. Tap 'Choose again'.",
    ja="そのあとでカードが変わりました。「選び直す」をタップしてください。",
)
_CHOOSE = tr("Tap the answer, above the result.", ja="結果の上にある答えをタップしてください。")


class Notice(NamedTuple):
    severity: str
    words: str
    stage: int
    seat: int
    anchor: str = ""

    @property
    def link(self) -> str:
        return f"?stage={self.stage}&seat={self.seat}{'#' * bool(self.anchor)}{self.anchor}"


class Reading(NamedTuple):
    """What other readings would change, and the taps that switch to them."""

    words: Text
    taps: list[dict[str, str]]


class Notices:
    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        asked = {(found.stage, screen.names[found.seat]) for found in screen.disagreements}
        # A tally that can't be checked yet says so beside its field.
        shown = (p for p in screen.report.problems if p.code != "unchecked-claim")
        checked = ((problem, self._worded(problem)) for problem in shown)
        self._checked = [
            (problem, notice)
            for problem, notice in checked
            if (notice.stage, problem.place.player) not in asked
        ]
        self.problems = [
            *map(self._disagreement, screen.disagreements),
            *(n for _, n in self._checked),
        ]

    def obstacles(self) -> list[Notice]:
        """Return the problems that may keep the game from being saved. A false claim doesn't."""
        claims = [notice for problem, notice in self._checked if problem.code == "false-claim"]
        return [notice for notice in self.problems if notice not in claims]

    def _disagreement(self, found: Disagreement) -> Notice:
        name, stage = self.screen.names[found.seat], t(stage_name(found.stage))
        words = t(
            tr(
                "{stage}, {name}: an earlier year was changed after these cards were entered. Choose which is right.",
                ja="{stage}、{name}：入力したあとで、前の年が変更されました。どちらが正しいか選んでください。",
                stage=stage,
                name=name,
            )
        )
        return Notice("error", words, found.stage, found.seat, "questions")

    def _worded(self, problem: Problem) -> Notice:
        """Name only the player and the year, because a place in a file means nothing here."""
        screen, place = self.screen, problem.place
        stage, where = screen.stage, [place.player]
        if earlier := re.match(r"years\[(\d+)\]", place.key):
            stage = screen.stages[stage].tableau["years"][int(earlier[1]) - 1]["year"]
            where.insert(0, t(stage_name(stage)))
        zones = screen.stages[stage].zones
        keys = (*re.split(r"[.\[\]]", place.key), problem.value)
        anchor = next((f"zone-{key}" for key in keys if key in (*zones, "claimed")), "")
        role = screen.tap_form.role
        hold = role if role and role.key == problem.value else zones.get(problem.value)
        if problem.code == "missing-key" and hold:
            problem = replace(problem, message=join((hold.label, _MISSING), SPACE), fix=same(""))
        problem = replace(problem, fix=_FIXES.get(problem.code, problem.fix))
        if problem.code == FREE_TEXT:
            anchor = "adjust"
        elif problem.code in OPEN_CHOICE_CODES:
            problem, anchor = replace(problem, fix=_CHOOSE), CHOICES
        elif problem.code == "unknown-choice":
            problem, anchor = replace(problem, fix=_CHOOSE_AGAIN), CHOICES
        elif problem.code == "duplicate-name" or (role and role.key in keys):
            anchor = "player"
        players = (name for name in (place.player, *problem.players) if name in screen.names)
        seat = next(map(screen.names.index, players), screen.seat)
        start = ", ".join(filter(None, where))
        words = f"{start + ': ' if start else ''}{t(problem.message)} {t(problem.fix)}"
        return Notice(problem.severity, words.strip(), stage, seat, anchor)

    def readings(self) -> list[Reading]:
        """Return the other readings that change the winner or the settlement."""
        report = self.screen.report
        if isinstance(report, Report):
            found = [(other.plainly, other.readings) for other in report.sensitive]
        elif report.settled:
            found = [
                (other.plainly, ((other.ruling, other.reading),))
                for other in report.settled.sensitive
            ]
        else:
            found = []
        return [
            Reading(
                words,
                [{"op": "set", "zone": RULING + point.id, "value": key} for point, key in readings],
            )
            for words, readings in found
        ]

    def about(self, tapped: str) -> str:
        """Say what a tap did that can't be seen: what it undid, or that it reaches a later stage."""
        screen, taps = self.screen, self.screen.entered.taps
        index = next((n for n, tap in enumerate(taps) if tap.id == tapped), None)
        if index is None:
            return ""
        tap = taps[index]
        if tap.op == "undo":
            return t(described(screen.tap_form, screen.entered.setup, taps[: index + 1]))
        reached = {found.seat for found in screen.disagreements if not 0 < found.stage <= tap.stage}
        if not tap.stage or not (
            reached := reached | {*changed_behind(screen.stages, screen.taps)}
        ):
            return ""
        who = t(join(same(screen.names[seat]) for seat in sorted(reached)))
        return t(
            tr(
                "This year no longer gives the cards entered later for {who}. Undo it if it was a slip.",
                ja="この変更は、あとの場面で入力した{who}のカードに影響します。間違いなら元に戻してください。",
                who=who,
            )
        )
