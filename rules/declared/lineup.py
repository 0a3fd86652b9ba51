"""Put the players into teams: by their seats, or by something that they hold."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from components.language import Text, same
from components.messages import tr
from components.problems import Place
from rules.formulas.compiling.compiler import compile_formula
from rules.formulas.expressions import ITEM_OF, OWN, Expr, Scope
from rules.formulas.sides import Team
from rules.formulas.values import CardCopy, FormulaError, Seat, Value, Word, show
from rules.formulas.words.grammar import in_a_row
from rules.section import Teams
from rules.steps.entry_compiler import EntryCompiler
from rules.steps.failure import failure
from rules.steps.phrases import capital

_WAYS = tr("Give 'by', 'seats', 'count' or 'size'.")

_Group = tuple[Text | None, Sequence[int]]
"""A team's name, if it has one, and its seats from 0."""


class Lineup(NamedTuple):
    """How the teams of the game, or of one round, are made."""

    entry: Teams | None
    """None if everybody plays together."""
    by: Expr | None
    slot: int
    """Where each player's team is kept."""
    round: int
    place: Place

    def seats(self, players: int) -> list[list[int]]:
        """Return each team's seats, or none if the teams are chosen."""
        entry = self.entry
        if entry is None:
            return [list(range(players))]
        if self.by:
            return []
        if entry.seats:
            return [sorted(n - 1 for n in team if n <= players) for team in entry.seats]

        # Teams take turns round the table. Too few players for two teams each play alone.
        count = entry.count or (players // entry.size[1] if entry.size else 0)
        if count < 2:
            count = players
        return [list(range(first, players, count)) for first in range(count)]

    def form(self, table: Sequence[Seat]) -> None:
        """Give each player their team. Raise `InputError` if `by` can't be worked out."""
        groups = self._chosen(table) if self.by else self._seated(len(table))
        groups = [(name, seats) for name, seats in groups if seats]
        placed = {seat for _, seats in groups for seat in seats}
        groups += [(None, [seat.index]) for seat in table if seat.index not in placed]
        self._give(table, sorted(groups, key=lambda group: group[1][0]))

    def leave_alone(self, table: Sequence[Seat]) -> None:
        """Stand in for the teams of a round that was not played."""
        self._give(table, [(None, [seat.index]) for seat in table])

    def _give(self, table: Sequence[Seat], groups: Sequence[_Group]) -> None:
        teams = []
        for name, seats in groups:
            members = tuple(table[seat] for seat in seats)
            label = name or in_a_row(same(member.name) for member in members)
            teams.append(Team(label, members, is_named=name is not None))
        for team in teams:
            team.teams = tuple(teams)
            for member in team.members:
                member.values[self.slot] = team

    def _seated(self, players: int) -> list[_Group]:
        names = self.entry.names if self.entry else [tr("Everybody")]
        teams = enumerate(self.seats(players))
        return [(names[at] if at < len(names) else None, seats) for at, seats in teams]

    def _chosen(self, table: Sequence[Seat]) -> list[_Group]:
        assert self.by
        groups: dict[Hashable, tuple[Text | None, list[int]]] = {}
        for seat in table:
            try:
                value = self.by.run(seat)
            except FormulaError as error:
                raise failure(error, self.place, seat) from None
            if value != "":  # a player who leaves it blank plays alone
                key = value.card.id if type(value) is CardCopy else value
                groups.setdefault(key, (self._name(value), []))[1].append(seat.index)
        return list(groups.values())

    def _name(self, value: Value) -> Text | None:
        assert self.by and self.entry
        if isinstance(value, bool):
            at, names = 0 if value else 1, self.entry.names
            if at < len(names):
                return names[at]
            return self.by.data if value and self.by.op == "name" else None
        if isinstance(value, Word | CardCopy):
            return capital(show(value))
        return tr("Team {name}", name=show(value))


def compile_lineup(
    entry: Teams, compiler: EntryCompiler, scope: Scope, slot: int, number: int
) -> Lineup:
    """Raise `Failed` once a problem has been noted."""
    with compiler.at():
        if not entry.says_who:
            raise FormulaError(tr("Nothing says who is in which team."), _WAYS, code="missing-key")
    by = None
    if entry.by is not None:
        with compiler.at("by"):
            by = _by(entry.by, scope)
    with compiler.at("seats"):
        _check_seats(entry)
    with compiler.at("size"):
        _check_size(entry)
    with compiler.at("names"):
        if entry.names and by and by.kind != "truth":
            message = tr("These teams take their names from 'by'.")
            raise FormulaError(message, tr("Remove 'names'."), code="bad-value")
    return Lineup(entry, by, slot, number, compiler.locate(()))


def _by(typed: str, scope: Scope) -> Expr:
    by = compile_formula(typed, scope)
    if by.kind in ITEM_OF or by.kind == "player" or OWN not in by.reads:
        raise FormulaError(
            tr("'{typed}' can't sort the players into teams.", typed=typed),
            tr("Name a hold that each player has one of, such as crew: {one_of: [north, south]}."),
        )
    return by


def _check_seats(entry: Teams) -> None:
    if entry.seats and (entry.by or entry.count or entry.size):
        message = tr("'seats' says all there is to say about who is in which team.")
        raise FormulaError(message, tr("Remove 'by', 'count' and 'size'."), code="bad-value")
    listed = sorted(seat for team in entry.seats for seat in team)
    if listed != list(range(1, len(listed) + 1)):
        message = tr("Each seat must be in one team, and none may be left out.")
        fix = tr("Number the seats from 1, as in [[1, 3], [2, 4]].")
        raise FormulaError(message, fix, code="bad-value")


def _check_size(entry: Teams) -> None:
    if entry.size is None:
        return
    least, most = entry.size
    if least < 1 or (least < most and not (entry.by or entry.count)):
        message = tr("The teams can't be made from this size.")
        fix = tr("Give one number from 1 up, or add 'by' or 'count'.")
        raise FormulaError(message, fix, code="bad-value")
