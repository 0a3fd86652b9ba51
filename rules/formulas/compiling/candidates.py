"""Work out, before any game is played, which cards a list can hold and what values they have."""

from collections.abc import Iterator
from itertools import combinations

from components.messages import tr
from components.model.game import Card
from rules.formulas.carried import reading_of
from rules.formulas.columns import Borrowed, Columns
from rules.formulas.expressions import Expr
from rules.formulas.held_in import keys_of
from rules.formulas.in_play import InPlay
from rules.formulas.values import CardCopy, FormulaError, Seat, Value, items, truth

EVERYWHERE = ""
"""The key of `Columns.wild` that holds for every list."""


def candidates(cards: Expr, columns: Columns) -> list[Card]:
    """Return the cards of the list's decks, less those that a fixed condition rules out."""
    if cards.origin:
        return candidates(cards.origin, columns)
    if cards.op != "only" or cards.args[0].kind != "cards":
        return list(columns.of_decks(cards.decks))
    found = candidates(cards.args[0], columns)
    return [card for card in found if passes(cards.args[1], card, columns) is not False]


def passes(test: Expr, card: Card, columns: Columns) -> bool | None:
    """Return whether a card passes a test, or None if that depends on the game."""
    return None if test.reads else _answer(test, columns.copy_of(card), columns)


def _answer(test: Expr, card: CardCopy, columns: Columns) -> bool | None:
    if len(test.loops) != 1:
        return None
    seat = Seat("", 0, [], 0, columns.work)
    seat.bound[min(test.loops)] = card
    try:
        return truth(test.run(seat))
    except FormulaError:
        return None


def refuse_impossible(test: Expr, columns: Columns) -> None:
    """Refuse conditions that no card can meet together, unless a wild card might."""
    if test.op != "and" or columns.wild or not columns.cards:
        return
    parts = [part for part in test.args if _asks_for_a_value(part)]
    for first, second in combinations(parts, 2):
        column = first.args[0].data
        if column != second.args[0].data or first.loops != second.loops:
            continue
        answers = (
            (passes(first, c, columns), passes(second, c, columns)) for c in columns.cards.values()
        )
        if all(False in both for both in answers):
            raise FormulaError(
                tr("No card has both of these as its {column}.", column=column),
                tr("For either, write {column} in [A, B].", column=column),
            )


def _asks_for_a_value(test: Expr) -> bool:
    """Return whether a test is like `color = "red"`."""
    return test.op == "==" and test.args[0].op == "field" and test.args[1].op == "const"


def tame(cards: Expr, field: str, columns: Columns) -> list[Card]:
    """Return the candidates whose own cell can count, since they aren't wild in this list."""
    holds = (EVERYWHERE, *(hold for _, hold in cards.held_in))
    wild = {entry for hold in holds for entry in columns.wild.get(hold, ())}
    return [c for c in candidates(cards, columns) if wild.isdisjoint([(c.id, field), (c.id, "")])]


def kinds(cards: Expr, field: str, columns: Columns) -> InPlay:
    """Return the values that a list's cards can have in a column. A wild card's own don't count."""
    if field in columns.carried:
        return InPlay(columns.game, _carried_kinds(cards, field, columns))
    own = tame(cards, field, columns)
    found = ((card, value) for card in own for value in items(columns.cells(card)[field]))
    return InPlay(columns.game, found)


def _carried_kinds(cards: Expr, field: str, columns: Columns) -> Iterator[tuple[Card, Value]]:
    """Yield what the list's own holds can carry, unless a fixed condition rules it out."""
    holds, carriers = keys_of(cards.held_in), columns.carriers[field]
    own = [carried for hold, carried in carriers.items() if hold in holds]
    values = [value for carried in own or carriers.values() for value in carried.values]
    tests = [test for test in _tests_of(cards) if test.reads == {reading_of(field)}]
    found: set[tuple[str, Value]] = set()
    for card in candidates(cards, columns) if cards.decks else [columns.no_card]:
        copy = columns.copy_of(card)
        for value in (value for value in values if (card.deck, value) not in found):
            loaded = copy.altered(Borrowed({field: value}, copy.cells), None)
            if all(_answer(test, loaded, columns) is not False for test in tests):
                found.add((card.deck, value))
                yield card, value


def _tests_of(cards: Expr) -> Iterator[Expr]:
    """Yield each condition that the cards of a list have passed."""
    if cards.origin:
        yield from _tests_of(cards.origin)
    elif cards.op == "only" and cards.args[0].kind == "cards":
        source, test = cards.args
        yield from test.args if test.op == "and" else (test,)
        yield from _tests_of(source)
