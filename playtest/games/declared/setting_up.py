"""Settle a game's phases for a number of players, and say what had to be assumed."""

from collections.abc import Sequence
from functools import lru_cache, partial
from random import Random

from components.language import Text
from components.messages import COLON, join, tr
from components.problems import InputError
from playtest.games.declared.checks import broken
from playtest.games.declared.loading import assumed_loads
from playtest.games.declared.matches import assumed_rounds, refuse_a_match_of_nothing
from playtest.games.declared.phases import Phase, phases_of
from playtest.games.declared.state import GameState
from playtest.games.declared.teams import makes_teams
from rules.declared.compiled import Box
from rules.declared.play import plain_label, play_key

_PROBES = 12


@lru_cache(maxsize=64)
def set_up(box: Box, players: int) -> tuple[Phase, ...]:
    """An optional hold is dealt only to the players whom the game's checks allow to have it."""
    refuse_a_match_of_nothing(box)
    phases = phases_of(box, players)
    optional = [at for at, phase in enumerate(phases) if _is_up_to_the_checks(box, phase)]
    wanted = {at: phases[at].seats for at in optional}
    for at in optional:
        phases[at] = phases[at]._replace(seats=())
    is_a_match = bool(box.scoring.rounds and box.scoring.rounds.has_ending)
    for at, seats in wanted.items():
        if is_a_match and phases[at].held.round > 1:  # there are too many rounds to try each
            key = play_key(phases[at].held)
            first = next(p for p in phases if p.held.round == 1 and play_key(p.held) == key)
            phases[at] = phases[at]._replace(seats=first.seats)
            continue
        tried = partial(_fewest_broken, box, players, 1 if is_a_match else len(box.round_ends))
        for seat in seats:
            without, fewest = phases[at], tried(phases)
            phases[at] = without._replace(seats=(*without.seats, seat))
            if tried(phases) > fewest:
                phases[at] = without
    return tuple(phases)


def _is_up_to_the_checks(box: Box, phase: Phase) -> bool:
    is_optional = phase.assumed and phase.supply and not box.held[phase.hold].hold.required
    return bool(is_optional) and any(phase.held.slot in check.fails.reads for check in box.checks)


def _fewest_broken(box: Box, players: int, rounds: int, phases: Sequence[Phase]) -> int:
    phases = [phase for phase in phases if phase.held.round <= rounds]
    fewest = len(box.checks) * players + 1
    for seed in range(_PROBES):
        try:
            rng = Random(seed)
            state = GameState(box, phases, players, rng)
            while not state.over:
                state.apply(rng.choice(state.legal_actions()))
        except InputError:  # the cards ran out
            continue
        fewest = min(fewest, len(broken(state.table)))
        if not fewest:
            break
    return fewest


def assumptions(box: Box, players: int) -> list[Text]:
    """Say what is dealt that `play` doesn't mention, and each size that it leaves open."""
    said = []
    for phase in set_up(box, players):
        if phase.held.round < 2 and (what := _assumption(phase, players)):
            said.append(join((plain_label(box, phase.held), what), COLON))
    if any(makes_teams(box, p.held) and p.entry.hidden is None for p in set_up(box, players)):
        said.append(tr("everybody knows who is in which team"))
    return [*said, *assumed_loads(box), *assumed_rounds(box)]


def _assumption(phase: Phase, players: int) -> Text | None:
    hold, entry = phase.held.hold, phase.entry
    if not phase.assumed:
        has_a_size = entry.cards or hold.span or hold.is_single
        if has_a_size or not phase.supply:
            return None
        return tr("{cards} each", cards=phase.most * entry.rounds)
    if not phase.supply:
        return tr("one at random") if hold.is_single else None
    if not phase.seats:
        return None
    if hold.shared:
        return tr("{cards} dealt to the table", cards=phase.most)
    if len(phase.seats) == players:
        return tr("{cards} dealt to each", cards=phase.most)
    seats = ", ".join(str(seat + 1) for seat in phase.seats)
    return tr("{cards} dealt to seat {seats}", cards=phase.most, seats=seats)
