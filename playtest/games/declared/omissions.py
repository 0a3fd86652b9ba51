"""Name the parts of a game that the bots don't play."""

from collections.abc import Iterator, Sequence

from checker.games.declared.choices.plan import plan_of
from components.language import Text
from components.messages import tr, tr_n
from components.model.game import Card
from components.problems import Place, Problem
from playtest.engine import Omission
from playtest.games.declared.candidates import cost_columns, has_action, scored_columns
from rules.declared.compiled import Box
from rules.declared.entries import Held
from rules.declared.play import plain_label, play_key
from rules.formulas.spelling import name_key


def omissions(box: Box) -> Iterator[Omission]:
    firsts = [held for held in box.held if held.round < 2]  # later rounds are alike
    yield from _of_holds(box, firsts)
    yield from _of_choices(box, firsts)
    yield from _of_cards(box, firsts)
    has_choices = any(entry.by != "deal" or entry.offer for entry in box.scoring.play.values())
    read = frozenset[int | str]().union(*(aim.expr.reads for aim in box.aims))
    if has_choices and any(held.decks and held.slot in box.behind(read) for held in firsts):
        yield _left_out(
            box,
            tr("planning for a goal or a condition"),
            tr("A bot goes for it only when its next card would meet it."),
        )


def _of_holds(box: Box, firsts: Sequence[Held]) -> Iterator[Omission]:
    for held in firsts:
        hold, key = held.hold, play_key(held)
        name = plain_label(box, held)
        if hold.is_amount and key not in box.scoring.play:
            least, most = hold.span or (0, 1)
            value = min(max(hold.default or 0, least), most)
            stays = hold.show(value)
            yield _left_out(
                box,
                tr("{name} (always {value})", name=name, value=stays),
                tr(
                    "To pick it at random, add '{key}: [{least}, {most}]' under 'play'.",
                    key=key,
                    least=least,
                    most=most,
                ),
            )
        elif hold.ordered:
            yield _left_out(
                box,
                tr("the placing of cards in {name}", name=name),
                tr("They lie in the order taken."),
            )


def _of_choices(box: Box, firsts: Sequence[Held]) -> Iterator[Omission]:
    in_no_order = any(held.hold.is_pile for held in firsts)
    if box.columns.goes_by_order and in_no_order:
        yield _left_out(
            box, tr("the choice among equal cards"), tr("Bots take the one that they got first.")
        )
    if any(search.is_shared for search in plan_of(box).searches):
        yield _left_out(
            box,
            tr("the outguessing of others' choices"),
            tr("Each takes their best choice in turn, and the first of equal ones."),
        )


def _of_cards(box: Box, firsts: Sequence[Held]) -> Iterator[Omission]:
    columns = box.columns
    decks = set[str]().union(*(held.decks for held in firsts))
    cards = list(columns.of_decks(decks)) if decks else []
    if acting := [card for card in cards if has_action(box, card)]:
        yield _left_out(
            box,
            tr_n("the text of {count} card", "the text of {count} cards", len(acting)),
            tr("Bots see only their points, so they get no verdict."),
            acting,
        )
    scored = scored_columns(box)
    costs = [heading for heading in cost_columns(box) if name_key(heading) not in scored]

    def has_a_cost(card: Card) -> bool:
        return any(any(columns.text(card, heading)) for heading in costs)

    if paid := list(filter(has_a_cost, cards)):
        yield _left_out(
            box,
            tr("the cards' costs"),
            tr("Every card is free, so none is called too strong beside cheaper ones."),
            paid,
        )


def _left_out(box: Box, what: Text, fix: Text, cards: Sequence[Card] = ()) -> Omission:
    message = tr("Not simulated: {what}.", what=what)
    place, ids = Place(box.game.place.file), tuple(card.id for card in cards)
    return Omission(what, Problem("not-simulated", message, fix, place, "warning", cards=ids))
