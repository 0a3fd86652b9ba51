"""Find what looks unintended in a game: stages that disagree, and players with no cards."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from playtest.scorer.entries import alike
from playtest.scorer.tap_form import Stage
from playtest.scorer.taps import Cards, Tap


class Disagreement(NamedTuple):
    stage: int
    seat: int
    entered: Cards
    updated: Cards
    """What was entered, with the change to the earlier years made to it."""
    carried: Cards


def disagreements(stages: Mapping[int, Stage]) -> list[Disagreement]:
    found = []
    for stage in stages.values():
        for seat, base in stage.bases.items():
            said, now = stage.entry.cards(seat, stage.zones), stage.carried.cards(seat, stage.zones)
            updated = {zone: _merged(base.get(zone, ()), said[zone], now[zone]) for zone in said}
            if not alike(said, updated):
                found.append(Disagreement(stage.number, seat, said, updated, now))
    return found


def _merged(base: Sequence[str], said: Sequence[str], now: Sequence[str]) -> list[str]:
    """Make both changes to `base`. A card that both add, or both take away, does so once."""
    before, own, carried = Counter(base), Counter(said), Counter(now)
    added, removed = (own - before) | (carried - before), (before - own) | (before - carried)
    return list((before + added - removed).elements())


def empty_seats(stages: Mapping[int, Stage]) -> list[int]:
    """Return the players for whom nothing that could score has been entered."""
    entries = [stage.entry for stage in stages.values()]
    used = {seat for entry in entries for (seat, _), held in entry.held.items() if held}
    used |= {
        seat
        for entry in entries
        for (seat, key), value in entry.typed.items()
        if value is not None and (key != "claimed" or not value)
    }
    return [seat for seat in range(len(stages[0].tableau["players"])) if seat not in used]


def changed_behind(stages: Mapping[int, Stage], taps: Sequence[Tap]) -> list[int]:
    """Return the players whose final cards only follow a year that changed after the tally began."""
    final = stages[0]
    begun = (
        n
        for n, tap in enumerate(taps)
        if not (tap.stage or tap.is_game_wide) and tap.seat in final.bases
    )
    later = (
        tap
        for tap in taps[next(begun, len(taps)) :]
        if tap.stage and tap.seat in stages[tap.stage].bases
    )
    return sorted({tap.seat for tap in later} - set(final.bases))


def entered_twice(stages: Mapping[int, Stage], taps: Sequence[Tap]) -> list[Tap]:
    """Return a tap for each card of which a player has copies that different phones added."""
    added = {
        (tap.stage, tap.seat, tap.zone, tap.value, tap.device): tap
        for tap in taps
        if tap.op == "add" and isinstance(tap.value, str) and tap.device
    }
    phones = Counter(key[:4] for key in added)
    doubled = {key[:4]: tap for key, tap in added.items() if phones[key[:4]] > 1}
    return [
        t for t in doubled.values() if stages[t.stage].entry.of(t.seat, t.zone).count(t.value) > 1
    ]
