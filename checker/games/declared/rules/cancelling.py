"""The rule `cancel`, and what each `order` means.

A card's condition is asked of each card that it might cancel. The order says which cards have gone
by then. Those cancel nothing, and are missing from every list that the condition looks at.

together   None have gone: all act at once.
a column   Those cancelled by cards with a lower number. Cards with one number act at once.
chain      All that go in the end. So a card is judged after those that its fate depends on. Where
           cards depend on each other in a circle that never settles, they act at once.

`from` only chooses the cards that have a say.
"""

from collections.abc import Collection, Mapping

from checker.games.declared.rules.lines import Lines
from checker.games.declared.rules.threats import Gone, Threats
from components.language import Text
from components.messages import join, tr
from components.numbers import Number
from rules.declared.compiled import Step
from rules.formulas.values import CardCopy, Seat, items, number
from rules.formulas.wording import fill


def cancel(step: Step, seat: Seat, lines: Lines | None) -> Number:
    cards = items(step.parts["of"].run(seat))
    gone = _cancelled(step, seat, cards)
    seat.values[step.slot] = tuple([card for card in cards if card.itself not in gone])
    if lines:
        for card in cards:
            if card.itself in gone:
                lines.add(step, 0, _reason(card, gone[card.itself]))
    return 0


def _cancelled(step: Step, seat: Seat, cards: tuple[CardCopy, ...]) -> Gone:
    named = items(step.parts["from"].run(seat)) if "from" in step.parts else ()
    sources = named if "from" in step.parts else cards

    # A condition that doesn't mention `card` is one rule for the whole hand, and is asked once.
    targets = step.parts["what"]
    if step.depth not in targets.loops:
        struck = targets.run(seat) if sources else ()
        return {card.itself: list(named) for card in struck}

    threats = Threats(step, seat, cards, sources)
    if step.entry.order == "chain":
        return _in_a_chain(threats)
    if step.entry.order == "together":
        return threats.struck(threats.cards, gone=())
    return _by_number(threats, step.fields[0])


def _by_number(threats: Threats, field: str) -> Gone:
    turns: dict[Number, set[CardCopy]] = {}
    for source in threats.sources:
        turns.setdefault(number(source.cells[field]), set()).add(source)
    gone: Gone = {}
    for turn in sorted(turns):
        left = [card for card in threats.cards if card not in gone]
        gone |= threats.struck(left, gone, by=turns[turn])
    return gone


def _in_a_chain(threats: Threats) -> Gone:
    gone: Gone = {}
    undecided = set(threats.cards)
    while undecided:
        doomed = threats.struck(undecided, gone, whatever_befalls=undecided)
        waits_for = {card: threats.depends_on(card, gone) & undecided for card in undecided}
        judged = {card for card in undecided if card in doomed or not waits_for[card]}
        if not judged:
            doomed, judged = _out_of_a_circle(threats, _first_circle(waits_for, threats), gone)
        gone |= doomed
        undecided -= judged
    return gone


def _first_circle(waits_for: Mapping[CardCopy, set[CardCopy]], threats: Threats) -> set[CardCopy]:
    """Return cards that wait for each other, and for no card outside their circle."""

    def reach(start: CardCopy) -> set[CardCopy]:
        found, queue = {start}, [start]
        for card in queue:
            threats.work.spend(len(waits_for[card]))
            queue += waits_for[card] - found
            found |= waits_for[card]
        return found

    # A card that waits for a circle without being in it reaches more cards than the circle has.
    return min(map(reach, waits_for), key=len)


def _out_of_a_circle(
    threats: Threats, circle: set[CardCopy], gone: Gone
) -> tuple[Gone, set[CardCopy]]:
    """Return the cards of a circle that go, and all those whose fate is now known."""
    at_once = guess = threats.struck(circle, gone)

    # A condition may look at cards that make no difference to it. Then the circle settles.
    for _ in circle:
        again = threats.struck(circle, {*gone, *guess})
        if again.keys() == guess.keys():
            return again, circle
        guess = again

    # Such cards may also have drawn others into a circle that they only wait for.
    waits_for = {card: threats.surely_depends_on(card, gone, circle) for card in circle}
    if (inner := _first_circle(waits_for, threats)) != circle:
        return _out_of_a_circle(threats, inner, gone)
    return at_once, set(at_once)


def _reason(card: CardCopy, cancellers: Collection[CardCopy]) -> Text:
    if not cancellers:
        return card.name
    itself = tr("itself", ja="自身")
    names = join(itself if other.itself is card.itself else other.name for other in cancellers)
    return fill(tr("{0}, by {1}", ja="{0}（{1}による）"), card.name, names)
