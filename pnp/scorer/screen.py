"""An entered game at one of its stages. The checker does the scoring."""

from functools import cached_property

from checker.check import check
from checker.report import Report
from checker.settle import settle_year
from checker.year_end import YearReport
from components.files.yaml_reader import Document
from components.language import Text, same
from components.messages import tr
from components.numbers import written
from playtest.scorer.disagreements import disagreements
from playtest.scorer.entered_games import EnteredGame
from playtest.scorer.seating import in_turn_order, turn_order
from pnp.scorer.games import CachedGame
from rules.rulesets import holds_of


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
        return settle_year(document, self.game) if self.stage else check(document, self.game)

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
