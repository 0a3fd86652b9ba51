"""Group the differences between two drafts into the topics that findings speak of."""

from collections.abc import Sequence
from typing import NamedTuple

from components.language import Text
from components.messages import tr
from playtest.simulation.findings.wording import CLOSE
from playtest.simulation.results import Comparison, Difference, Simulation

_SMALL = 0.1
"""A change in a mean that is below this share of its spread is none to a designer."""
_SMALL_RATE = 2 * CLOSE

_PLAIN = tr("{name} {before} → {after}")
_ADDS = tr("{name} adds {before} → {after}")
_WINS = tr("{name} wins {before} → {after}")
_HOLDER_WINS = tr("the holder of {name} wins {before} → {after}")


class Topic(NamedTuple):
    name: Text
    differences: Sequence[Difference]
    small: float
    """The largest change that doesn't matter."""
    pattern: Text = _PLAIN
    """How to say that one of the differences changed."""
    signed: bool = False


def topics_of(run: Simulation, comparison: Comparison) -> list[Topic]:
    """Return the topics in the order of their interest, which starts with a card that was `--set`."""
    setting = comparison.summary.setting
    card = setting.card if setting else ""
    small_score = _SMALL * run.summary.deviation
    score, turns, *_ = comparison.overall

    own_points = [each for each in comparison.card_points if each.id == card]
    own_wins = [each for each in comparison.card_wins if each.id == card]
    seats = comparison.seats if len(run.lineup.bots) > 1 else ()
    scores = [score._replace(name=tr("mean score"))] if score.after.out_of else []
    rounds = [each for each in comparison.overall if each.id == "rounds"]
    small_match = (run.summary.sides.rounds.mean.value or 0) * _SMALL / 2
    lengths = []
    if turns.before.value or turns.after.value:
        lengths.append(turns._replace(name=tr("turns")))
    small_length = (turns.before.value or 0) * _SMALL / 2
    roles = [each for each in comparison.roles if each.id != card]
    by_role = tr("wins by {role_kind}", role_kind=run.summary.role_kind)
    other_points = [each for each in comparison.card_points if each.id != card]
    if card:
        others = tr("other cards' values")
    else:
        others = tr("the cards' values")

    adds = tr("what the card adds")
    topics = [
        Topic(adds, own_points, small_score, _ADDS, signed=True),
        Topic(tr("its holder's wins"), own_wins, _SMALL_RATE, _HOLDER_WINS),
        Topic(tr("the outcome"), comparison.outcomes, _SMALL_RATE),
        Topic(tr("the teams' wins"), comparison.teams, _SMALL_RATE, _WINS),
        Topic(tr("the seats' wins"), seats, _SMALL_RATE, _WINS),
        Topic(tr("the mean score"), scores, small_score),
        Topic(tr("the game's length"), lengths, small_length),
        Topic(tr("the match's length"), rounds, small_match),
        Topic(by_role, roles, _SMALL_RATE, _WINS),
        Topic(tr("the bots' wins"), comparison.bots, _SMALL_RATE, _WINS),
        Topic(others, other_points, 2 * small_score, _ADDS, signed=True),
    ]
    return [topic for topic in topics if topic.differences]
