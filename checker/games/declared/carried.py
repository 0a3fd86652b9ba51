"""Find what a tableau gives as `?` on a card, and that the result could depend on."""

from collections.abc import Iterator

from checker.carried import laid_cards, things_on
from checker.games.declared.tableau import Tableau, owners
from checker.report import MISSING_NUMBER
from components.language import Text
from components.messages import join, tr
from components.problems import Place, Problem, excerpt
from rules.declared.compiled import Box
from rules.declared.entries import Held
from rules.formulas.carried import reading_of
from rules.holds import Hold
from rules.shapes.items import as_noun

_MOST_LISTED = 8


def uncounted(box: Box, tableau: Tableau) -> Iterator[Problem]:
    """Yield a warning for each hold with a card that has a `?` for something that is scored."""
    if not box.columns.carried:
        return
    reads = box.reads
    for held in box.held:
        for seat, values in owners(held, tableau) if held.slot in reads else ():
            cards: list[Text] = []
            keys: dict[str, None] = {}
            for laid in laid_cards(held.hold, values.get(held.hold.key)):
                fields = {key: box.columns.carried_field(key) for key in sorted(laid.unknown)}
                if needed := [key for key in fields if reading_of(fields[key]) in reads]:
                    cards.append(held.hold.by_key[laid.card].name)
                    keys |= dict.fromkeys(needed)
            if cards:
                player = "" if seat is None else tableau.players[seat].name
                yield _problem(held.hold, cards, list(keys), player)


def unknown_readings(box: Box, tableau: Tableau) -> set[tuple[int | None, Held, str]]:
    """Return whose card has a `?`, in which hold, and what a formula `reads` if it looks at it."""
    found = set()
    for held in box.held if box.columns.carried else ():
        for seat, values in owners(held, tableau):
            for laid in laid_cards(held.hold, values.get(held.hold.key)):
                fields = map(box.columns.carried_field, laid.unknown)
                found |= {(seat, held, reading_of(field)) for field in fields}
    return found


def _problem(hold: Hold, cards: list[Text], keys: list[str], player: str) -> Problem:
    things = things_on(hold)
    labels = [as_noun(things[key].label) if key in things else tr("turned") for key in keys]
    names = cards[:_MOST_LISTED]
    if more := len(cards) - len(names):
        names.append(tr("and {more} more", more=more))
    message = tr(
        "It isn't known what these cards have as {things}, and the result depends on it: {cards}.",
        things=join(labels),
        cards=join(names),
    )
    fix = tr("Replace each ? in the tableau, with 0 where there is none.")
    place = Place(key=hold.key, player=excerpt(player))
    return Problem(MISSING_NUMBER, message, fix, place, "warning", value=hold.key)
