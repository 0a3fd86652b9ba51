"""Keep off a site the columns that the designer has hidden in their spreadsheet.

A build prints them, since dropping a column would be the worse mistake at home. On the web it is
the other way round. Leaving them off here alone would give players other cards than the designer's.
"""

from collections.abc import Iterator
from typing import get_args

from components.loading.assets import Assets
from components.messages import tr
from components.model.game import Deck, PlainGame
from components.model.parts import Printed
from components.problems import Problem, excerpt


def unseen_columns(game: PlainGame) -> Iterator[Problem]:
    """Yield an error for each that automatic cards print. A template names its columns on purpose."""
    for deck in game.decks:
        if deck.out_of_sight and Assets(game).templates.is_generated(deck.entry.template):
            printed = deck.fields_playing(*get_args(Printed))
            for heading in deck.out_of_sight:
                if not printed.isdisjoint(deck.columns.get(heading, ())):
                    yield _in_doubt(excerpt(heading), deck)


def _in_doubt(heading: str, deck: Deck) -> Problem:
    message = tr(
        "The column '{heading}' is hidden in the spreadsheet, but is printed on the cards.",
        heading=heading,
    )
    fix = tr(
        "If players may see it, show it in the spreadsheet. If not, leave it off the cards. For a single table, give --hide."
    )
    return Problem("hidden-column-in-doubt", message, fix, deck.header, value=heading)
