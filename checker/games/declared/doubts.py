"""Point out cards that the players may have meant in another way than they were read."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from checker.games.declared.tableau import Tableau
from components.messages import composed, join, tr
from components.model.game import Card
from components.problems import Problem, excerpt
from components.tables.vocabulary import mentions
from rules.declared.compiled import Box
from rules.formulas.spelling import loose

ID_OR_TITLE = "id-or-title"


class Doubts(NamedTuple):
    problems: list[Problem]
    are_open: bool
    """Whether the result has to wait until they are cleared up."""


def doubts(box: Box, tableau: Tableau) -> Doubts:
    cards = _cards_held(box, tableau)
    mistakable = list(_ids_like_titles(box, cards))
    is_open = bool(mistakable) and not tableau.by_id
    return Doubts([*_blank_points(box, cards), *mistakable], is_open)


def scored_in_words(box: Box, card: Card) -> bool:
    """Return whether a card leaves the points column blank, and speaks of points in its text."""
    if not _has_blank_points(box, card):
        return False
    return any(mentions(text, "points") or "点" in text for text in card.text("text"))


def _has_blank_points(box: Box, card: Card) -> bool:
    is_added_up = box.points and not box.scoring.blanks
    return bool(is_added_up) and box.columns.is_blank(card, box.points)


def _cards_held(box: Box, tableau: Tableau) -> list[Card]:
    owners = [tableau.table, *(player.values for player in tableau.players)]
    holds_of_cards = [held.hold for held in box.held if held.decks]
    keys = []
    for hold in holds_of_cards:
        for values in owners:
            keys += [key for key, _, _ in hold.copies(values.get(hold.key))]
    return [box.columns.cards[key] for key in dict.fromkeys(keys)]


def _blank_points(box: Box, cards: Sequence[Card]) -> Iterator[Problem]:
    """Warn of the cards that have nothing in a points column that is simply added up."""
    if blank := [c for c in cards if _has_blank_points(box, c) and not scored_in_words(box, c)]:
        names = join(map(box.columns.name_of, blank))
        short = composed([names], lambda lang: excerpt(names.of(lang), 200))
        message = tr(
            "These have a blank in '{column}', and are taken to have no points: {cards}.",
            column=box.points,
            cards=short,
        )
        fix = tr("Type 0 to confirm it.")
        problem = Problem("blank-points", message, fix, blank[0].place._replace(card=""), "warning")
        yield replace(problem, cards=tuple(card.id for card in blank))


def _ids_like_titles(box: Box, cards: Sequence[Card]) -> Iterator[Problem]:
    """An id wins over a title, since pnp writes ids. But a player may have typed the title."""
    for card in cards:
        name = box.columns.name_of(card)
        if box.columns.is_title(card.id) and loose(card.id) not in map(loose, name):
            message = tr(
                "'{id}' was read as the id of the card titled {name}, but is also another card's title.",
                id=card.id,
                name=name,
            )
            fix = tr(
                "Give the cards ids that are no titles. Or name every card by its id, and add 'version: 1' to the tableau to say so."
            )
            yield Problem(ID_OR_TITLE, message, fix, card.place, "warning", cards=(card.id,))
            return
