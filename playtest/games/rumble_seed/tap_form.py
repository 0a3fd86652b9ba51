"""Rumble Seed's tap form."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from components.language import LANGS, Text
from components.rulesets.rumble_seed.box import Box, PileCard
from components.rulesets.rumble_seed.questions import final_questions
from playtest.scorer.entered_games import Setup, Tap
from playtest.scorer.tap_form import ADJUSTMENTS, Item, StageEntry, Zone, of_stage


class TapForm:
    years = 0

    def __init__(self, box: Box) -> None:
        self.box = box
        labels = {question.key: question.label for question in final_questions(box.settings)}
        self.role_label = labels["disciple"]
        self.roles = {key: box.names.name("element", key) for key in box.disciples}
        pieces = sorted(
            box.supply,
            key=lambda p: (
                p.value,
                box.elements.index(p.element) if p.element in box.elements else -1,
            ),
        )
        items = {
            "ki": [self._item(piece, labels["ki"]) for piece in pieces if piece.value],
            "mana": [self._item(piece, labels["mana"]) for piece in pieces if not piece.value],
            "treasures": [
                Item(key, t.name, key, t.card.count, t.card.count)
                for key, t in box.treasures.items()
            ],
            "workers": [
                Item(key, m.name, key, None, box.settings.workers) for key, m in box.masters.items()
            ],
        }
        self._zones = [
            Zone(key, label, items[key], 5 if key == "workers" else 4)
            for key, label in labels.items()
            if items.get(key)
        ]

    def _item(self, piece: PileCard, kind: Text) -> Item:
        element, number = self.box.names.name("element", piece.element), piece.value or ""
        name = Text(
            *(" ".join(f"{kind.of(lang)} {number} {element.of(lang)}".split()) for lang in LANGS)
        )
        return Item(str(piece), name, self.box.card_ids[piece], self.box.supply[piece])

    def zones(self, stage: int, players: int) -> Sequence[Zone]:
        return self._zones

    def entered(
        self, setup: Setup, taps: Sequence[Tap], stage: int
    ) -> tuple[StageEntry, dict[str, Any]]:
        entry, zones = StageEntry(), {zone.key: zone for zone in self._zones}
        for tap in of_stage(taps, 0):
            entry.apply(tap, zones)
        players = [
            {
                "name": name,
                "disciple": role,
                **{
                    key: dict(Counter(entry.of(seat, key)))
                    if key in ("mana", "workers")
                    else entry.of(seat, key)
                    for key in zones
                },
                "adjustments": entry.of(seat, ADJUSTMENTS),
                "claimed": entry.claims.get(seat),
            }
            for seat, (name, role) in enumerate(setup.players)
        ]
        return entry, {
            "variant": setup.variant,
            "rulings": dict(setup.rulings),
            "players": players,
        }
