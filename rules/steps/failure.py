"""Turn a formula that can't be worked out into an error that names the card and the player."""

from components.messages import tr
from components.problems import InputError, Place, Problem, excerpt
from rules.formulas.values import CardCopy, FormulaError, Seat


def failure(error: FormulaError, place: Place, seat: Seat, card: object = None) -> InputError:
    """`place` is that of the formula in the manifest, and `card` the one being scored, if any."""
    if seat.work.left < 0:  # no one card is to blame
        error.cell = error.formula = card = None
    cells = [cell for cell in (error.cell, error.formula) if cell]
    cards = [cell.card.id for cell in cells]
    scored = error.formula.card_name if error.formula else None
    if type(card) is CardCopy:
        cards.append(card.card.id)
        scored = scored or card.name
    message = error.message
    if scored:
        message = tr("{scored} can't be scored. {message}", scored=scored, message=message)
    place = (cells[0].place if cells else place)._replace(player=excerpt(seat.name))
    return InputError(
        Problem(error.code, message, error.fix, place, cards=tuple(dict.fromkeys(cards)))
    )
