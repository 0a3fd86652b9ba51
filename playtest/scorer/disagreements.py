"""Find what looks unintended in a game: stages or phones that disagree, and edits that cross it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from playtest.scorer.entries import TABLE, alike
from playtest.scorer.tap_form import Stage
from playtest.scorer.taps import ADJUSTMENTS, CHOICES, LAST_ROUND, REST, Cards, Tap
from rules.holds import Hold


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
    used = set()
    for stage in stages.values():
        used |= {seat for (seat, _), held in stage.entry.held.items() if held}
        for (seat, key), value in stage.entry.typed.items():
            # A tally of 0 says that the player has nothing. Any other needs cards behind it.
            is_bare_tally = key == "claimed" and value
            if value is not None and key != LAST_ROUND and not is_bare_tally:
                used.add(seat)
    return [seat for seat in range(len(stages[0].tableau["players"])) if seat not in used]


def skipped_years(stages: Mapping[int, Stage]) -> list[int]:
    """Return the years in which nothing was entered, if anything was in another."""
    years = [stage for stage in stages.values() if stage.number]
    skipped = [stage.number for stage in years if not stage.bases]
    return skipped if len(skipped) < len(years) else []


def absences(stages: Mapping[int, Stage]) -> list[tuple[int, int]]:
    """Return each year and seat with nothing entered, where others entered that year."""
    found = []
    for stage in stages.values():
        if stage.number and stage.bases:
            seats = range(len(stage.tableau["players"]))
            found += [(stage.number, seat) for seat in seats if seat not in stage.bases]
    return found


def changed_behind(stages: Mapping[int, Stage], taps: Sequence[Tap]) -> list[int]:
    """Return the players whose final cards only follow a year that changed after the tally began."""
    final = stages[0]
    has_begun = False
    changed = set()
    for tap in taps:
        if not tap.stage:
            has_begun = has_begun or (not tap.is_game_wide and tap.seat in final.bases)
        elif has_begun and tap.seat in stages[tap.stage].bases:
            changed.add(tap.seat)
    return sorted(changed - set(final.bases))


def entered_twice(stages: Mapping[int, Stage], taps: Sequence[Tap]) -> list[Tap]:
    """Return a tap for each card of which a player or the table has copies from different phones."""
    by_phone: dict[tuple[int, int, str, str], dict[str, Tap]] = {}
    for tap in taps:
        if tap.op == "add" and isinstance(tap.value, str) and tap.device:
            by_phone.setdefault((*_place(stages, tap), tap.value), {})[tap.device] = tap
    found = []
    for (number, seat, zone, card), added in by_phone.items():
        stage = stages[number]
        if len(added) > 1 and zone in stage.zones and stage.entry.of(seat, zone).count(card) > 1:
            found.append(list(added.values())[-1])
    return found


def covered(stages: Mapping[int, Stage], taps: Sequence[Tap]) -> list[Tap]:
    """Return the taps whose card another phone has replaced, by filling the same place."""
    lying: dict[object, Tap] = {}
    lost: dict[object, Tap] = {}
    for tap in (tap for tap in taps if isinstance(tap.value, dict) and "at" in tap.value):
        cell = (*_place(stages, tap), tap.value["at"])
        old = lying.pop(cell, None)
        lost.pop(cell, None)
        if tap.op == "add":
            lying[cell] = tap
            if old and old.device != tap.device and old.value != tap.value:
                lost[cell] = old
    return [tap for tap in lost.values() if tap.zone in stages[tap.stage].zones]


def _place(stages: Mapping[int, Stage], tap: Tap) -> tuple[int, int, str]:
    zone = stages[tap.stage].zones.get(tap.zone)
    return tap.stage, TABLE if zone and zone.shared else tap.seat, tap.zone


def orphaned(stage: Stage) -> list[str]:
    """Return the zones in which something was entered, but which an edit has taken from the game."""
    entered = [key for (_, key), held in stage.entry.held.items() if held]
    entered += [key for (_, key), value in stage.entry.typed.items() if value is not None]
    known = (*stage.zones, ADJUSTMENTS, CHOICES, LAST_ROUND, REST, "claimed")
    return [key for key in dict.fromkeys(entered) if key not in known]


def regridded(stage: Stage, taps: Sequence[Tap]) -> list[Hold]:
    """Return the grids whose width was edited after cards were put in them."""
    changed = set()
    for tap in taps:
        for key, width in (tap.widths or {}).items():
            fills_it = key == tap.zone or (tap.op == "put" and tap.value.get(key))
            if fills_it and key in stage.zones and stage.zones[key].columns != width:
                changed.add(key)
    return [zone for zone in stage.zones.values() if zone.places and zone.key in changed]
