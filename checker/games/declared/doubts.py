"""Warn where a score rests on a reading of the tableau that the players may not have meant."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from checker.games.declared.scoring import Outcome, score
from checker.games.declared.tableau import Tableau
from checker.tableau.held_values import copies
from components.formulas.columns import loose
from components.language import Text, join
from components.model.game import Card
from components.numbers import written
from components.problems import InputError, Place, Problem, excerpt
from components.rulesets.declared.compiled import Box

ID_OR_TITLE, UNSETTLED_CHOICES = "id-or-title", "unsettled-choices"
_SAY_CHOICES = Text(
    "Say what each chose under their 'choices' in the tableau.",
    "それぞれの選択を、各プレイヤーの choices に書いてください。",
)
_UNSETTLED = Text(
    "The players' best choices keep changing with each other's, so these scores are for one set of choices among several.",
    "最も有利な選択がほかの人の選択によって変わり続けるため、この得点は選択の一例によるものです。",
)
_SAY_WHICH = Text(
    "If the order counts, give the hold 'ordered: true'. If the player picks among equal cards, use 'choose'.",
    "順番に意味があるなら ordered: true を、同じ値のカードから選べるなら choose を使ってください。",
)


def doubts(box: Box, tableau: Tableau, outcome: Outcome) -> Iterator[Problem]:
    cards = _cards_held(box, tableau)
    yield from _blank_points(box, cards)
    yield from _ids_like_titles(box, cards)
    if outcome.rivalry.unsettled:
        yield Problem(UNSETTLED_CHOICES, _UNSETTLED, _SAY_CHOICES, severity="warning")
    else:
        yield from list(_equal_choices(outcome)) or _by_order(box, tableau, outcome)


def _cards_held(box: Box, tableau: Tableau) -> list[Card]:
    holdings = (
        (held.hold, values)
        for held in box.held
        if held.decks
        for values in (tableau.table, *(player.values for player in tableau.players))
    )
    keys = (key for hold, values in holdings for key, _, _ in copies(hold, values.get(hold.key)))
    return [box.columns.cards[key] for key in dict.fromkeys(keys)]


def _blank_points(box: Box, cards: Sequence[Card]) -> Iterator[Problem]:
    """Warn of the cards that have nothing in a points column that is simply added up."""
    if not box.points or box.scoring.blanks:
        return
    if blank := [card for card in cards if not any(box.columns.text(card, box.points))]:
        names = join(map(box.columns.name_of, blank))
        message = Text(
            f"These have a blank in '{box.points}', and are taken to have no points: {excerpt(names.en, 200)}.",
            f"「{box.points}」が空欄のカードは得点なしとしました（{excerpt(names.ja, 200)}）。",
        )
        fix = Text("Type 0 to confirm it.", "0 と書けば、この警告は出ません。")
        problem = Problem("blank-points", message, fix, blank[0].place._replace(card=""), "warning")
        yield replace(problem, cards=tuple(card.id for card in blank))


def _ids_like_titles(box: Box, cards: Sequence[Card]) -> Iterator[Problem]:
    """An id wins over a title, since pnp writes ids. But a player may have typed the title."""
    for card in cards:
        name = box.columns.name_of(card)
        if box.columns.is_title(card.id) and loose(card.id) not in map(loose, name):
            message = Text(
                f"'{card.id}' was read as the id of the card titled {name.of('en')}, but is also another card's title.",
                f"「{card.id}」を「{name.of('ja')}」の id として読みましたが、別のカードの名前でもあります。",
            )
            fix = Text(
                "Name every card by its id, or give the cards ids that are no titles.",
                "カードはすべて id で書くか、名前と重ならない id に変えてください。",
            )
            yield Problem(ID_OR_TITLE, message, fix, card.place, "warning", cards=(card.id,))
            return


def _by_order(box: Box, tableau: Tableau, outcome: Outcome) -> Iterator[Problem]:
    """Score again with the cards that lie in no order sorted, one way and then the other."""
    # Players who choose in turn start from their first options, and may settle elsewhere.
    may_differ = box.columns.goes_by_order or outcome.rivalry.in_turn
    fix = _SAY_CHOICES if outcome.rivalry.in_turn else _SAY_WHICH
    for backwards in (False, True) if may_differ else ():
        if (reordered := _sorted(box, tableau, backwards)) == tableau:
            continue
        with suppress(InputError):
            other = score(box, reordered, tableau.rulings)
            if found := list(_differences(outcome, other, fix)):
                yield from found
                return


def _sorted(box: Box, tableau: Tableau, backwards: bool) -> Tableau:
    unordered = {h.hold.key for h in box.held if h.hold.shape == "list" and not h.hold.ordered}

    def in_order(values: Mapping[str, Any]) -> dict[str, Any]:
        lists = {
            key: sorted(values[key], reverse=backwards) for key in unordered if values.get(key)
        }
        return {**values, **lists}

    players = tuple(player._replace(values=in_order(player.values)) for player in tableau.players)
    return tableau._replace(players=players, table=in_order(tableau.table))


def _differences(outcome: Outcome, other: Outcome, fix: Text) -> Iterator[Problem]:
    for seat, found, instead in zip(outcome.seats, outcome.scores, other.scores, strict=True):
        if found != instead:
            message = Text(
                f"The score is {written(found)}, but would be {written(instead)} with the cards listed in another order.",
                f"得点は{written(found)}ですが、カードを書く順番によっては{written(instead)}になります。",
            )
            yield Problem("by-order", message, fix, Place(player=excerpt(seat.name)), "warning")
    if outcome.scores == other.scores and outcome.winners != other.winners:
        message = Text(
            "The tie-break would go otherwise with the cards listed in another order.",
            "カードを書く順番によって、同点の決着が変わります。",
        )
        yield Problem("by-order", message, fix, severity="warning")


def _equal_choices(outcome: Outcome) -> Iterator[Problem]:
    for chooser, seat, points in outcome.rivalry.swings:
        name, found = excerpt(outcome.seats[chooser].name), outcome.scores[seat]
        message = Text(
            f"The score is {written(found)}, but would be {written(found + points)} with another choice that is as good for {name}.",
            f"得点は{written(found)}ですが、{name}にとって同じだけ有利な別の選択では{written(found + points)}になります。",
        )
        place = Place(player=excerpt(outcome.seats[seat].name))
        yield Problem("equal-choices", message, _SAY_CHOICES, place, "warning")
