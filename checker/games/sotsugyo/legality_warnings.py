"""Warn of what Sotsugyo's base rules exclude. An effect might allow it, so it is never an error."""

from collections.abc import Iterator
from itertools import chain

from checker.games.sotsugyo.settlement_explanation import color_in_sentence
from checker.games.sotsugyo.tableau import Player, Tableau
from checker.legality import Seats
from components.language import Text
from components.messages import tr, tr_n
from components.problems import Place, Problem, excerpt
from rules.sotsugyo.box import Box

_UNLESS = tr("Unless a break effect explains it, look at the cards again.")


def unlikely(box: Box, tableau: Tableau, seats: Seats) -> Iterator[Problem]:
    played = tableau.year or box.settings.years
    settled = played - 1 if tableau.year else played
    for color in box.colors:
        yield from _scored(box, tableau, seats, color, settled)
    for seat, player in enumerate(tableau.players):
        yield from _lessons(box, player, seats.at(seat), played)
    yield from _skills(box, tableau, seats)


def _warning(
    code: str, message: Text, place: Place, cards: list[str], players: list[Player]
) -> Problem:
    names = tuple(player.name for player in players)
    return Problem(code, message, _UNLESS, place, "warning", "", tuple(dict.fromkeys(cards)), names)


def _scored(box: Box, tableau: Tableau, seats: Seats, color: str, years: int) -> Iterator[Problem]:
    """Warn of more sideways cards in a colour than `years` settlements can give.

    A settlement lets each player score one card of a colour, and one player a second for the merit.
    """
    name = color_in_sentence(box, color)
    settlements = tr_n("{count} settlement", "{count} settlements", years)
    held = [_sideways_ids(box, player, color) for player in tableau.players]
    for seat, cards in enumerate(held):
        if len(cards) > 2 * years:
            message = tr_n(
                "{count} sideways card in {color}, where {settlements} can give {most}.",
                "{count} sideways cards in {color}, where {settlements} can give {most}.",
                len(cards),
                color=name,
                settlements=settlements,
                most=2 * years,
            )
            place = seats.at(seat, "scored", color)
            yield _warning("too-many-scored", message, place, cards, [tableau.players[seat]])

    above = [seat for seat, cards in enumerate(held) if len(cards) > years]
    merits = sum(len(held[seat]) - years for seat in above)
    if merits > years:
        message = tr_n(
            "The sideways cards in {color} need {count} merit, where {settlements} can give {most}.",
            "The sideways cards in {color} need {count} merits, where {settlements} can give {most}.",
            merits,
            color=name,
            settlements=settlements,
            most=years,
        )
        cards = list(chain.from_iterable(held[seat] for seat in above))
        players = [tableau.players[seat] for seat in above]
        yield _warning("too-many-merits", message, seats.place(), cards, players)


def _sideways_ids(box: Box, player: Player, color: str) -> list[str]:
    return [box.card_id(card) for card in sorted(player.scored) if card.color == color]


def _lessons(box: Box, player: Player, place: Place, years: int) -> Iterator[Problem]:
    """Warn of more cards, markers or skills than a player's turns can give.

    A turn takes at most the whole schedule, and brings at most one marker or one skill.
    """
    turns = box.settings.turns * years
    skills = [box.skills[key].card.id for key in player.skills]
    school = [box.card_id(card) for card in sorted(player.scored + player.upright)]
    taken = len(school) + box.settings.break_events * len(skills)
    most = turns * box.settings.schedule
    if taken > most:
        message = tr(
            "These school cards and skills need {taken} cards taken, where {turns} turns can take {most}.",
            taken=taken,
            turns=turns,
            most=most,
        )
        yield _warning("too-many-cards", message, place, school + skills, [player])
    count = len(player.markers) + len(skills)
    if count > turns:
        message = tr(
            "{count} markers and skills, where {turns} turns can give {turns}.",
            count=count,
            turns=turns,
        )
        yield _warning("too-many-markers", message, place, skills, [player])


def _skills(box: Box, tableau: Tableau, seats: Seats) -> Iterator[Problem]:
    """Warn if every skill is held in a game with an opening rule.

    With few players, one rule is turned up at the start, and nobody gets its skill.
    """
    skills = []
    for player in tableau.players:
        skills += [box.skills[key].card.id for key in player.skills]
    most = sum(rule.card.count for rule in box.rules.values()) - 1
    if len(tableau.players) <= box.settings.opening_rule_players and len(skills) > most:
        message = tr(
            "{count} skills, but nobody gets the opening rule's skill, which leaves {most}.",
            count=len(skills),
            most=most,
        )
        holders = [player for player in tableau.players if player.skills]
        yield _warning("too-many-skills", message, seats.place(), skills, holders)


def wrong_start(box: Box, tableau: Tableau, seats: Seats) -> Iterator[Problem]:
    """Warn if the player who is listed first is not the one whom the rules make start."""
    players = tableau.players
    if not players or not all(player.subject for player in players):
        return
    starter = min(players, key=lambda player: box.subjects[player.subject])
    if starter is players[0]:
        return
    first, due = excerpt(players[0].name), excerpt(starter.name)
    subject = box.names.name("subject", starter.subject)
    message = tr(
        "{first} is listed first, but {starter} has the earliest subject ({subject}), and so starts.",
        first=first,
        starter=due,
        subject=subject,
    )
    fix = tr(
        "List the players in turn order from {starter}, or the win rates by seat will mislead. The scores are the same either way.",
        starter=due,
    )
    names = (players[0].name, starter.name)
    yield Problem("start-player", message, fix, seats.place(), "warning", players=names)
