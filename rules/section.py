"""The whole `scoring` section, with its teams, rounds and rulings."""

from typing import Annotated, Literal, NamedTuple

from pydantic import BeforeValidator, Field

from components import limits
from components.files.yaml_reader import Document, KeyPath
from components.messages import tr
from components.model.validation import Localised, Model
from rules.hold_keys import HoldEntry
from rules.model.fields import Formula, Names, Options, Span
from rules.model.play import Play
from rules.model.ties import CheckEntry, Ties
from rules.model.winning import Conditions, teams_in_full
from rules.step_keys import AnyEntry


class RulingEntry(Model):
    question: Localised | None = Field(None, description="What the rules leave open.")
    readings: dict[str, Localised] = Field(
        min_length=2, max_length=8, description="Each with its meaning. The first is the default."
    )


class Stage(Model):
    holds: dict[str, HoldEntry] = Field(
        {}, max_length=50, description="What each player ends with."
    )
    table: dict[str, HoldEntry] = Field({}, max_length=50, description="What all players share.")
    steps: list[AnyEntry] = Field(
        [], max_length=200, description="Each is worked out for every player before the next."
    )
    checks: list[CheckEntry] = Field([], max_length=100, description="What a tableau must satisfy.")
    wins_if: Conditions = Field([], description="Whoever meets this wins, whatever the points.")
    out_if: Conditions = Field([], description="Whoever meets this is out, and can't win.")


class Teams(Stage):
    by: Formula | None = Field(None, description="Players who have the same of this are a team.")
    seats: list[list[int]] = Field(
        [], max_length=limits.PLAYERS, description="Each team's seats, such as [[1, 3], [2, 4]]."
    )
    count: int | None = Field(
        None, ge=2, le=limits.PLAYERS, description="How many teams take turns round the table."
    )
    size: Span | None = Field(None, description="How many players a team has.")
    names: list[Localised] = Field(
        [], max_length=limits.PLAYERS, description="What the teams are called."
    )

    @property
    def says_who(self) -> bool:
        """Whether it says who is in which team."""
        return bool(self.by or self.seats or self.count or self.size)


TeamsKey = Annotated[
    Teams | None,
    BeforeValidator(teams_in_full, json_schema_input_type=Teams | int | str | list[list[int]]),
]


class Rounds(Stage):
    teams: TeamsKey = Field(None, description="What teams hold and score in each round.")
    reshuffled: bool = Field(True, description="Each round has the whole box to draw on.")
    always: bool = Field(False, description="Every round is scored, even if nothing is entered.")
    count: int | None = Field(
        None,
        ge=2,
        le=limits.ROUNDS,
        description="The most rounds. Those after the last one entered are not scored.",
    )
    target: Formula | None = Field(None, description="The score that ends the match.")
    until: Formula | None = Field(None, description="It ends once this holds of anybody.")
    play_on_if_tied: bool = Field(False, description="It doesn't end while the lead is shared.")
    carry: dict[str, Options] = Field(
        {}, max_length=50, description="Values that last from round to round, with their starts."
    )

    @property
    def entries(self) -> dict[str, HoldEntry]:
        """Every hold of a round: the players', the table's and the teams'."""
        of_teams = self.teams.holds | self.teams.table if self.teams else {}
        return self.holds | self.table | of_teams

    @property
    def most(self) -> int:
        return self.count or limits.ROUNDS

    @property
    def has_ending(self) -> bool:
        """Whether the scores say when the match is over."""
        stages = [self, self.teams] if self.teams else [self]
        has_conditions = any(stage.wins_if or stage.out_if for stage in stages)
        return has_conditions or self.target is not None or self.until is not None


class Scoring(Stage):
    rounds: Rounds | None = Field(
        None, description="What is scored in each round, before the steps."
    )
    teams: TeamsKey = Field(None, description="Who plays together, and what teams hold and score.")
    wins: Literal["highest", "lowest", "together"] = Field(
        "highest", description="Which score wins, or that all win or lose as one."
    )
    goal: Formula | None = Field(None, description="What must hold for a win.")
    grades: dict[str, Localised] = Field(
        {}, max_length=50, description="Names for the score, each from its least: {20: Great}."
    )
    ties: Ties = Field(
        [],
        description="Tie-breaks: a formula whose highest wins, {lowest: formula, label: …}, first-seat or last-seat. After the last, the win is shared.",
    )
    unit: Localised = Field(
        default_factory=lambda: tr("points"), description="What points are called."
    )
    numbers: dict[str, Options] = Field(
        {}, description="Named numbers or tables, which a variant can change."
    )
    blanks: dict[str, str] = Field({}, description="For a column, what a blank cell counts as.")
    rulings: dict[str, RulingEntry] = Field(
        {}, max_length=12, description="The points that the rules leave open."
    )
    play: dict[str, Play] = Field(
        {}, description="How each hold is filled, for bots; see simulating.md."
    )
    examples: Names = Field([], description="Tableaux with right claims, which pnp lint checks.")

    @property
    def stages(self) -> list[Stage]:
        """Itself, its rounds, and the teams of both."""
        rounds = self.rounds
        return [stage for stage in (self, self.teams, rounds, rounds and rounds.teams) if stage]


class Part(NamedTuple):
    """A stage's own entries, or those under its `teams`, with the path to them."""

    stage: Stage
    path: KeyPath
    of_teams: bool = False


class Declaration(NamedTuple):
    """A game's scoring, with the manifest that gives each key its line."""

    model: Scoring
    document: Document
