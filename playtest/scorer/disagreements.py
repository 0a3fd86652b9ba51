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
    entries = [stage.entry for stage in stages.values()]
    used = {seat for entry in entries for (seat, _), held in entry.held.items() if held}
    used |= {
        seat
        for entry in entries
        for (seat, key), value in entry.typed.items()
        if value is not None and key != LAST_ROUND and (key != "claimed" or not value)
    }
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
    """Return a tap for each card of which a player or the table has copies from different phones."""
    added = {
        (*_place(stages, tap), tap.value, tap.device): tap
        for tap in taps
        if tap.op == "add" and isinstance(tap.value, str) and tap.device
    }
    phones = Counter(key[:4] for key in added)
    doubled = {key[:4]: tap for key, tap in added.items() if phones[key[:4]] > 1}
    return [
        tap
        for (stage, seat, zone, card), tap in doubled.items()
        if zone in stages[stage].zones and stages[stage].entry.of(seat, zone).count(card) > 1
    ]


def covered(stages: Mapping[int, Stage], taps: Sequence[Tap]) -> list[Tap]:
    """Return the taps whose card another phone has replaced, by filling the same place."""
    lying: dict[object, Tap] = {}
    lost: dict[object, Tap] = {}
    for tap in (tap for tap in taps if isinstance(tap.value, dict) and "at" in tap.value):
        old = lying.pop(cell := (*_place(stages, tap), tap.value["at"]), None)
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
    widths = {
        (key, width)
        for tap in taps
        for key, width in (tap.widths or {}).items()
        if key == tap.zone or (tap.op == "put" and tap.value.get(key))
    }
    grids = [zone for zone in stage.zones.values() if zone.places]
    return [zone for zone in grids if any(k == zone.key and w != zone.columns for k, w in widths)]
