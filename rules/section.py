"""The whole `scoring` section, with its rounds and rulings."""

from typing import Literal, NamedTuple

from pydantic import Field

from components.files.yaml_reader import Document
from components.messages import tr
from components.model.validation import Localised, Model
from rules.hold_keys import HoldEntry
from rules.model.fields import Names, Options
from rules.model.play import Play
from rules.model.ties import CheckEntry, Ties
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


class Rounds(Stage):
    reshuffled: bool = Field(True, description="Each round has the whole box to draw on.")
    always: bool = Field(False, description="Every round is scored, even if nothing is entered.")
    count: int = Field(
        ge=2, le=20, description="The most rounds. Those after the last one entered are not scored."
    )


class Scoring(Stage):
    rounds: Rounds | None = Field(
        None, description="What is scored in each round, before the steps."
    )
    wins: Literal["highest", "lowest"] = Field("highest", description="Which score wins.")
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


class Declaration(NamedTuple):
    """A game's scoring, with the manifest that gives each key its line."""

    model: Scoring
    document: Document
