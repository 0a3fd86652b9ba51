"""The lines of each player's score, with the step behind each, and a team's lines together."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from checker.result import ScoreLine
from components.language import same
from components.messages import tr
from rules.formulas.values import Seat
from rules.steps.lines import Lines
from rules.steps.step import AnyStep


class Entry(NamedTuple):
    step: AnyStep
    seat: Seat
    line: ScoreLine


class Sheet(Lines):
    """`lines` has only the current round's, so that their limit is not one on a long match."""

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self.entries: list[Entry] = []
        self._round = self._noted = 0

    def begin(self, step: AnyStep) -> None:
        if step.round != self._round:
            self._round, self._noted = step.round, 0
            self.lines.clear()

    def note(self, step: AnyStep) -> None:
        """Put the new lines down to a step that has just run."""
        for line in self.lines[self._noted :]:
            self.entries.append(Entry(step, self.seat, ScoreLine._make(line)))
        self._noted = len(self.lines)

    def drop_the_last_steps(self) -> None:
        self.entries = [entry for entry in self.entries if entry.step.round]


def lines_of(mates: Sequence[Seat], sheets: Sequence[Sheet]) -> Iterator[ScoreLine]:
    """Yield the lines of a player, or of a team. There, a player's own line says whose it is."""
    entries = []
    for sheet in sheets:
        entries += [entry for entry in sheet.entries if _counts_for(mates, entry)]
    for step, seat, line in sorted(entries, key=lambda entry: entry.step.index):
        yield line if step.team_slot is not None else with_owner(line, seat, mates)


def _counts_for(mates: Sequence[Seat], entry: Entry) -> bool:
    slot = entry.step.team_slot
    if slot is None:
        return entry.seat in mates
    return mates[0] in entry.seat.values[slot].members


def with_owner(line: ScoreLine, seat: Seat, mates: Sequence[Seat]) -> ScoreLine:
    if len(mates) == 1:
        return line
    return line._replace(label=tr("{name} ({role})", name=line.label, role=same(seat.name)))
