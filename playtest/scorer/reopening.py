"""Turn a saved game back into taps, so that one from a file or an import can be corrected too."""

import json
import secrets
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from checker.check import check
from components.files.yaml_reader import Document
from playtest.records.record import Record
from playtest.scorer.entered_games import EnteredGame
from playtest.scorer.entries import TABLE
from playtest.scorer.seating import turn_order
from playtest.scorer.tap_form import TapForm
from playtest.scorer.taps import (
    ADJUSTMENTS,
    CHOICES,
    NOTE,
    ORDER,
    REST,
    RULING,
    Setup,
    Tap,
    note_of,
    standing,
)
from rules.holds import GAP, Hold
from rules.round_keys import last_round_named
from rules.rulesets import holds_of, ruleset_of

Edit = tuple[int, int, str, str, Any]
"""A tap's stage, seat, operation, zone and value."""
_OWN_KEYS = ("name", "claimed", ADJUSTMENTS, "version", "game", "variant", "rulings", "players")


def setup_of(record: Record, game: str) -> Setup:
    """`game` is the key under which the server has the record's game."""
    players = [(seat.name, seat.role_id) for seat in record.seats]
    return Setup(
        game, record.variant, players, dict(record.rulings), bool(record.tableau.get("years"))
    )


def saved_order(entered: EnteredGame) -> list[int]:
    return turn_order(entered.setup, standing(entered.taps[: entered.saved]))


def restated(form: TapForm, record: Record, entered: EnteredGame | None) -> list[Tap]:
    """Return the taps that bring a game to what its record says, which may have been edited."""
    saved = standing(entered.taps[: entered.saved]) if entered else []
    note: Edit = (0, 0, "set", NOTE, record.note)
    if entered and _gives(form, entered.setup, saved, record):
        return [] if note_of(saved) == record.note else _taps([note])

    # Start again from nothing.
    earlier = [tap.id for tap in entered.taps[: entered.saved]] if entered else []
    edits: list[Edit] = [(0, 0, "drop", "", earlier), note]
    for seat, (name, role) in enumerate(setup_of(record, "").players):
        edits += [(0, seat, "set", "name", name), (0, seat, "set", "role", role)]
    edits += [(0, 0, "set", RULING + key, reading) for key, reading in record.rulings.items()]
    # With the widths, a later change of draft can tell that a grid's cards have moved.
    widths = {zone.key: zone.columns for zone in form.zones(0, len(record.seats)) if zone.places}
    taps = [tap._replace(widths=widths or None) for tap in _taps([*edits, *_cards(form, record)])]
    return _reseated(taps, saved_order(entered)) if entered else taps


def _reseated(taps: list[Tap], order: list[int]) -> list[Tap]:
    """Give each player the seat that they had, by which any late tap knows them."""
    seats = dict(enumerate(order))
    moved = [tap._replace(seat=seats.get(tap.seat, tap.seat)) for tap in taps]
    return [*_taps([(0, 0, "set", ORDER, order)]), *moved]


def was_edited(form: TapForm, record: Record, entered: EnteredGame) -> bool:
    """Return whether a record's cards are no longer those from which its correction started."""
    return not _gives(form, entered.setup, standing(entered.taps[: entered.saved]), record)


def _gives(form: TapForm, setup: Setup, taps: Sequence[Tap], record: Record) -> bool:
    report = check(Document("", form.stages(setup, taps)[0].tableau), form.game)
    as_stored = json.loads(json.dumps(report.tableau))
    return bool(as_stored == record.tableau and report.rulings == record.rulings)


def _taps(edits: Sequence[Edit]) -> list[Tap]:
    return [
        Tap(secrets.token_hex(8), "", op, stage, seat, zone, value)
        for stage, seat, op, zone, value in edits
    ]


def _cards(form: TapForm, record: Record) -> list[Edit]:
    final: dict[str, Any] = dict(record.tableau)
    years = final.pop("years", []) if form.years else []
    stages = [*((year.get("year", 0), year) for year in years), (0, final)]
    known = [*_OWN_KEYS]
    if form.role:
        known.append(form.role.key)
    if form.years:
        known.append("year")
    found: list[Edit] = []
    rounds = form.rounds_beyond(last_round_named(holds_of(form.game), final))
    for number, tableau in stages:
        zones = {zone.key: zone for zone in form.zones(number, len(record.seats), rounds)}
        for seat, values in [*enumerate(tableau["players"]), (TABLE, tableau)]:
            own = [zone for zone in zones.values() if zone.shared == (seat == TABLE)]
            found += ((number, seat, *edit) for edit in _edits(own, values, seat))
            rest = {k: v for k, v in values.items() if k not in (*known, *zones)}
            if not ruleset_of(form.game).has_fixed_holds:
                # Any other key is a hold that the game has lost.
                found += ((number, seat, "set", k, rest.pop(k)) for k in rest.keys() - {CHOICES})
                rest |= _entered_as_empty(own, values)
            if rest:
                found.append((number, seat, "set", REST, rest))
    return found


def _entered_as_empty(zones: list[Hold], values: Mapping[str, Any]) -> dict[str, Any]:
    """No card can stand for these, and without them a round would not have been played."""
    listed = [zone for zone in zones if zone.key in values and not zone.is_typed]
    return {z.key: values[z.key] for z in listed if set(z.keys_of(values[z.key])) <= {GAP}}


def _edits(
    zones: list[Hold], values: Mapping[str, Any], seat: int
) -> Iterator[tuple[str, str, Any]]:
    cards = {zone.key: zone.keys_of(values.get(zone.key)) for zone in zones if not zone.is_typed}
    if seat == TABLE:
        for zone in (zone for zone in zones if zone.key in cards):
            for at, key in enumerate(cards[zone.key]):
                if key != GAP:
                    yield "add", zone.key, {"at": at, "item": key} if zone.ordered else key
    else:
        yield "put", "", cards
    typed = [*(zone.key for zone in zones if zone.is_typed), "claimed"]
    yield from (("set", key, values[key]) for key in typed if key in values)
    yield from (("add", ADJUSTMENTS, entry) for entry in values.get(ADJUSTMENTS, ()))
