"""Check that a Sotsugyo tableau is possible with the cards in the box."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from checker.games.sotsugyo.legality_warnings import unlikely, wrong_start
from checker.games.sotsugyo.settlement import unapplied
from checker.games.sotsugyo.settlement_explanation import color_in_sentence
from checker.games.sotsugyo.tableau import Tableau, player_data
from checker.games.sotsugyo.whole_game import follows, year_ends
from checker.legality import Seats, beyond_supply, distinct_names, free_text, player_count
from components.files.yaml_reader import Document
from components.messages import join, tr
from components.problems import Problem
from rules.sotsugyo.box import Box
from rules.sotsugyo.holds import holds, school_cards

_NO_PROMOTION = tr("That is without promotion cards, which come in after year 1.")


def problems(box: Box, tableau: Tableau, document: Document | None = None) -> Iterator[Problem]:
    """Check the tableau, each year end listed in it, and that each follows from the one before."""
    stages = []
    for path, stage in (*year_ends(tableau), ((), tableau)):
        names = [player.name for player in stage.players]
        stages.append((stage, Seats(names, document, path)))
    for stage, seats in stages:
        yield from player_count(box.game, seats)
        yield from distinct_names(seats)
        for rule in (_supply, _markers, _break_rules, _free_text):
            yield from rule(box, stage, seats)
        yield from unlikely(box, stage, seats)
    for (before, _), (after, seats) in pairwise(stages):
        yield from follows(box, before, after, seats)
    if not tableau.year:  # only a finished game reaches the statistics
        yield from wrong_start(box, *stages[-1])


def _supply(box: Box, tableau: Tableau, seats: Seats) -> Iterator[Problem]:
    """Check the teachers, skills and school cards against the box for this player count."""
    count = len(tableau.players)
    held = holds(box, count, year_end=True).player
    players = [player_data(box, player) for player in tableau.players]
    impossible = list(beyond_supply(held, seats, players))
    yield from impossible
    if tableau.year == 1:
        cards = school_cards(box, count, promotion=False)
        early = (replace(h, items=cards, excess="promotion-too-early") for h in held if h.pool)
        for problem in beyond_supply(early, seats, players):
            if all(problem.cards != other.cards for other in impossible):
                yield replace(problem, severity="warning", fix=_NO_PROMOTION)


def _markers(box: Box, tableau: Tableau, seats: Seats) -> Iterator[Problem]:
    """Check that each player has at most one marker on each student."""
    for seat, player in enumerate(tableau.players):
        for color in box.colors:
            if player.markers.count(color) < 2:
                continue
            message = tr(
                "More than one marker on the {color} student.", color=color_in_sentence(box, color)
            )
            fix = tr("A player has at most one on each.")
            yield Problem("duplicate-marker", message, fix, seats.at(seat, "markers"), value=color)


def _break_rules(box: Box, tableau: Tableau, seats: Seats) -> Iterator[Problem]:
    """Check that each student has at most one rule."""
    for color in box.colors:
        rules = [box.rules[key] for key in tableau.rules if box.rules[key].color == color]
        if len(rules) > 1:
            message = tr(
                "The {color} student has more than one rule: {rules}.",
                color=color_in_sentence(box, color),
                rules=join(rule.name for rule in rules),
            )
            fix = tr("Keep the latest; it replaced the other.")
            cards = tuple(rule.card.id for rule in rules)
            yield Problem("duplicate-rule", message, fix, seats.beside("rules"), cards=cards)


def _free_text(box: Box, tableau: Tableau, seats: Seats) -> Iterator[Problem]:
    """Warn of each free-text effect that is left out. Such a skill still scores its SKP."""
    for seat, item, words in unapplied(box, tableau):
        place = seats.beside("rules") if seat is None else seats.at(seat, "skills")
        yield free_text(item.card.id, item.name, words, place)
