"""Turn a game's holds into zones to tap, and the taps into a tableau for each stage.

A stage starts from the cards that the year before left. Once a player has entered anything in it,
it holds what they said lies on the table, and a later change to an earlier year doesn't move that.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from math import ceil
from typing import Any, NamedTuple

from checker.tableau.common_parts import VERSION
from components.language import Text
from playtest.scorer.entries import TABLE, StageEntry, alike
from playtest.scorer.rounds import end_at
from playtest.scorer.seating import in_turn_order
from playtest.scorer.taps import (
    ADJUSTMENTS,
    CHOICES,
    LAST_ROUND,
    REST,
    Cards,
    Setup,
    Tap,
)
from rules.formulas.spelling import loose
from rules.game import Game
from rules.holds import Hold
from rules.round_keys import last_round_named
from rules.rulesets import holds_of

_ROUNDS_AT_A_TIME = 10
_SPARE_ROUNDS = 4


class Stage(NamedTuple):
    number: int
    """The year end, counted from 1, or 0 for the final tally."""
    zones: Mapping[str, Hold]
    entry: StageEntry
    carried: StageEntry
    """What the years before it leave on the table now."""
    bases: Mapping[int, Cards]
    """For each player who has entered anything, the carried cards that they started from."""
    tableau: dict[str, Any]

    def base(self, seat: int) -> Cards:
        return self.bases[seat] if seat in self.bases else self.carried.cards(seat, self.zones)


class Opening(NamedTuple):
    """What is asked before the first year: which card of a shared zone was there from the start."""

    zone: str
    question: Text


class TapForm:
    """The form of a game that is scored once. One with year ends has a subclass."""

    def __init__(self, game: Game) -> None:
        holds = holds_of(game)
        self.game = game
        self.role = holds.role
        self.years = holds.years
        self._is_long = holds.most_rounds > holds.rounds
        self.roles = {item.key: item.name for item in self.role.items} if self.role else {}
        self.figures: Mapping[str, Text] = {}
        self.suits: Mapping[str, Text] = {}
        """With `figures`, what an adjustment at a year end can be of."""
        self.seldom_changed: Sequence[str] = ()
        """The zones of a year end that follow from the others, so that a page may pass them by."""

    def without_ids(self, text: Text) -> Text:
        """Reword what the checker says, if that has ids which only a typed tableau needs."""
        return text

    def opening(self, players: int) -> Opening | None:
        return None

    def zones(self, stage: int, players: int, rounds: int = 0) -> Sequence[Hold]:
        """Of a long match, give the first `rounds` rounds."""
        listed = max(rounds, _ROUNDS_AT_A_TIME) if self._is_long else 0
        holds = holds_of(self.game, players, rounds=listed)
        return [hold for hold in holds.every if not hold.role]

    def rounds_for(self, taps: Sequence[Tap]) -> int:
        """Return how many rounds of a long match these taps need, or 0 if the first few will do."""
        if not self._is_long:
            return 0
        keys: dict[str, object] = {}
        last = 0
        for tap in taps:
            if tap.op == "put":
                keys |= {key: None for key, cards in tap.value.items() if cards}
            elif tap.zone == REST:
                keys |= tap.value
            elif tap.zone == LAST_ROUND:
                last = max(last, tap.value or 0)
            else:
                keys[tap.zone] = None
        return self.rounds_beyond(max(last, last_round_named(holds_of(self.game), keys)))

    def rounds_beyond(self, last: int) -> int:
        """Some rounds are to spare, so that a phone with no connection can carry on."""
        batches = ceil((last + _SPARE_ROUNDS) / _ROUNDS_AT_A_TIME)
        return batches * _ROUNDS_AT_A_TIME if batches > 1 else 0

    def share(
        self, entry: StageEntry, carried: StageEntry, taps: Sequence[Tap], zones: Mapping[str, Hold]
    ) -> None:
        """Apply a stage's taps on the zones that all players share."""
        for tap in taps:
            entry.apply(tap, zones)

    def following(self, stage: Stage) -> StageEntry:
        """Return what a year end leaves on the table."""
        raise NotImplementedError

    def stages(self, setup: Setup, taps: Sequence[Tap]) -> dict[int, Stage]:
        """Return each stage in order, the final tally last. `taps` are those that stand.

        Its players are numbered by their place in the turn order.
        """
        setup, taps = in_turn_order(setup, taps)
        baseless = [tap for tap in taps if tap.base is None]
        if self.years and len(baseless) < len(taps) and any(map(self._needs_base, baseless)):
            # Taps from pnp 1.0, or of a reopened record, keep the table that they gave alone.
            alone = self._walk(setup, baseless)
            taps = [tap._replace(base=tap.base or alone[tap.stage].base(tap.seat)) for tap in taps]
        return self._walk(setup, taps)

    def _needs_base(self, tap: Tap) -> bool:
        return not tap.is_game_wide and tap.stage != 1

    def _walk(self, setup: Setup, taps: Sequence[Tap]) -> dict[int, Stage]:
        """A year in which nothing is entered is skipped, so the final tally can stand alone."""
        stages = {}
        carried = StageEntry()
        earlier: list[dict[str, Any]] = []
        for number in (*range(1, self.years + 1), 0):
            own = [tap for tap in taps if tap.stage == number and not tap.is_game_wide]
            stage = stages[number] = self._stage(number, setup, own, carried)
            year = dict(stage.tableau)
            stage.tableau["version"] = VERSION  # it says that cards are named by their ids
            stage.tableau.update(variant=setup.variant, rulings=self._still_open(setup.rulings))
            if self.years:
                stage.tableau["years"] = earlier.copy()
            shared = (entry.cards(TABLE, stage.zones) for entry in (stage.entry, carried))
            has_entries = bool(stage.bases) or not alike(*shared)
            if number and has_entries:
                earlier.append(year)
                carried = self.following(stage)
        return stages

    def _still_open(self, rulings: Mapping[str, str]) -> dict[str, str]:
        return {p.id: rulings[p.id] for p in self.game.known_points if p.id in rulings}

    def _stage(self, number: int, setup: Setup, taps: Sequence[Tap], carried: StageEntry) -> Stage:
        listed = self.zones(number, len(setup.players), self.rounds_for(taps))
        zones = {zone.key: zone for zone in listed}
        shared = []
        own: dict[int, list[Tap]] = defaultdict(list)
        for tap in taps:
            if tap.seat == TABLE or (tap.zone in zones and zones[tap.zone].shared):
                shared.append(tap)
            else:
                own[tap.seat].append(tap)

        entry = StageEntry()
        bases = {}
        for seat in range(len(setup.players)):
            base = self._enter(entry, seat, own[seat], carried.cards(seat, zones), zones)
            if base is not None:
                bases[seat] = base
        self.share(entry, carried, shared, zones)
        tableau = self._tableau(entry, setup, zones, number)
        return Stage(number, zones, entry, carried, bases, tableau)

    def _enter(
        self,
        entry: StageEntry,
        seat: int,
        taps: Sequence[Tap],
        carried: Cards,
        zones: Mapping[str, Hold],
    ) -> Cards | None:
        """Apply one player's taps, and return the cards that they started from.

        If the taps say nothing, leave the player with the carried cards, and return None.
        """
        base = carried
        has_spoken = False
        for tap in taps:
            if not has_spoken or tap.op == "put":
                base = carried if tap.base is None else tap.base
                entry.put(seat, base)
            entry.apply(tap, zones)
            has_spoken = not self.years or _says_something(entry, seat, base, zones)
        if has_spoken:
            return base
        entry.put(seat, carried)
        return None

    def _tableau(
        self, entry: StageEntry, setup: Setup, zones: Mapping[str, Hold], year: int
    ) -> dict[str, Any]:
        players = []
        for seat, (name, role) in enumerate(setup.players):
            player: dict[str, Any] = {"name": name, ADJUSTMENTS: entry.of(seat, ADJUSTMENTS)}
            if self.role:
                player[self.role.key] = role
            player |= _values(entry, seat, zones)
            if not year:
                player["claimed"] = entry.typed.get((seat, "claimed"))
            players.append(player)
        tableau = {"players": players, **_values(entry, TABLE, zones)}
        if year:
            tableau["year"] = year
        return tableau


def _values(entry: StageEntry, seat: int, zones: Mapping[str, Hold]) -> dict[str, Any]:
    """Return the keys of one player, or with `TABLE` the table's. A blank zone has none."""
    values = dict(entry.typed.get((seat, REST), {}))
    if (seat, CHOICES) in entry.typed:
        values[CHOICES] = entry.typed[seat, CHOICES]
    if CHOICES in values:
        values[CHOICES] = _still_held(values[CHOICES], entry.cards(seat, zones), zones)
    own = [zone for zone in zones.values() if zone.shared == (seat == TABLE)]
    for zone in own:
        if (value := entry.value(seat, zone)) is not None:
            values[zone.key] = value
    if last_round := entry.typed.get((0, LAST_ROUND)):
        end_at(last_round, values, own)
    return values


def _still_held(
    choices: Mapping[str, Any], cards: Cards, zones: Mapping[str, Hold]
) -> dict[str, Any]:
    """Drop what was said of wild cards that have since been taken away."""
    copies: Counter[str] = Counter()
    for zone, keys in cards.items():
        by_key = zones[zone].by_key
        keys = [by_key[entry].key for entry in keys if entry in by_key]  # without their extras
        for item in zones[zone].items:
            for name in {loose(name) for name in (item.key, *item.name)}:
                copies[name] += keys.count(item.key)
    kept = {name: said[: copies.get(loose(name), len(said))] for name, said in choices.items()}
    return {name: said for name, said in kept.items() if said}


def _says_something(entry: StageEntry, seat: int, base: Cards, zones: Mapping[str, Hold]) -> bool:
    """A card that was tapped and taken away again says nothing."""
    claimed = entry.typed.get((seat, "claimed")) is not None
    return claimed or bool(entry.of(seat, ADJUSTMENTS)) or not alike(entry.cards(seat, zones), base)
