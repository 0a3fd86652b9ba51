"""Settle a game's phases for a number of players, and say what had to be assumed."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from components.language import Text
from components.messages import COLON, join, tr
from components.problems import InputError
from playtest.games.declared.checks import broken
from playtest.games.declared.phases import Phase, phases_of
from playtest.games.declared.state import GameState
from rules.declared.compiled import Box
from rules.declared.play import plain_label

_PROBES = 12


@lru_cache(maxsize=64)
def set_up(box: Box, players: int) -> tuple[Phase, ...]:
    """An optional hold is dealt only to the players whom the game's checks allow to have it."""
    phases = phases_of(box, players)
    optional = [
        at
        for at, phase in enumerate(phases)
        if phase.assumed and phase.pieces and not box.held[phase.hold].hold.required
        if any(phase.held.slot in check.fails.reads for check in box.checks)
    ]
    wanted = {at: phases[at].seats for at in optional}
    for at in optional:
        phases[at] = phases[at]._replace(seats=())
    for at, seats in wanted.items():
        for seat in seats:
            without, fewest = phases[at], _fewest_broken(box, phases, players)
            phases[at] = without._replace(seats=(*without.seats, seat))
            if _fewest_broken(box, phases, players) > fewest:
                phases[at] = without
    return tuple(phases)


def _fewest_broken(box: Box, phases: Sequence[Phase], players: int) -> int:
    fewest = len(box.checks) * players + 1
    for seed in range(_PROBES):
        try:
            state = GameState(box, phases, players, rng := Random(seed))
            while not state.over:
                state.apply(rng.choice(state.legal_actions()))
        except InputError:  # the cards ran out
            continue
        if not (fewest := min(fewest, len(broken(state.table)))):
            break
    return fewest


def assumptions(box: Box, players: int) -> list[Text]:
    """Say what is dealt that `play` doesn't mention, and each size that it leaves open."""
    said = []
    for phase in (phase for phase in set_up(box, players) if phase.held.round < 2):
        hold, entry = phase.held.hold, phase.entry
        seats = ", ".join(str(seat + 1) for seat in phase.seats)
        whom = (
            tr("each", ja="各自")
            if len(phase.seats) == players
            else tr("seat {seats}", ja="{seats}番手", seats=seats)
        )
        whom = tr("the table", ja="場") if hold.shared else whom
        if phase.assumed and hold.is_single and not phase.pieces:
            what = tr("one at random", ja="ランダムに1つ")
        elif phase.assumed and phase.pieces and phase.seats:
            what = tr(
                "{most} dealt to {whom}", ja="{whom}に{most}枚配る", most=phase.most, whom=whom
            )
        elif phase.pieces and not (phase.assumed or entry.cards or hold.span or hold.is_single):
            what = tr("{most} each", ja="各自{most}枚", most=phase.most * entry.rounds)
        else:
            continue
        said.append(join((plain_label(box, phase.held), what), COLON))
    return said
