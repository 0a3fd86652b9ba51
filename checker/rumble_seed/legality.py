"""What the box of Rumble Seed rules out."""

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
from checker.rumble_seed.tableau import Tableau
from components.documents import Document
from components.effects import FreeText
from components.language import Text
from components.problems import Problem
from components.rulesets.rumble_seed.box import Box, Piece


def problems(box: Box, tableau: Tableau, document: Document | None = None) -> Iterator[Problem]:
    seats = Seats([player.name for player in tableau.players], document)
    yield from player_count(box.game, seats)
    yield from distinct_names(seats)
    for rule in (_disciples, _treasures, _pile_cards, _free_text):
        yield from rule(box, tableau, seats)


def _disciples(box: Box, tableau: Tableau, seats: Seats) -> Iterator[Problem]:
    """No disciple is played by more players than the box has cards for."""

    def supply(element: str) -> Supply:
        cards = [c for c in box.game.cards("disciple") if c.text("element").of("en") == element]
        name = box.names.name("element", element)
        title = Text(f"{name.of('en')} disciple", f"{name.of('ja')}の弟子カード")
        return Supply(box.disciples[element].card.id, title, sum(card.count for card in cards))

    players = enumerate(tableau.players)
    held = (Holding(p.disciple, seat, ("disciple",)) for seat, p in players if p.disciple)
    return beyond_supply("duplicate-disciple", seats, held, supply)


def _treasures(box: Box, tableau: Tableau, seats: Seats) -> Iterator[Problem]:
    """No treasure is held more often than it is printed."""

    def supply(key: str) -> Supply:
        return Supply(key, box.treasures[key].name, box.treasures[key].card.count)

    players = enumerate(tableau.players)
    held = (Holding(key, seat, ("treasures",)) for seat, p in players for key in p.treasures)
    return beyond_supply("duplicate-treasure", seats, held, supply)


def _pile_cards(box: Box, tableau: Tableau, seats: Seats) -> Iterator[Problem]:
    """There are no more of a number, of one element's 1s, or of its mana, than the box holds."""

    def supply(piece: Piece) -> Supply:
        return Supply(box.card_ids[piece], _piece_name(box, piece), box.supply[piece])

    held: list[Holding[Piece]] = []
    for seat, player in enumerate(tableau.players):
        held += [Holding(piece, seat, ("ki",)) for piece in player.ki]
        held += [Holding(Piece(0, key), seat, ("mana", key), n) for key, n in player.mana]
    return beyond_supply("over-supply", seats, held, supply)


def _piece_name(box: Box, piece: Piece) -> Text:
    element = box.names.name("element", piece.element)
    if not piece.value:
        return Text(f"{element.of('en')} mana", f"{element.of('ja')}のマナカード")
    return Text(f"Ki {piece}", f"竜気カード「{piece._replace(element=element.of('ja'))}」")


def _free_text(box: Box, tableau: Tableau, seats: Seats) -> Iterator[Problem]:
    """A skill or a bonus in the designer's own words is left out of the score."""
    for seat, player in enumerate(tableau.players):
        for treasure in (box.treasures[key] for key in player.treasures):
            for effect in (treasure.skill, treasure.bonus):
                if isinstance(effect, FreeText):
                    place = seats.at(seat, "treasures")
                    yield free_text(treasure.id, treasure.name, effect.text, place)
