"""Sotsugyo's tap form. Each year starts from the position that the last settlement left."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from checker.games.sotsugyo.settlement import after, settle
from checker.games.sotsugyo.settlement_explanation import card_name
from checker.games.sotsugyo.tableau import read_tableau
from checker.tableau.nodes import Node
from components.files.yaml_reader import Document
from components.language import Text
from components.rulesets.sotsugyo.box import Box, Break, Study
from playtest.scorer.entered_games import Setup, Tap
from playtest.scorer.tap_form import ADJUSTMENTS, Item, StageEntry, Zone, of_stage


def _key(card: Study) -> str:
    return f"{card.color}-{card.value}"


class TapForm:
    role_label = Text("Subject", "教科")

    def __init__(self, box: Box) -> None:
        self.box = box
        self.years = box.settings.years
        self.roles = {key: box.names.name("subject", key) for key in box.subjects}
        self._zones = cache(self._make_zones)

    def zones(self, stage: int, players: int) -> Sequence[Zone]:
        return self._zones(bool(stage), players)

    def _make_zones(self, year_end: bool, players: int) -> list[Zone]:
        box, supply = self.box, self.box.supply(players)
        studies = [card for color in box.colors for card in sorted(supply) if card.color == color]
        cards = [
            Item(_key(card), card_name(box, card), box.card_id(card), supply[card])
            for card in studies
        ]
        across = min(max(len(cards) // len(box.colors), 3), 6)

        def breaks(found: dict[str, Break], counted: bool) -> list[Item]:
            """List the breaks in the order that gives each colour a column."""
            ordered = sorted(
                found.values(),
                key=lambda b: [o.id for o in found.values() if o.color == b.color].index(b.id),
            )
            return [
                Item(
                    b.id,
                    Text(f"{b.id} {b.name.of('en')}", f"{b.id} {b.name.of('ja')}"),
                    b.card.id,
                    b.card.count if counted else None,
                    b.card.count,
                )
                for b in ordered
            ]

        skills = Zone("skills", Text("Skills", "スキル"), breaks(box.skills, True), 5)
        if not year_end:
            return [
                Zone("scored", Text("Sideways cards", "横倒しのカード"), cards, across, "school"),
                skills,
            ]
        students = {card.text("color").of("en"): card.id for card in box.game.cards("student")}
        markers = [
            Item(color, box.names.name("color", color), students[color], None, 1)
            for color in box.colors
        ]
        return [
            Zone("upright", Text("Upright cards", "縦置きのカード"), cards, across, "school"),
            Zone("markers", Text("Markers", "マーカー"), markers, 5),
            skills,
            Zone(
                "rules",
                Text("Break rules in force, for everyone", "有効な追加ルール（全員共通）"),
                breaks(box.rules, False),
                5,
                shared=True,
            ),
            Zone(
                "scored",
                Text("Sideways from earlier years", "前年までの横倒しのカード"),
                cards,
                across,
                "school",
            ),
        ]

    def entered(
        self, setup: Setup, taps: Sequence[Tap], stage: int
    ) -> tuple[StageEntry, dict[str, Any]]:
        """Return what has been entered for a stage, and the same as a tableau for the checker.

        A year end with no taps is skipped, so the final tally can be entered on its own.
        """
        entry, earlier = StageEntry(), []
        for year in range(1, stage or self.years + 1):
            if own := of_stage(taps, year):
                earlier.append(self._tapped(entry, own, setup, year))
                entry = self._carried(entry, earlier[-1] | {"rulings": dict(setup.rulings)})
        data = self._tapped(entry, of_stage(taps, stage), setup, stage)
        if not stage:
            entry.held = {key: held for key, held in entry.held.items() if key[1] != "upright"}
        return entry, data | {"rulings": dict(setup.rulings), "years": earlier}

    def _tapped(
        self, entry: StageEntry, taps: Sequence[Tap], setup: Setup, stage: int
    ) -> dict[str, Any]:
        zones = {zone.key: zone for zone in self.zones(stage, len(setup.players))}
        seats = range(len(setup.players))
        before = {key for seat in seats for key in entry.of(seat, "skills")}
        for tap in taps:
            if tap.zone != "rules":
                entry.apply(tap, zones)
        won = {key for seat in seats for key in entry.of(seat, "skills")} - before
        rules = entry.of(-1, "rules")
        rules[:] = [
            key for color in self.box.colors for key in self._rules(color, rules, won, taps)
        ]
        players = []
        for seat, (name, role) in enumerate(setup.players):
            player: dict[str, Any] = {
                "name": name,
                "subject": role,
                ADJUSTMENTS: entry.of(seat, ADJUSTMENTS),
            }
            for zone in zones.values():
                if not zone.shared:
                    held = entry.of(seat, zone.key)
                    player[zone.key] = _by_color(held) if zone.pool else list(held)
            players.append(player if stage else player | {"claimed": entry.claims.get(seat)})
        return {"players": players} | (
            {"year": stage, "rules": list(entry.of(-1, "rules"))} if stage else {}
        )

    def _rules(
        self, color: str, carried: list[str], won: set[str], taps: Sequence[Tap]
    ) -> list[str]:
        """Return the break rules in force in one colour.

        A skill won this year brings its rule, and taps decide what the skills leave open. Which of
        two new skills came last is unknown, so both rules stay, for the checker to object to.
        """
        own = [key for key, rule in self.box.rules.items() if rule.color == color]
        brought = [key for key in own if key in won]
        rules = brought or [key for key in own if key in carried]
        for tap in (tap for tap in taps if tap.zone == "rules" and tap.value in (brought or own)):
            rules = (
                [tap.value]
                if tap.op == "add"
                else [key for key in rules if key != tap.value] or brought
            )
        return rules

    def _carried(self, entry: StageEntry, data: dict[str, Any]) -> StageEntry:
        tableau = read_tableau(self.box, Node(Document("", data), [], data))
        carried = StageEntry({(-1, "rules"): list(entry.of(-1, "rules"))})
        if not all(player.subject for player in tableau.players):
            return carried  # the game was edited since these taps; the checker reports it
        for seat, player in enumerate(after(self.box, tableau, settle(self.box, tableau))):
            carried.of(seat, "scored").extend(map(_key, player.scored))
            carried.of(seat, "upright").extend(map(_key, player.upright))
            carried.of(seat, "markers").extend(player.markers)
            carried.of(seat, "skills").extend(player.skills)
        return carried


def _by_color(keys: list[str]) -> dict[str, list[str]]:
    cards: dict[str, list[str]] = {}
    for key in keys:
        color, _, value = key.rpartition("-")
        cards.setdefault(color, []).append(value)
    return cards
