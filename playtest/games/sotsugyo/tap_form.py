"""Sotsugyo's tap form. Each year starts from the position that the last settlement left."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache

from checker.games.sotsugyo.settlement import after, settle
from checker.games.sotsugyo.tableau import read_tableau
from components.files.yaml_reader import Document
from components.language import Lang, Text
from components.messages import composed, tr
from playtest.scorer.entries import TABLE, StageEntry
from playtest.scorer.tap_form import Opening, Stage, TapForm
from playtest.scorer.taps import Tap
from rules.holds import Hold
from rules.sotsugyo.box import Box
from rules.sotsugyo.holds import holds
from rules.tableau.nodes import Node

_IN_FORCE = tr("Break rules in force, for everyone")
_EARLIER = tr("Sideways from earlier years")


def _skills_held(entry: StageEntry) -> set[str]:
    skills: set[str] = set()
    for (_, zone), keys in entry.held.items():
        if zone == "skills":
            skills.update(keys)
    return skills


class YearsTapForm(TapForm):
    def __init__(self, box: Box) -> None:
        super().__init__(box.game)
        self.box = box
        self._zones = cache(self._make_zones)
        year_end = holds(self.box, year_end=True)
        self.figures = year_end.figures
        self.suits = {item.key: item.name for item in year_end.by_key["markers"].items}
        self.seldom_changed = ("rules", "scored")

    def without_ids(self, text: Text) -> Text:
        """`Rule blue-3 (Constellations)` keeps only its title. The label `Skill blue-3` loses its id."""

        def write(lang: Lang) -> str:
            words = text.of(lang)
            for key in (key for key in self.box.skills if key in words):
                titles = [breaks[key].name.of(lang) for breaks in (self.box.skills, self.box.rules)]
                either = "|".join(map(re.escape, titles))
                words = re.sub(rf"{re.escape(key)} ?[(（「]({either})[)）」]", r"\1", words)
                words = words.removesuffix(f" {key}").replace(key, titles[0])
            return words

        return composed([text], write)

    def opening(self, players: int) -> Opening | None:
        if players > self.box.settings.opening_rule_players or not self.box.rules:
            return None
        return Opening("rules", tr("Which break rule was turned up at the start?"))

    def zones(self, stage: int, players: int, rounds: int = 0) -> Sequence[Hold]:
        return self._zones(bool(stage), players)

    def _make_zones(self, year_end: bool, players: int) -> list[Hold]:
        held = holds(self.box, players, year_end).by_key
        skills = self._by_column(held["skills"])
        if not year_end:
            return [held["scored"], skills]
        rules = replace(self._by_column(held["rules"]), label=_IN_FORCE)
        scored = replace(held["scored"], label=_EARLIER)
        return [held["upright"], held["markers"], skills, rules, scored]

    def _by_column(self, hold: Hold) -> Hold:
        """List the breaks in the order that gives each colour a column."""
        breaks = (self.box.rules if hold.shared else self.box.skills).values()
        row: dict[str, int] = {}
        for color in self.box.colors:
            keys = [item.id for item in breaks if item.color == color]
            row |= {key: index for index, key in enumerate(keys)}
        titles = {found.id: found.name for found in breaks}  # players know no ids
        items = [item._replace(name=titles[item.key], card_name=None) for item in hold.items]
        return replace(hold, items=sorted(items, key=lambda item: row[item.key]))

    def share(
        self, entry: StageEntry, carried: StageEntry, taps: Sequence[Tap], zones: Mapping[str, Hold]
    ) -> None:
        super().share(entry, carried, [tap for tap in taps if tap.zone != "rules"], zones)
        if "rules" not in zones:  # no rule bears on the final tally
            return
        won = _skills_held(entry) - _skills_held(carried)
        rules = []
        for color in self.box.colors:
            rules += self._rules(color, carried.of(TABLE, "rules"), won, taps)
        entry.put(TABLE, {"rules": rules})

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
        for tap in taps:
            if tap.zone != "rules" or tap.value not in (brought or own):
                continue
            if tap.op == "add":
                rules = [tap.value]
            else:
                rules = [key for key in rules if key != tap.value] or brought
        return rules

    def following(self, stage: Stage) -> StageEntry:
        entry = stage.entry
        data: dict[str, object] = stage.tableau | {"years": []}
        tableau = read_tableau(self.box, Node(Document("", data), [], data))
        carried = StageEntry({(TABLE, "rules"): list(entry.of(TABLE, "rules"))})
        if not all(player.subject for player in tableau.players):
            return carried  # the game was edited since these taps; the checker reports it
        for seat, player in enumerate(after(self.box, tableau, settle(self.box, tableau))):
            carried.of(seat, "scored").extend(card.key for card in player.scored)
            carried.of(seat, "upright").extend(card.key for card in player.upright)
            carried.of(seat, "markers").extend(player.markers)
            carried.of(seat, "skills").extend(player.skills)
        return carried
