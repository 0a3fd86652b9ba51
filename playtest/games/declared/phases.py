"""Work out how each hold is filled: as `play` says, or else by a deal of a size that fits."""

from collections.abc import Iterator, Sequence
from math import ceil
from random import Random
from typing import NamedTuple

from components.messages import tr, tr_n
from components.problems import InputError, Place, Problem
from rules.declared.compiled import Box
from rules.declared.entries import Held
from rules.declared.holds import holds
from rules.declared.play import play_key
from rules.formulas.values import CardCopy
from rules.model.play import PlayEntry
from rules.shapes.declarable import Declarable

_MOST_UNSIZED = 10
_DEALT = PlayEntry.model_construct()


class Phase(NamedTuple):
    """The filling of one hold."""

    hold: int
    """Its index among the box's holds."""
    held: Held
    entry: PlayEntry
    seats: tuple[int, ...]
    """The players who get any. A shared hold is filled once, as the first seat's."""
    supply: tuple[CardCopy, ...] = ()
    """Every physical card that it can take."""
    least: int = 0
    most: int = 0
    offer: int = 0

    def count(self, rng: Random) -> int:
        return rng.randint(self.least, self.most) if self.least < self.most else self.most

    @property
    def assumed(self) -> bool:
        return self.entry is _DEALT

    @property
    def hidden(self) -> bool:
        if self.entry.hidden is not None:
            return self.entry.hidden
        return self.entry.by in ("deal", "draw") and not self.held.hold.shared


def phases_of(box: Box, players: int) -> list[Phase]:
    """Return the phases in the order of play. Holds that `play` leaves out are dealt first."""
    keys, offered = list(box.scoring.play), holds(box, players).every
    phases = []
    for index, held in enumerate(box.held):
        entry = box.scoring.play.get(play_key(held), _DEALT)
        seats = {"first": [0], "last": [players - 1]}.get(entry.to, range(players))
        if held.team_slot is not None and entry.to == "all":
            seats = [team[0] for team in holds(box, players).teams if team] or seats
        hold = offered[index]
        assert isinstance(hold, Declarable)
        held = held._replace(hold=hold)
        supply = tuple(_supply(box, held, players)) if held.decks else ()
        phases.append(Phase(index, held, entry, (0,) if held.hold.shared else (*seats,), supply))

    def position(phase: Phase) -> int:
        return -1 if phase.assumed else keys.index(play_key(phase.held))

    # The rounds are played together, where `play` first mentions one of their holds.
    listed = [position(p) for p in phases if p.held.round and not p.assumed]
    rounds_start = min(listed, default=-0.5)
    needed_first = _needed_by_the_rounds(box)
    are_chosen = any(lineup.by for lineup in box.lineups)

    def order(phase: Phase) -> tuple[float, ...]:
        held, own = phase.held, position(phase)
        waits_for_teams = are_chosen and held.team_slot is not None
        if held.round:
            return rounds_start, held.round, waits_for_teams, own
        start: float = len(keys) if waits_for_teams else own
        if held.slot in needed_first:
            start = min(start, rounds_start)
        return start, 0, waits_for_teams, own

    phases.sort(key=order)
    return [_sized(box, phase, phases, players) if phase.held.decks else phase for phase in phases]


def _needed_by_the_rounds(box: Box) -> set[int | str]:
    """Return what must be known before the rounds: the teams, and what can end a match."""
    needed = set[int | str]().union(*(each.by.reads for each in box.lineups if each.by))
    if box.scoring.rounds and box.scoring.rounds.has_ending:
        needed.update(*(step.reads for step in box.steps if step.round == 1))
        needed.update(*(part.expr.reads for part in box.round_ends[0].parts))
    return needed if box.scoring.rounds else set()


def _supply(box: Box, held: Held, players: int) -> Iterator[CardCopy]:
    for item in held.hold.items:
        card = box.columns.cards[item.card]
        copies = card.count * players * 2 if item.supply is None else item.supply
        yield from (box.columns.copy_of(card, copy) for copy in range(copies))


def _sized(box: Box, phase: Phase, phases: Sequence[Phase], players: int) -> Phase:
    entry = phase.entry
    if given := _for(box, phase, "cards", players):
        least, most = given
    else:
        least = most = _fitting(box, phase, phases, players)
    usual = {"deal": most, "draft": most, "market": players + 1, "draw": 1}[entry.by]
    if entry.by == "market" and not entry.refill:
        usual = players * most + 1
    offer, _ = _for(box, phase, "offer", players) or (usual, usual)
    needed = {"deal": most, "draft": most, "market": 1 if entry.refill else players * most}
    if offer < needed.get(entry.by, 0):
        message = tr(
            "An offer of {offer} is too few to take {needed} from.",
            offer=offer,
            needed=needed[entry.by],
        )
        fix = tr("Raise 'offer', or lower 'cards' and repeat it with 'rounds'.")
        raise InputError(Problem("too-few-cards", message, fix, place_of(box, phase)))
    return phase._replace(least=least, most=most, offer=offer)


def _for(box: Box, phase: Phase, key: str, players: int) -> tuple[int, int] | None:
    counts: dict[int, tuple[int, int]] = getattr(phase.entry, key)
    if counts and not (players in counts or 0 in counts):
        message = tr_n(
            "'{key}' has no number for {count} player.",
            "'{key}' has no number for {count} players.",
            players,
            key=key,
        )
        fix = tr("Add one, or change --players.")
        raise InputError(Problem("missing-key", message, fix, place_of(box, phase)))
    return counts.get(players) or counts.get(0)


def _fitting(box: Box, phase: Phase, phases: Sequence[Phase], players: int) -> int:
    """Return as many cards as the hold takes, if the deck has so many for everyone."""

    def hands(some: Phase) -> int:
        return len(some.seats) * some.entry.rounds

    def fixed(some: Phase) -> int:
        least, most = some.held.hold.capacity
        given = _for(box, some, "cards", players)
        if given:
            return given[1]
        return least // some.entry.rounds if least == most else 0

    rivals = [
        other
        for other in phases
        if other.held.hold.pool == phase.held.hold.pool and other.held.decks & phase.held.decks
    ]
    spare = len(phase.supply) - sum(fixed(other) * hands(other) for other in rivals)
    share = spare // max(sum(hands(other) for other in rivals if not fixed(other)), 1)
    least, most = phase.held.hold.capacity
    wanted = (most or max(least, _MOST_UNSIZED)) // phase.entry.rounds
    return max(min(wanted, share), ceil(least / phase.entry.rounds), 1)


def place_of(box: Box, phase: Phase) -> Place:
    if not box.game.scoring:
        return box.game.place
    path = () if phase.assumed else ("play", play_key(phase.held))
    return box.game.scoring.document.place("scoring", *path)
