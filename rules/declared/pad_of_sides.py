"""The columns of a score pad's teams, and its rows for a match."""

from collections.abc import Iterator

from components.language import Text
from components.messages import tr
from rules.declared.compiled import Box
from rules.declared.play import plain_label
from rules.formulas.expressions import OWN
from rules.formulas.wording import described, stated
from rules.pads import PadLine, PadRow, PadTeam, Symbol, seats_on_a_pad
from rules.steps.phrases import capital, round_name, tidied

_LINE = 0.5
"""The height of one line of a round, as a share of a row's."""


def pad_teams(box: Box) -> tuple[PadTeam, ...]:
    """Return the teams, if their seats are the same however many play."""
    if box.team_slot is None:
        return ()
    lineup, counts = box.lineups[0], box.game.manifest.players
    listed = sum(map(len, lineup.entry.seats)) if lineup.entry else 0
    most = max(counts, default=listed or seats_on_a_pad(box.game))
    if most > seats_on_a_pad(box.game) and lineup.entry:
        return ()
    teams = [seats for seats in lineup.seats(min(most, seats_on_a_pad(box.game))) if seats]
    for count in counts:
        fewer = [seats for seats in lineup.seats(count) if seats]
        columns = [[seat for seat in seats if seat < count] for seats in teams]
        if lineup.entry and fewer != [seats for seats in columns if seats]:
            return ()
    names = lineup.entry.names if lineup.entry else []
    return tuple(
        PadTeam(names[at] if at < len(names) else tr("Team {name}", name=at + 1), tuple(seats))
        for at, seats in enumerate(teams)
    )


def is_a_match(box: Box) -> bool:
    """Return whether it has an ending, or too many rounds to give each all its steps."""
    rounds = box.scoring.rounds
    return bool(rounds and (rounds.has_ending or rounds.most > len(box.round_ends)))


def target_rows(box: Box) -> Iterator[PadRow]:
    ending = box.round_ends[0]
    if ending.target:
        target = capital(described(ending.target.expr))
        yield PadRow(tr("Target"), target, kind="note", height_share=0.7)
    if ending.until:
        yield PadRow(tr("Play until"), stated(ending.until.expr), kind="note", height_share=0.7)


def round_row(box: Box, number: int) -> PadRow:
    """A round has a line for all that isn't a list of cards, then its points and the total."""
    assert box.scoring.rounds
    lines = []
    for held in box.held:
        if held.round == 1 and (held.hold.is_amount or held.hold.is_single):
            lines.append(_line(plain_label(box, held), held.hold.team or held.hold.shared))
    lines += [
        _line(capital(tidied(key)), _is_a_teams(box, key)) for key in box.scoring.rounds.carry
    ]
    lines += [_line(tr("This round"), True), _line(tr("Running total"), True)]
    return PadRow(round_name(number), lines=tuple(lines), height_share=_LINE, kind="working")


def _is_a_teams(box: Box, carried: str) -> bool:
    changes = [step for step in box.steps if step.result and step.result.name == carried]
    return all(step.team_slot is not None or OWN not in step.reads for step in changes)


def _line(label: Text, by_team: bool) -> PadLine:
    return PadLine(Symbol(label, is_label=True), by_team=by_team)
