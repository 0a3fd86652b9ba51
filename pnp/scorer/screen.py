"""An entered game at one of its stages. The checker does the scoring."""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from checker.check import check, read
from checker.report import Report
from checker.settle import settle_year
from checker.year_end import YearReport
from components.files.yaml_reader import Document
from components.language import Text, same
from components.messages import tr
from components.numbers import written
from components.problems import InputError
from playtest.scorer.disagreements import disagreements
from playtest.scorer.entered_games import EnteredGame
from playtest.scorer.seating import in_turn_order, turn_order
from pnp.scorer.games import CachedGame
from rules.rulesets import holds_of, ruleset_of


class Screen:
    """Its players are numbered by their place in the turn order. `order` gives each one's seat."""

    def __init__(self, cached: CachedGame, entered: EnteredGame, stage: int) -> None:
        self.game = cached.game
        self.tap_form = cached.tap_form
        self.entered = entered
        self.edition = cached.edition
        self.stage = stage
        self.standing = entered.standing()
        self.order = turn_order(entered.setup, self.standing)
        self.setup, self.taps = in_turn_order(entered.setup, self.standing)
        self.names = [name for name, _ in self.setup.players]
        self.stages = self.tap_form.stages(self.setup, self.taps)
        self.entry = self.stages[stage].entry
        self.zones = [zone for zone in self.stages[stage].zones.values() if not zone.is_typed]
        self.holds = holds_of(self.game, len(self.order))
        self.disagreements = disagreements(self.stages)

    @cached_property
    def report(self) -> Report | YearReport:
        document = Document("", self.stages[self.stage].tableau)
        if self.stage:
            return settle_year(document, self.game)
        report = check(document, self.game)
        if self._waits_only_for_roles(report):
            # These are the scores so far. The report's errors still keep it from being saved.
            with suppress(InputError):
                so_far = read(document, self.game, None).referee.explain()
                return replace(report, result=so_far.undecided())
        return report

    def _waits_only_for_roles(self, report: Report) -> bool:
        """A bundled game can't score a player who has none."""
        role = self.tap_form.role
        if not role or report.standing != "unread" or ruleset_of(self.game).bundled:
            return False
        errors = {(p.code, p.value) for p in report.problems if p.severity == "error"}
        return errors == {("missing-key", role.key)}

    @property
    def is_empty(self) -> bool:
        """Whether nothing that could score is on the table. Nobody has won such a game."""
        has_cards = any(self.entry.held.values())
        return not (has_cards or any(value is not None for value in self.entry.typed.values()))

    def badges(self) -> list[Text]:
        """Return the text beside each name: the score, or at a year end how many cards to turn."""
        report = self.report
        if isinstance(report, Report):
            badges = [same(written(player.score)) for player in report.players]
        else:
            badges = [tr("turn {count}", count=count) for _, count in report.turned]
        return badges or [same("–")] * len(self.names)


def latest_stage(entered: EnteredGame, cached: CachedGame) -> int:
    """Return the stage in which cards were last tapped, or else the one to begin with."""
    stages: list[int] = [tap.stage for tap in entered.standing() if tap.op != "set"]
    if stages:
        return min(stages[-1], cached.tap_form.years)
    return 1 if cached.tap_form.years and entered.setup.by_year else 0
