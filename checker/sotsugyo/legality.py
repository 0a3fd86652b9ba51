"""What the box of Sotsugyo rules out."""

from collections.abc import Iterator

from checker.legality import (
    Holding,
    Seats,
    Supply,
    beyond_supply,
    distinct_names,
    free_text,
    player_count,
)
from checker.sotsugyo.tableau import Tableau
from components.documents import Document
from components.effects import FreeText
from components.language import Text
from components.problems import Problem
from components.rulesets.sotsugyo.box import Box, Study


def problems(box: Box, tableau: Tableau, document: Document | None = None) -> Iterator[Problem]:
    seats = Seats([player.name for player in tableau.players], document)
    yield from player_count(box.game, seats)
    yield from distinct_names(seats)
    for rule in (_subjects, _skills, _markers, _school_cards, _free_text):
        yield from rule(box, tableau, seats)


def _subjects(box: Box, tableau: Tableau, seats: Seats) -> Iterator[Problem]:
    """No subject is taught by two players."""

    def supply(subject: str) -> Supply:
        cards = box.game.cards("teacher")
        card = next(card for card in cards if card.text("subject").of("en") == subject)
        name = box.names.name("subject", subject)
        return Supply(card.id, Text(f"{name.of('en')} teacher", f"{name.of('ja')}の教師カード"), 1)

    held = (Holding(p.subject, n, ("subject",)) for n, p in enumerate(tableau.players) if p.subject)
    return beyond_supply("duplicate-subject", seats, held, supply)


def _skills(box: Box, tableau: Tableau, seats: Seats) -> Iterator[Problem]:
    """No skill is held more often than it is printed."""

    def supply(key: str) -> Supply:
        skill = box.skills[key]
        name = Text(
            f"Skill {key} ({skill.name.of('en')})", f"スキル {key}「{skill.name.of('ja')}」"
        )
        return Supply(skill.card.id, name, skill.card.count)

    held = (Holding(s, n, ("skills",)) for n, p in enumerate(tableau.players) for s in p.skills)
    return beyond_supply("duplicate-skill", seats, held, supply)


def _markers(box: Box, tableau: Tableau, seats: Seats) -> Iterator[Problem]:
    """A player has at most one marker on each student."""
    for seat, player in enumerate(tableau.players):
        for color in (color for color in box.colors if player.markers.count(color) > 1):
            name = box.names.name("color", color)
            message = Text(
                f"More than one marker on the {name.of('en').lower()} student.",
                f"{name.of('ja')}の生徒にマーカーが2個以上あります。",
            )
            fix = Text("A player has at most one on each.", "各生徒に置けるのは1人1個までです。")
            yield Problem("duplicate-marker", message, fix, seats.at(seat, "markers"), value=color)


def _school_cards(box: Box, tableau: Tableau, seats: Seats) -> Iterator[Problem]:
    """Upright and sideways together, there are no more of a card than that many players use."""
    copies = box.supply(len(tableau.players))

    def supply(card: Study) -> Supply:
        color = box.names.name("color", card.color)
        name = Text(f"{color.of('en')} {card.value}", f"{color.of('ja')}の「{card.value}」")
        return Supply(box.card_id(card), name, copies[card])

    held = (
        Holding(card, seat, (key, card.color))
        for seat, player in enumerate(tableau.players)
        for key, cards in (("scored", player.scored), ("upright", player.upright))
        for card in cards
    )
    return beyond_supply("over-supply", seats, held, supply)


def _free_text(box: Box, tableau: Tableau, seats: Seats) -> Iterator[Problem]:
    """A skill in the designer's own words counts for its SKP, whatever else it says."""
    for seat, player in enumerate(tableau.players):
        for skill in (box.skills[key] for key in player.skills):
            if isinstance(skill.effect, FreeText):
                place = seats.at(seat, "skills")
                yield free_text(skill.card.id, skill.name, skill.effect.text, place)
