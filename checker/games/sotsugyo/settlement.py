"""Settle a year end: work out which cards each player may score, keep and discard.

The results are numbers only, each with its source.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from checker.games.sotsugyo.tableau import Correction, Player, Tableau
from components.language import Text
from components.model.effects import FreeText
from rules.rulings import Ruling, other_readings
from rules.sotsugyo import effects
from rules.sotsugyo.box import Box, Break, Study


class Change(NamedTuple):
    """The amount that a rule, a skill or a manual adjustment adds to one figure."""

    figure: str
    """The figure changed: `total`, `cutoff`, `may_score`, `keep`, or `edge` (merit only)."""
    amount: int
    source: Break | Correction


class Figures(NamedTuple):
    """One player's figures in one colour, before the merit is known."""

    upright: list[int]
    sideways: int
    marker: bool
    total: int
    cutoff: int
    changes: list[Change]

    @property
    def passed(self) -> bool:
        return self.total >= self.cutoff

    @property
    def for_merit(self) -> int:
        return self.total + self.extra("edge")

    def extra(self, figure: str) -> int:
        if not self.changes:  # the usual case, which bots meet very often
            return 0
        return sum([change.amount for change in self.changes if change.figure == figure])


class Verdict(NamedTuple):
    """The cards suggested for one player to turn, keep and discard in one colour.

    The lists' lengths are how many cards the player may turn and keep.
    """

    figures: Figures
    merit: bool
    turn: list[int]
    keep: list[int]
    discard: list[int]

    @property
    def may_score(self) -> int:
        return len(self.turn)


class ColorSettlement(NamedTuple):
    """The settlement of one colour, for all players."""

    verdicts: list[Verdict]
    tied: list[int]
    """The seats that share the highest total, starting with the winner of the tie."""
    reversed_by: Break | None

    @property
    def leader_passed(self) -> bool:
        return bool(self.tied) and self.verdicts[self.tied[0]].figures.passed


Settlement = dict[str, ColorSettlement]


def in_force(box: Box, rules: Sequence[str], skills: Sequence[str]) -> list[Break]:
    """Return the rules and skills that apply to one player: by colour, and rules before skills."""
    found = [box.rules[key] for key in sorted(rules)] + [box.skills[key] for key in sorted(skills)]
    return sorted(found, key=lambda item: box.colors.index(item.color))


def settle(box: Box, tableau: Tableau) -> Settlement:
    """Settle every colour. All players' figures are fixed before any card is turned."""
    breaks = [_bearing_on_figures(box, tableau, player) for player in tableau.players]
    rules = (box.rules[key] for key in tableau.rules)
    reverser = next((r for r in rules if isinstance(r.effect, effects.MeritReversed)), None)
    settlement = {}
    for color in box.colors:
        by_seat = [figures(box, p, color, b) for p, b in zip(tableau.players, breaks, strict=True)]
        tied = _leaders(box, tableau, color, by_seat, reverser is not None)
        keep_leftovers = tableau.rulings["leftovers"] == "keep"
        verdicts = [
            _verdict(box, color, found, [seat] == tied[:1], keep_leftovers)
            for seat, found in enumerate(by_seat)
        ]
        settlement[color] = ColorSettlement(verdicts, tied, reverser)
    return settlement


def _bearing_on_figures(box: Box, tableau: Tableau, player: Player) -> list[Break]:
    breaks = in_force(box, tableau.rules, player.skills)
    return [item for item in breaks if type(item.effect) in effects.ON_FIGURES]


def figures(box: Box, player: Player, color: str, breaks: Sequence[Break]) -> Figures:
    upright = sorted([card.value for card in player.upright if card.color == color])
    sideways = len([card for card in player.scored if card.color == color])
    marker = color in player.markers
    total = sum(upright) + sideways
    cutoff = box.settings.marker_cutoff if marker else box.settings.cutoff

    changes = []
    for item in breaks:
        kind = type(item.effect)
        if kind in effects.ON_TOTALS:
            if bonus := _total_bonus(item, player, upright, sideways):
                changes.append(Change("total", bonus, item))
                total += bonus
        elif kind in effects.ON_CUTOFFS:
            shift = _cutoff_shift(box, item, player, color, cutoff)
            if shift:
                changes.append(Change("cutoff", shift, item))
                cutoff += shift
    for entry in player.corrections:
        if entry.color == color:
            total += entry.total
            cutoff += entry.cutoff
            changes += [Change(name, n, entry) for name, n in entry.amounts().items() if n]

    # These depend on whether the player passes, so they come last.
    changes += _verdict_changes(breaks, len(upright), total, cutoff)
    return Figures(upright, sideways, marker, total, cutoff, changes)


def _verdict_changes(
    breaks: Sequence[Break], upright: int, total: int, cutoff: int
) -> list[Change]:
    changes = []
    for item in breaks:
        effect = item.effect
        if total < cutoff:
            if type(effect) is effects.KeepUpright and upright > 1:
                changes.append(Change("keep", effect.cards, item))
        elif type(effect) is effects.HighTotal and total >= effect.total:
            changes.append(Change("may_score", 1, item))
        elif type(effect) is effects.MeritEdge:
            changes.append(Change("edge", effect.bonus, item))
    return changes


def _total_bonus(item: Break, player: Player, upright: list[int], sideways: int) -> int:
    effect = item.effect
    if type(effect) is effects.NumberBonus:
        return effect.bonus * upright.count(effect.value)
    if type(effect) is effects.ScoredBonus:
        return effect.bonus if sideways else 0
    if type(effect) is effects.ManyCards:
        return effect.bonus if len(upright) >= effect.cards else 0
    if type(effect) is effects.PairBonus:
        has_pair = len(set(upright)) < len(upright)
        return effect.bonus if has_pair else 0
    if type(effect) is effects.Variety and upright:
        colors = {card.color for card in player.upright}
        return effect.bonus if len(colors) >= effect.colors else 0
    return 0


def _cutoff_shift(box: Box, item: Break, player: Player, color: str, cutoff: int) -> int:
    effect = item.effect
    if type(effect) is effects.CutoffChange and effect.color in (None, color):
        return effect.change
    if type(effect) is effects.CutoffFixed and effect.color == color:
        return effect.to - cutoff
    if type(effect) is effects.MarkerCutoff and color in player.markers:
        return effect.change
    if type(effect) is effects.ReluctantCutoff:
        reluctant = box.motivation[color][player.subject] <= effect.motivation
        return effect.change if reluctant else 0
    return 0


def _leaders(
    box: Box, tableau: Tableau, color: str, by_seat: list[Figures], lower: bool
) -> list[int]:
    """Return the seats with the highest total, starting with the winner of the tie.

    A tie goes to the higher motivation, or to the lower if a rule sets `lower`.
    """
    everyone = tableau.rulings["merit"] == "void"
    totals = {
        seat: f.for_merit for seat, f in enumerate(by_seat) if f.passed or (everyone and f.total)
    }
    best = max(totals.values(), default=0)
    tied = [seat for seat, total in totals.items() if total == best]
    motivation = box.motivation[color]
    return sorted(
        tied, key=lambda seat: motivation[tableau.players[seat].subject], reverse=not lower
    )


def _verdict(box: Box, color: str, found: Figures, leads: bool, keep_leftovers: bool) -> Verdict:
    """Work out a player's verdict, turning the most hearts and keeping the highest numbers."""
    if not found.upright:
        return Verdict(found, False, [], [], [])
    merit = leads and found.passed and len(found.upright) > 1
    cards = sorted(found.upright, key=lambda value: (-box.skp[Study(color, value)], value))
    count = found.extra("may_score")
    if found.passed:
        count += 2 if merit else 1
    count = max(count, 0)
    turn = cards[:count]

    rest = sorted(cards[count:], reverse=True)
    if not found.passed:
        kept = 1
    elif keep_leftovers:
        kept = len(rest)
    else:
        kept = 0
    kept = max(kept + found.extra("keep"), 0)
    return Verdict(found, merit, turn, rest[:kept], rest[kept:])


def after(box: Box, tableau: Tableau, settlement: Settlement) -> tuple[Player, ...]:
    """Return the players as they are once the suggested cards are turned and kept."""
    players = []
    for seat, player in enumerate(tableau.players):
        scored = list(player.scored)
        kept = []
        for color, settled in settlement.items():
            verdict = settled.verdicts[seat]
            scored += [Study(color, value) for value in verdict.turn]
            kept += [Study(color, value) for value in verdict.keep]
        players.append(player._replace(scored=tuple(scored), upright=tuple(kept), corrections=()))
    return tuple(players)


class Alternative(NamedTuple):
    """Another reading of one ruling, and each (seat, colour, verdict) that it changes."""

    ruling: Ruling
    reading: str
    changed: list[tuple[int, str, Verdict]]


def alternatives(box: Box, tableau: Tableau) -> Iterator[Alternative]:
    """Yield each other reading of a ruling that changes the settlement.

    The cards kept after the last year don't matter, so changes to those are ignored.
    """
    keeping = tableau.year < box.settings.years
    settlement = settle(box, tableau)
    for ruling, reading in other_readings(box.game.open_points, tableau.rulings):
        other = settle(box, tableau._replace(rulings={**tableau.rulings, ruling.id: reading}))
        changed = []
        for color in box.colors:
            for seat, new in enumerate(other[color].verdicts):
                old = settlement[color].verdicts[seat]
                if old.turn != new.turn or (keeping and old.keep != new.keep):
                    changed.append((seat, color, new))
        if changed:
            yield Alternative(ruling, reading, changed)


def unapplied(box: Box, tableau: Tableau) -> Iterator[tuple[int | None, Break, Text]]:
    """Yield the free-text rules and each seat's free-text skills that no adjustment allows for."""
    held: list[tuple[int | None, Break]] = []
    adjusted = [bool(player.corrections or player.adjustments) for player in tableau.players]
    if not any(adjusted):
        held += [(None, box.rules[key]) for key in _rules_in_force(box, tableau)]
    for seat, player in enumerate(tableau.players):
        if not adjusted[seat]:
            held += [(seat, box.skills[key]) for key in player.skills]
    for holder, item in held:
        if isinstance(item.effect, FreeText):
            yield holder, item, item.effect.text


def _rules_in_force(box: Box, tableau: Tableau) -> Sequence[str]:
    """Where a final tableau doesn't say, take every rule that came with a skill or an earlier year."""
    if tableau.year or tableau.rules:
        return tableau.rules
    last = tableau.earlier[-1] if tableau.earlier else None
    if last and last.year == box.settings.years:
        return last.rules
    rules = list(last.rules) if last else []
    for player in tableau.players:
        rules += [key for key in player.skills if key in box.rules]
    return list(dict.fromkeys(rules))
